// The list of problems, by topic, with a search.

import { byId, element } from "../dom.ts";
import type { Problem } from "../engine/types.ts";
import { CUSTOM, PROBLEMS, titleOf } from "../problems.ts";
import { lang, say } from "../words.ts";
import { hasDraft } from "./drafts.ts";

const dialog = byId<HTMLDialogElement>("picker");
const search = byId<HTMLInputElement>("search");
const list = byId("problems");

/** Titles are spaced in many ways. */
function squeezed(text: string): string {
  return text.normalize().toLowerCase().replace(/\s/g, "");
}

function matches({ name, lesson, title, topic, parameters }: Problem, query: string): boolean {
  const words = [name, String(lesson), title, ...Object.values(topic), parameters.join()];
  const wanted = squeezed(/lessons\/(\d+)/.exec(query)?.[1] ?? query);
  return words.some((word) => squeezed(word).includes(wanted));
}

function row(name: string, aside: string, current: string): HTMLButtonElement {
  const button = Object.assign(element("button", "", titleOf(name)), { value: name, ariaCurrent: String(name === current) });
  if (hasDraft(name)) button.append(element("span", "badge", say("hasDraft")));
  button.append(element("span", "aside", aside));
  return button;
}

function fill(current: string): void {
  const found = PROBLEMS.filter((problem) => matches(problem, search.value));
  const topics = Map.groupBy(found, ({ topic }) => topic[lang]);
  const rows = [...topics].flatMap(([topic, problems]) => [
    element("h3", "", topic),
    ...problems.map(({ name, lesson }) => row(name, String(lesson), current)),
  ]);
  const custom = [element("h3", "", say(found.length > 0 ? "notListed" : "noneFound")), row(CUSTOM, say("customHow"), current)];
  list.replaceChildren(...rows, ...custom);
}

export function startPicker(current: () => string, pick: (problem: string) => void): void {
  byId("problem").addEventListener("click", () => {
    search.value = "";
    fill(current());
    dialog.showModal();
  });
  search.addEventListener("input", () => fill(current()));
  dialog.addEventListener("keydown", (event) => {
    // The Enter that ends a Hangul syllable chooses nothing.
    if (event.isComposing) return;
    const stops = [search, ...list.querySelectorAll("button")];
    const place = stops.findIndex((stop) => stop === event.target);
    if (event.key === "Enter" && place === 0) stops[1].click();
    else if (event.key === "ArrowDown" || event.key === "ArrowUp") stops[place + (event.key === "ArrowDown" ? 1 : -1)]?.focus();
    else return;
    event.preventDefault();
  });
  dialog.addEventListener("click", ({ target, detail }) => {
    // The second half of a double click on the button that opened the list.
    if (detail > 1) return;
    const button = (target as Element).closest("button");
    if (button || target === dialog) dialog.close();
    if (button?.value) pick(button.value);
  });
}
