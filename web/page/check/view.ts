// Check: the editor, its buttons, and the run that they start.

import { proxy } from "comlink";

import { byId } from "../dom.ts";
import { ask } from "../engine/client.ts";
import type { Checked, Language, Problem, Progress } from "../engine/types.ts";
import { LARGEST_FILE, LONGEST_TEXT } from "../limits.ts";
import { label, onTranslate } from "../words.ts";
import { draftIn, lastSlot, saveDraft, saveSlot, type Slot, template } from "./drafts.ts";
import { Editor } from "./editor.ts";
import { showChecked, showOtherLanguage, showProgress, showStale, showWelcome } from "./outcome.ts";
import { recognise } from "./recognise.ts";
import sample from "./sample.py?raw";

const FILES = { python: "solution.py", javascript: "solution.js", other: "Solution.java" };

let slot = lastSlot();
/** The check under way. What arrives for any other is ignored. */
let running: symbol | null = null;
let checkedCode = "";

const editor = new Editor(byId("editor"), {
  changed(code) {
    saveDraft(slot, code);
    refuse(null);
    showStale(code !== checkedCode);
  },
  // Later, as the editor is in the middle of an update.
  pasted: (before) => queueMicrotask(() => refile(recognise(editor.code), before)),
  tooLong: () => refuse("codeTooLong"),
});

function refuse(word: "codeTooLong" | "unreadableFile" | null): void {
  const notice = byId("code-refusal");
  notice.hidden = word === null;
  if (word) label(notice, word);
}

function choose(chosen: Slot): void {
  slot = chosen;
  saveSlot(slot);
  for (const radio of byId("workbench").querySelectorAll<HTMLInputElement>("[type=radio]")) {
    radio.checked = radio.value === slot.problem || radio.value === slot.language;
  }
  editor.configure(slot.language);
  if (slot.language === "other") showOtherLanguage(slot.problem, FILES.other);
  else showWelcome();
}

function openDraft(chosen: Slot): void {
  stop();
  editor.open(draftIn(chosen));
  choose(chosen);
}

/** Moves the code to the problem and language that it is written for, leaving `before` in its place. */
function refile({ problem = slot.problem, language = slot.language }: Partial<Slot>, before = editor.code): void {
  if (problem === slot.problem && language === slot.language) return;
  stop();
  saveDraft(slot, before);
  saveDraft({ problem, language }, editor.code);
  choose({ problem, language });
}

async function openFile(file: File): Promise<void> {
  if (file.size > LARGEST_FILE) return refuse("codeTooLong");
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const [code, before] = [await ask((engine) => engine.decode(bytes)), editor.code];
    if (code === undefined) return refuse("unreadableFile");
    if (code.length > LONGEST_TEXT) return refuse("codeTooLong");
    stop();
    editor.replace(code);
    refile(recognise(code, file.name), before);
  } catch {
    refuse("unreadableFile");
  }
}

function setRunning(check: symbol | null): void {
  running = check;
  const [shown, hidden] = check ? [byId("stop"), byId("run")] : [byId("run"), byId("stop")];
  const hadFocus = document.activeElement === hidden;
  shown.hidden = false;
  hidden.hidden = true;
  if (hadFocus) shown.focus({ preventScroll: true });
}

function finish(checked: Checked): void {
  setRunning(null);
  if (checked.kind === "report" && editor.code === checkedCode) refile({ problem: checked.problem });
  showChecked(checked, slot.problem, FILES[slot.language]);
  showStale(editor.code !== checkedCode);
  if (editor.code === checkedCode && "line" in checked) editor.mark(checked.line);
}

/** On a phone the panel is below the editor. */
function bringOutcomeIntoView(): void {
  const { top } = byId("outcome").getBoundingClientRect();
  if (top < 0 || top > innerHeight / 2) byId("run").parentElement?.scrollIntoView({ block: top < 0 ? "end" : "start" });
}

async function run(name?: string): Promise<void> {
  if (running) return;
  refile({ language: recognise(editor.code).language });
  bringOutcomeIntoView();
  const { problem, language } = slot;
  if (language === "other") return;
  const check = Symbol();
  setRunning(check);
  checkedCode = editor.code;
  editor.mark(null);
  showProgress("starting");
  const hear = proxy((progress: Progress) => {
    if (running === check) showProgress(progress);
  });
  const submission = { code: checkedCode, file: FILES[language], problem, language, function: name };
  const checked = await ask<Checked>((engine) => engine.check(submission, hear)).catch(
    (error: unknown): Checked => ({ kind: "broken", detail: String(error) }),
  );
  if (running === check) finish(checked);
}

function stop(): void {
  if (!running) return;
  finish({ kind: "stopped" });
  ask((engine) => engine.stop()).catch(() => null);
}

function acceptFiles(): void {
  const picker = byId<HTMLInputElement>("file");
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    // Emptied, so that the same file can be opened again after an edit.
    if (picker.files?.length) void openFile(picker.files[0]).then(() => (picker.value = ""));
  });
  // Anywhere on the page, or the browser would leave it to show the file.
  for (const name of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      byId("workbench").classList.toggle("receiving", name === "dragover");
      if (name !== "drop" || event.dataTransfer.files.length === 0) return;
      byId("check-tab").click();
      void openFile(event.dataTransfer.files[0]);
    });
  }
}

export function startCheck(): void {
  const picked = (event: Event) => (event.target as HTMLInputElement).value;
  byId("problem").addEventListener("change", (event) => openDraft({ ...slot, problem: picked(event) as Problem }));
  byId("language").addEventListener("change", (event) => openDraft({ ...slot, language: picked(event) as Language }));
  byId("run").addEventListener("click", () => void run());
  byId("others").addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) void run(target.value);
  });
  byId("stop").addEventListener("click", stop);
  byId("reset").addEventListener("click", () => editor.replace(template(slot)));
  byId("sample").addEventListener("click", () => {
    openDraft({ problem: "pickup", language: "python" });
    // The sample is only on loan: a reload brings back the learner's own draft.
    const own = editor.code;
    editor.replace(sample);
    if (own !== template(slot)) saveDraft(slot, own);
    byId("run").focus({ preventScroll: true });
    void run();
  });
  byId("check-view").addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (key === "Enter" && (ctrlKey || metaKey)) void run();
  });
  onTranslate(() => editor.configure(slot.language));
  acceptFiles();
  openDraft(slot);
}
