// The panel beside the editor, which shows one thing at a time.

import { byId, element } from "../dom.ts";
import { ask } from "../engine/client.ts";
import type { Checked, Progress } from "../engine/types.ts";
import { showFragment } from "../fragment.ts";
import { CUSTOM, EXAMPLES, titleOf } from "../problems.ts";
import { STACK_OVERFLOW } from "../runner/unavailable.ts";
import { lang, onTranslate, say, type Word } from "../words.ts";

const PARTS = ["welcome", "describing", "working", "message", "retry", "candidates", "report", "elsewhere", "stale", "others", "starter", "slower"] as const;

/** Draws the panel again, in the language of the moment. */
let redraw = () => {};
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

function writeOtherWays(problem: string, file: string): void {
  byId("command").textContent = `dropwalk check ${file} ${problem === CUSTOM ? "--examples PAGE" : `--problem ${problem}`}`;
  Object.assign(byId("repository"), { hidden: REPOSITORY === "", href: REPOSITORY, textContent: REPOSITORY });
  // Only the problems that have lessons know which cases are essential.
  byId("on-the-site").hidden = !(problem in EXAMPLES);
  if (!(problem in EXAMPLES)) return;
  const list = byId("essentials");
  ask((engine) => engine.essentials(problem, lang)).then(
    (html) => showFragment(list, html),
    (error: unknown) => (list.textContent = `${say("broken")}: ${String(error)}`),
  );
}

function writeChoices(id: "others" | "candidates" | "starter", values: string[], name: (value: string) => string): void {
  byId(id).replaceChildren(...values.map((value) => Object.assign(element("button", "button", name(value)), { value })));
  byId(id).hidden = values.length === 0;
}

export function showWelcome(isCustom: boolean): void {
  redraw = () => {};
  reveal("welcome", isCustom ? "describing" : "welcome");
}

export function showProgress(progress: Progress): void {
  redraw = () => showProgress(progress);
  reveal("working", "working");
  const bar = byId<HTMLProgressElement>("progress");
  byId("announcement").textContent = "";
  byId("activity").textContent = progress.step === "checking" ? progress.words[lang] : say(progress.step);
  const count = progress.step === "checking" ? progress.count : null;
  const megabytes = "bytes" in progress && progress.bytes ? `${(progress.bytes / 1e6).toFixed(1)} MB` : "";
  byId("count").textContent = count?.join(" / ") ?? megabytes;
  if (count) bar.value = count[0] / Math.max(1, count[1]);
  else bar.removeAttribute("value");
}

export function showOtherLanguage(problem: string, file: string): void {
  redraw = () => showOtherLanguage(problem, file);
  reveal("other-language", "message", "elsewhere");
  writeMessage("cannotRun", say("cannotRunWhy"));
  writeOtherWays(problem, file);
}

function writeChecked(checked: Checked, problem: string, file: string): void {
  switch (checked.kind) {
    case "report":
      Object.assign(byId("report").dataset, { problem, verdict: checked.verdict, diagnosis: checked.diagnosis ?? "none" });
      byId("announcement").textContent = checked.headline[lang];
      byId("slower").hidden = checked.verdict !== "timeout" || !file.endsWith(".py");
      writeChoices("others", checked.others, (name) => say("checkInstead", name));
      writeChoices("starter", checked.starterGenerator && checked.verdict === "pass" ? [checked.starterGenerator] : [], () => say("startGenerator"));
      return showFragment(byId("report"), checked.html[lang]);
    case "doubt":
      writeMessage("whichProblem", say(checked.candidates.length > 0 ? "whichProblemWhy" : "noProblemFits"));
      return writeChoices("candidates", [...checked.candidates, CUSTOM], titleOf);
    case "refused":
      return writeMessage("refused", checked.why[lang]);
    case "unjudged":
      writeMessage("unjudged", say(STACK_OVERFLOW.test(checked.detail) ? "unjudgedStack" : "unjudgedMissing"), checked.detail);
      return writeOtherWays(problem, file);
    case "stopped":
      return writeMessage("stopped", say("stoppedWhy"));
    case "broken":
      return writeMessage("broken", say("brokenWhy"), checked.detail);
  }
}

export function showChecked(checked: Checked, problem: string, file: string): void {
  const parts = {
    report: ["report"],
    doubt: ["message", "candidates"],
    refused: ["message"],
    unjudged: ["message", "elsewhere"],
    stopped: ["message"],
    broken: ["message", "retry"],
  } as const;
  reveal(checked.kind, ...parts[checked.kind]);
  // The same report again starts from its first step.
  byId("report").replaceChildren();
  redraw = () => writeChecked(checked, problem, file);
  redraw();
}

export function showStale(isStale: boolean): void {
  byId("stale").hidden = !isStale || byId("report").hidden;
}
