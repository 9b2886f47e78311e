// Check: the run that the workbench starts, and what is done with its result.

import { proxy } from "comlink";

import { byId, onSingleClick } from "../dom.ts";
import { ask, isEngineLoaded } from "../engine/client.ts";
import type { Checked, Progress, Runnable, Source, Submission } from "../engine/types.ts";
import { CUSTOM } from "../problems.ts";
import { lang } from "../words.ts";
import { DESCRIPTION, isSettled, settle } from "./drafts.ts";
import { showChecked, showOtherLanguage, showProgress, showStale, showWelcome } from "./outcome.ts";
import { fileFor, languageOf } from "./recognise.ts";
import sample from "./sample.py?raw";
import { Workbench } from "./workbench.ts";

/** The check under way. What arrives for any other is ignored. */
let running: symbol | null = null;
let checkedCode = "";

const workbench = new Workbench({
  moved() {
    stop();
    showIdle();
  },
  edited() {
    if (workbench.slot.language === "other") showIdle();
    else showStale(workbench.code !== checkedCode);
  },
});

function showIdle(): void {
  const { problem, language } = workbench.slot;
  if (language === "other") showOtherLanguage(problem, fileFor(workbench.code, language));
  else showWelcome(problem === CUSTOM);
}

/** Check stays where it is, so that the second half of a double click does not land on Stop. */
function setRunning(check: symbol | null): void {
  running = check;
  if (!check && document.activeElement === byId("stop")) byId("run").focus({ preventScroll: true });
  byId("run").ariaDisabled = String(check !== null);
  byId("stop").hidden = check === null;
}

function finish(checked: Checked): void {
  setRunning(null);
  const isCurrent = workbench.code === checkedCode;
  if (isCurrent && checked.kind === "report" && checked.verdict !== "build-error" && workbench.slot.problem !== CUSTOM) {
    workbench.refile({ problem: checked.problem });
    settle(workbench.slot, true);
  }
  if (checked.kind === "refused" && checked.part) workbench.showPart(checked.part);
  showChecked(checked, workbench.slot.problem, fileFor(checkedCode, workbench.slot.language));
  showStale(!isCurrent);
  if (isCurrent && "line" in checked) workbench.mark(checked.line);
}

/** On a phone the panel is below the editor. */
function bringOutcomeIntoView(): void {
  const { top } = byId("outcome").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("run").parentElement?.scrollIntoView({ block: top < 0 ? "end" : "start" });
}

function helper(name: "reference" | "generator"): Source | undefined {
  const code = DESCRIPTION[name].text;
  if (code.trim() === "") return undefined;
  const language = name === "generator" ? "python" : (languageOf(code) ?? "python");
  return { code, language, file: fileFor(code, language).replace(/^solution/, name) };
}

function submission(language: Runnable, name?: string): Submission {
  const { code, slot } = workbench;
  const described = { examples: DESCRIPTION.examples.text, reference: helper("reference"), generator: helper("generator") };
  return {
    solution: { code, language, file: fileFor(code, language) },
    function: name,
    problem: slot.problem,
    isSettled: isSettled(slot),
    lang,
    custom: slot.problem === CUSTOM ? described : undefined,
  };
}

async function run(name?: string): Promise<void> {
  if (running) return;
  workbench.refile(workbench.slotFor(workbench.code));
  bringOutcomeIntoView();
  const { language } = workbench.slot;
  if (language === "other") return;
  const check = Symbol();
  setRunning(check);
  checkedCode = workbench.code;
  workbench.mark(null);
  showProgress({ step: isEngineLoaded() ? "starting" : "loadingEngine" });
  const onProgress = proxy((progress: Progress) => {
    if (running === check) showProgress(progress);
  });
  const submitted = submission(language, name);
  const checked = await ask<Checked>(async (engine) => (running === check ? engine.check(submitted, onProgress) : { kind: "stopped" })).catch(
    (error: unknown): Checked => ({ kind: "broken", detail: String(error) }),
  );
  if (running === check) finish(checked);
}

function stop(): void {
  if (!running) return;
  finish({ kind: "stopped" });
  ask((engine) => engine.stop()).catch(() => null);
}

/** The learner has said which problem the code solves. */
function answerDoubt(problem: string): void {
  workbench.refile({ problem });
  settle(workbench.slot, true);
  if (problem === CUSTOM) workbench.showPart("examples");
  else void run();
}

function onChoice(id: string, act: (value: string) => void): void {
  byId(id).addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) act(target.value);
  });
}

export function startCheck(): void {
  onSingleClick(byId("run"), () => void run());
  onSingleClick(byId("retry"), () => void run());
  onSingleClick(byId("stop"), stop);
  onChoice("others", (name) => void run(name));
  onChoice("candidates", answerDoubt);
  onChoice("starter", (code) => {
    if (DESCRIPTION.generator.isUntouched) DESCRIPTION.generator.replace(code);
    workbench.showPart("generator");
    byId("parts").scrollIntoView({ block: "nearest" });
  });
  byId("sample").addEventListener("click", () => {
    workbench.put(sample, { problem: "pickup", language: "python" });
    byId("run").focus({ preventScroll: true });
    void run();
  });
  byId("workbench").addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) void run();
  });
  byId("report").addEventListener("step", ({ target }) => {
    const line = (target as Element).querySelector<HTMLElement>(".current[data-line]")?.dataset.line;
    if (line && workbench.code === checkedCode) workbench.mark(Number(line), "traced");
  });
  showIdle();
}
