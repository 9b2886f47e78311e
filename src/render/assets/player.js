// Steps through a lesson. The script comes in one of two forms.
//
// With `captions` alone there is one step for each. A group with data-from and data-to shows during
// those steps, and its polylines grow by one point a step if it has data-grow.
//
// With `drops`, the first caption opens, the second follows the counting and the last closes, and
// the steps between them are replayed from the trace.
"use strict";

/**
 * @typedef {object} Drops
 * @property {number[][]} children By node number.
 * @property {number[]} targets By node number.
 * @property {number[]} leaves The leaf of each drop.
 * @property {number[][]} choices For each drop: its value, what was missing, and the visits left.
 * @property {Record<string, string>} words
 * @typedef {{count: number, show: (step: number) => string}} Steps
 */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const stage = byId("stage");

/** @param {string} selector */
function all(selector) {
  return /** @type {SVGElement[]} */ (Array.from(stage.querySelectorAll(selector)));
}

/**
 * @param {string[]} captions
 * @returns {Steps}
 */
function layeredSteps(captions) {
  const lines = all("[data-grow] polyline").map((line) => ({ line, points: (line.getAttribute("points") ?? "").split(" ") }));
  return {
    count: captions.length,
    show(step) {
      for (const layer of all("[data-from]")) {
        const shown = Number(layer.dataset.from) <= step && step <= Number(layer.dataset.to);
        layer.style.display = shown ? "" : "none";
      }
      for (const { line, points } of lines) {
        const grown = step - Number(line.parentElement?.dataset.from);
        line.setAttribute("points", points.slice(0, Math.max(grown + 2, 0)).join(" "));
      }
      return captions[step];
    },
  };
}

/**
 * The state as drop number `drop` falls, with that drop counted.
 * @param {Drops} drops
 * @param {number} drop
 */
function replay({ children, leaves, choices }, drop) {
  const visits = children.map(() => 0);
  const piles = children.map(() => 0);
  leaves.slice(0, drop).forEach((leaf, index) => {
    visits[leaf] += 1;
    piles[leaf] += choices[index]?.[0] ?? 0;
  });
  const pointers = new Set();
  /** @type {number[]} */
  const path = [];
  /** @type {(node: number) => number} Returns how many earlier numbers passed the node. */
  const visit = (node) => {
    const landed = node === leaves[drop - 1];
    const before = path.length;
    const passed = children[node].reduce((sum, child) => sum + visit(child), visits[node] - Number(landed));
    if (landed || path.length > before) path.unshift(node);
    pointers.add(children[node][passed % children[node].length]);
    return passed;
  };
  visit(1);
  return { visits, piles, pointers, path };
}

/**
 * @param {SVGElement} row
 * @param {number} visits
 * @param {number} target
 * @param {Record<string, string>} words
 */
function updateLeafRow(row, visits, target, words) {
  const part = (/** @type {string} */ name) => /** @type {SVGElement} */ (row.querySelector(`.${name}`));
  const [left, unit] = [Number(row.dataset.left), Number(row.dataset.unit)];
  part("visits").textContent = String(visits);
  part("state").textContent = visits > target ? words.over : 3 * visits < target ? words.waiting : words.fits;
  part("state").classList.toggle("bad", visits > target);
  part("span").setAttribute("x", String(left + visits * unit));
  part("span").setAttribute("width", String(2 * visits * unit));
  return part("values");
}

/**
 * @param {string[]} captions
 * @param {Drops} drops
 * @returns {Steps}
 */
function dropSteps(captions, drops) {
  const { leaves, choices, targets, words } = drops;
  const counted = leaves.length + 1;
  const count = counted + 1 + (choices.length > 0 ? choices.length + 1 : 0);
  return {
    count,
    show(step) {
      const choosing = step > counted;
      const drop = Math.min(choosing ? step - counted : step, leaves.length);
      const now = replay(drops, drop);
      const visits = choosing ? replay(drops, leaves.length).visits : now.visits;
      for (const part of all("[data-node] > *")) {
        const node = Number(part.parentElement?.dataset.node);
        part.classList.toggle("pointer", now.pointers.has(node));
        part.classList.toggle("taken", now.path.includes(node));
      }
      for (const row of all("[data-leaf]")) {
        const leaf = Number(row.dataset.leaf);
        updateLeafRow(row, visits[leaf], targets[leaf], words).textContent = choosing ? `${now.piles[leaf]} / ${targets[leaf]}` : "";
      }
      const leaf = leaves[drop - 1];
      const box = stage.querySelector(`[data-leaf="${leaf ?? leaves[0]}"]`)?.getBoundingClientRect();
      const view = stage.getBoundingClientRect();
      if (step === 0) stage.scrollTop = 0;
      else if (box && (box.top < view.top || box.bottom > view.bottom) && stage.scrollHeight > 1.5 * view.height) {
        stage.scrollTop += box.top - view.top - view.height / 2;
      }
      if (step === 0 || step === counted || step === count - 1) return captions[step === 0 ? 0 : step === counted ? 1 : 2];
      const [value, missing, later] = choices[drop - 1] ?? [];
      const route = now.path.length > 8 ? [...now.path.slice(0, 3), "…", ...now.path.slice(-3)] : now.path;
      /** @type {Record<string, string | number>} */
      const fields = { drop, leaf, value, missing, later, path: route.join(" → "), c: visits[leaf], t: targets[leaf], most: 3 * later };
      return words[choosing ? "choice" : "fall"].replace(/<(\w+)>/g, (_, name) => String(fields[name]));
    },
  };
}

/** @param {Steps} steps */
function attachControls(steps) {
  const slider = /** @type {HTMLInputElement} */ (byId("slider"));
  const play = byId("play");
  const last = steps.count - 1;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  let timer;
  const go = (/** @type {number} */ step) => {
    slider.value = String(Math.max(0, Math.min(step, last)));
    byId("caption").textContent = steps.show(slider.valueAsNumber);
    byId("position").textContent = `${slider.value} / ${last}`;
  };
  const pause = () => {
    clearInterval(timer);
    timer = undefined;
    play.textContent = play.dataset.play ?? "";
  };
  const jump = (/** @type {number} */ step) => (pause(), go(step));
  play.addEventListener("click", () => {
    if (timer !== undefined) return pause();
    if (slider.valueAsNumber === last) go(0);
    play.textContent = play.dataset.pause ?? "";
    // However long the lesson is, it plays in about half a minute.
    const stride = Math.ceil(last / 400);
    const advance = () => (slider.valueAsNumber + stride < last ? go(slider.valueAsNumber + stride) : jump(last));
    timer = setInterval(advance, Math.min(1200, (30000 * stride) / last));
  });
  byId("back").addEventListener("click", () => jump(slider.valueAsNumber - 1));
  byId("forward").addEventListener("click", () => jump(slider.valueAsNumber + 1));
  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  document.addEventListener("keydown", (event) => {
    const step = { ArrowLeft: slider.valueAsNumber - 1, ArrowRight: slider.valueAsNumber + 1, Home: 0, End: last }[event.key];
    if (step === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    jump(step);
  });
  slider.max = String(last);
  go(0);
}

// Below this scale the labels cannot be read, so the picture scrolls instead.
for (const picture of all("svg")) picture.style.minWidth = `${0.72 * Number(picture.getAttribute("width"))}px`;
/** @type {{captions: string[], drops?: Drops}} */
const script = JSON.parse(byId("player").dataset.script ?? "");
attachControls(script.drops ? dropSteps(script.captions, script.drops) : layeredSteps(script.captions));
