// Explore: a case as text and on the grid, with its answer and its lesson.

import { byId, element } from "../dom.ts";
import { ask } from "../engine/client.ts";
import { type Board, type Explored, PROBLEMS } from "../engine/types.ts";
import { showFragment } from "../fragment.ts";
import { LONGEST_TEXT } from "../limits.ts";
import { recall, remember } from "../storage.ts";
import { label, lang, onTranslate, say, type Word } from "../words.ts";
import { BLANK } from "./board.ts";
import { Grid } from "./grid.ts";
import { linkTo } from "./link.ts";

/** Milliseconds of quiet before typed text is read, so that half a number is not scolded. */
const TYPING_PAUSE = 250;

const input = byId<HTMLTextAreaElement>("case");
const examples = byId<HTMLSelectElement>("examples");
const grid = new Grid((board) => void refresh(board));
/** Which case is shown, where the text holds several. */
let chosen = 0;
let opened = false;
let busy = false;
/** The newest request that has not been sent. A board replaces the text; null reads it. */
let waiting: Board | null | undefined;

function showFault(text: string): void {
  byId("fault").textContent = text;
  input.ariaInvalid = String(text !== "");
}

function showCases(answers: (string | null)[]): void {
  const hadFocus = byId("cases").contains(document.activeElement);
  const buttons = answers.map((answer, index) => {
    const button = element("button", "button", say("caseNumber", index + 1, answer ?? say("caseRefused")));
    button.ariaPressed = String(index === chosen);
    button.addEventListener("click", () => {
      chosen = index;
      void refresh();
    });
    return button;
  });
  byId("cases").replaceChildren(...(buttons.length > 1 ? buttons : []));
  if (hadFocus) buttons.at(chosen)?.focus();
}

function show({ answers = [], answer = "", fault = "", notes = [], lesson = "", drawing }: Explored): void {
  showFault(fault);
  showCases(answers);
  byId("answer").replaceChildren(...(answer === "" ? [] : [`${say("answer")} `, element("strong", "", answer)]));
  byId("notes").replaceChildren(...notes.map((note) => element("p", "notice", note)));
  byId("no-lesson").hidden = lesson !== "";
  showFragment(byId("lesson"), lesson);
  grid.show(drawing ?? null, waiting === undefined);
}

function keep(text: string): void {
  remember("case", text);
  // A reload must not bring back the linked case in place of its edit.
  if (location.hash.startsWith("#case=")) history.replaceState(null, "", "#explore");
}

async function answerRequest(board: Board | null): Promise<void> {
  if (board) {
    input.value = await ask((engine) => engine.settle(board));
    chosen = 0;
    examples.value = "";
    keep(input.value);
  }
  const text = input.value;
  if (text.length > LONGEST_TEXT) return show({ fault: say("caseTooLong") });
  const explored = text.trim() === "" ? { drawing: BLANK } : await ask((engine) => engine.explore(text, chosen, lang));
  if (waiting === undefined || board) show(explored);
}

/** One request is with the engine at a time, so that a fast drag skips steps and never lags. */
async function refresh(board: Board | null = null): Promise<void> {
  waiting = board;
  if (busy) return;
  busy = true;
  while (waiting !== undefined) {
    const request: Board | null = waiting;
    waiting = undefined;
    await answerRequest(request).catch((error: unknown) => show({ fault: `${say("broken")}\n${String(error)}` }));
  }
  busy = false;
}

function replaceText(text: string): void {
  if (text.length > LONGEST_TEXT) return show({ fault: say("caseTooLong") });
  input.value = text;
  chosen = 0;
  void refresh();
}

/** Returns the first example. */
async function listExamples(): Promise<string> {
  const texts = await ask((engine) => engine.examples());
  const groups = PROBLEMS.map((problem) => {
    const group = Object.assign(document.createElement("optgroup"), { label: say(problem) });
    group.append(...texts[problem].map((text, index) => new Option(say("example", index + 1), text)));
    return group;
  });
  examples.replaceChildren(new Option(say("examples"), ""), ...groups);
  return texts.pickup[0];
}

function copyOnClick(id: string, word: Word, text: () => string): void {
  const button = byId(id);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(text());
      label(button, "copied");
    } catch {
      label(button, "notCopied");
    }
    setTimeout(() => label(button, word), 1500);
  };
  button.addEventListener("click", () => void copy());
}

export function startExplore(): void {
  let timer: number | undefined;
  // Laying out megabytes of text would freeze the page by itself.
  input.addEventListener("beforeinput", (event) => {
    const added = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
    if (input.value.length - (input.selectionEnd - input.selectionStart) + added.length <= LONGEST_TEXT) return;
    event.preventDefault();
    showFault(say("caseTooLong"));
  });
  input.addEventListener("input", () => {
    chosen = 0;
    examples.value = "";
    keep(input.value);
    clearTimeout(timer);
    timer = setTimeout(() => void refresh(), TYPING_PAUSE);
  });
  examples.addEventListener("change", () => {
    if (examples.value === "") return;
    keep(examples.value);
    replaceText(examples.value);
  });
  copyOnClick("copy-case", "copyCase", () => input.value);
  copyOnClick("copy-link", "copyLink", () => linkTo(input.value));
  onTranslate(() => {
    if (opened) void listExamples().then(() => refresh());
  });
}

/** The engine is not loaded until this view, or a check, needs it. */
export function openExplore(linkedCase: string | null): void {
  const text = linkedCase ?? (opened ? null : recall("case"));
  if (text !== null) replaceText(text);
  if (opened) return;
  opened = true;
  listExamples().then(
    (first) => {
      if (text === null && input.value === "") replaceText(first);
    },
    (error: unknown) => showFault(`${say("broken")}\n${String(error)}`),
  );
}
