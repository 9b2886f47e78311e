// The panel beside the editor, which shows one thing at a time.

import { byId, element } from "../dom.ts";
import { ask } from "../engine/client.ts";
import type { Checked, Problem, Progress } from "../engine/types.ts";
import { showFragment } from "../fragment.ts";
import { STACK_OVERFLOW } from "../runner/lacks.ts";
import { lang, onTranslate, say, type Word } from "../words.ts";

const PARTS = ["welcome", "working", "message", "report", "elsewhere", "stale", "others", "slower"] as const;

/** Draws the panel again, in the language of the moment. */
let redraw = showWelcome;
onTranslate(() => redraw());

function reveal(state: string, ...shown: (typeof PARTS)[number][]): void {
  byId("outcome").dataset.state = state;
  for (const part of PARTS) byId(part).hidden = !shown.includes(part);
}

function writeMessage(title: Word, text: string, detail = ""): void {
  byId("message-title").textContent = byId("announcement").textContent = say(title);
  byId("message-text").textContent = text;
  byId("message-detail").textContent = detail;
}

function writeOtherWays(problem: Problem, file: string): void {
  byId("command-file").textContent = file;
  const list = byId("essentials");
  list.replaceChildren();
  ask((engine) => engine.essentials(problem, lang)).then(
    (html) => showFragment(list, html),
    (error: unknown) => (list.textContent = `${say("broken")}: ${String(error)}`),
  );
}

function writeOthers(names: string[]): void {
  const buttons = names.map((name) => Object.assign(element("button", "button", say("checkInstead", name)), { value: name }));
  byId("others").replaceChildren(...buttons);
  byId("others").hidden = names.length === 0;
}

export function showWelcome(): void {
  redraw = showWelcome;
  reveal("welcome", "welcome");
}

export function showProgress(progress: Progress): void {
  redraw = () => showProgress(progress);
  reveal("working", "working");
  const bar = byId<HTMLProgressElement>("progress");
  byId("announcement").textContent = "";
  byId("activity").textContent = typeof progress === "string" ? say(progress) : progress.words[lang];
  const count = typeof progress === "string" ? null : progress.count;
  byId("count").textContent = count?.join(" / ") ?? "";
  if (count) bar.value = count[0] / Math.max(1, count[1]);
  else bar.removeAttribute("value");
}

export function showOtherLanguage(problem: Problem, file: string): void {
  redraw = () => showOtherLanguage(problem, file);
  reveal("other-language", "message", "elsewhere");
  writeMessage("cannotRun", say("cannotRunWhy"));
  writeOtherWays(problem, file);
}

function writeChecked(checked: Checked, problem: Problem, file: string): void {
  switch (checked.kind) {
    case "report":
      Object.assign(byId("report").dataset, { problem, verdict: checked.verdict, diagnosis: checked.diagnosis ?? "none" });
      byId("announcement").textContent = checked.headline[lang];
      byId("slower").hidden = checked.verdict !== "timeout" || !file.endsWith(".py");
      writeOthers(checked.others);
      return showFragment(byId("report"), checked.html[lang]);
    case "unjudged":
      writeMessage("unjudged", say(STACK_OVERFLOW.test(checked.detail) ? "unjudgedStack" : "unjudgedMissing"), checked.detail);
      return writeOtherWays(problem, file);
    case "stopped":
      return writeMessage("stopped", say("stoppedWhy"));
    case "broken":
      return writeMessage("broken", say("brokenWhy"), checked.detail);
  }
}

export function showChecked(checked: Checked, problem: Problem, file: string): void {
  redraw = () => writeChecked(checked, problem, file);
  if (checked.kind === "unjudged") reveal(checked.kind, "message", "elsewhere");
  else reveal(checked.kind, checked.kind === "report" ? "report" : "message");
  redraw();
}

export function showStale(isStale: boolean): void {
  byId("stale").hidden = !isStale || byId("report").hidden;
}
