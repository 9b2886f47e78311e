// The editor with its toolbars: which draft it shows, and where pasted code goes.

import { byId, onSingleClick } from "../dom.ts";
import type { Language } from "../engine/types.ts";
import { CUSTOM, problemNamed, titleOf } from "../problems.ts";
import type { SavedText } from "../saved.ts";
import { UndoButtons } from "../undo.ts";
import { label, onTranslate, type Word } from "../words.ts";
import { DESCRIPTION, draftIn, isSettled, lastSlot, saveSlot, settle, type Slot } from "./drafts.ts";
import { Editor } from "./editor.ts";
import { acceptFiles } from "./files.ts";
import { startPicker } from "./picker.ts";
import { languageOf, problemOf, tidied } from "./recognise.ts";

/** What the editor shows. A built-in problem has only the code. */
export type Part = "code" | keyof typeof DESCRIPTION;

export interface Listener {
  /** Another problem or language is shown. */
  moved(): void;
  edited(): void;
}

const PLACEHOLDERS: Record<Part, Word> = {
  code: "codePlaceholder",
  examples: "examplesPlaceholder",
  reference: "referencePlaceholder",
  generator: "generatorPlaceholder",
};

function notify(word: Word | null, kind: "notice" | "notice bad" = "notice"): void {
  const notice = Object.assign(byId("code-notice"), { hidden: word === null, className: kind });
  if (word) label(notice, word);
}

export class Workbench {
  slot = lastSlot();
  private part: Part = "code";
  /** Whether the learner chose this problem from the list, and has pasted nothing since. */
  private isJustPicked = false;
  /** The draft that the last pasted solution replaced. */
  private pastedOver: { key: string; draft: string; pasted: string } | null = null;
  private readonly editor: Editor;
  private readonly undo = new UndoButtons("code", () => this.shown, () => this.showSaved());
  private readonly listener: Listener;

  constructor(listener: Listener) {
    this.listener = listener;
    this.editor = new Editor(byId("editor"), {
      typed: (before, after) => {
        this.shown.edit(before, after);
        this.afterEdit();
      },
      takesPaste: (text, isAll) => this.takesPaste(text, isAll),
      tooLong: () => notify("codeTooLong", "notice bad"),
    });
    const picked = (event: Event) => (event.target as HTMLInputElement).value;
    byId("language").addEventListener("change", (event) => this.open({ ...this.slot, language: picked(event) as Language }));
    byId("parts").addEventListener("change", (event) => this.showPart(picked(event) as Part));
    onSingleClick(byId("reset"), () => {
      this.replace(this.shown.initial);
      settle(this.slot, true);
    });
    startPicker(() => this.slot.problem, (problem) => this.pick(problem));
    acceptFiles({
      opened: (text, name) => (this.part === "code" ? this.place(tidied(text), name) : this.replace(tidied(text))),
      refused: (why) => notify(why, "notice bad"),
    });
    onTranslate(() => this.showToolbar());
    this.showPart("code");
  }

  get code(): string {
    return draftIn(this.slot).text;
  }

  private get shown(): SavedText {
    return this.part === "code" ? draftIn(this.slot) : DESCRIPTION[this.part];
  }

  showPart(part: Part): void {
    this.part = part;
    this.editor.open(this.shown.text);
    this.showToolbar();
    this.undo.update();
    notify(null);
  }

  /** Marks a line of the code, as the one that failed or the one that a trace has reached. */
  mark(line: number | null, kind?: "failing" | "traced"): void {
    if (this.part !== "code" && line !== null) this.showPart("code");
    this.editor.mark(line, kind);
  }

  /** Puts code in a slot and shows it. What was there can be brought back. */
  put(code: string, slot: Slot): void {
    if (!this.isAt(slot)) this.open(slot);
    this.replace(code);
  }

  /** Takes the code to the slot that it is written for. If it was pasted here, the draft that it replaced comes back. */
  refile(change: Partial<Slot>): void {
    const [source, slot] = [draftIn(this.slot), { ...this.slot, ...change }];
    if (this.isAt(slot)) return;
    const code = source.text;
    settle(slot, isSettled(this.slot));
    this.put(code, slot);
    if (this.pastedOver?.key === source.key && this.pastedOver.pasted === code) source.replace(this.pastedOver.draft);
  }

  private isAt({ problem, language }: Slot): boolean {
    return problem === this.slot.problem && language === this.slot.language;
  }

  private open(slot: Slot): void {
    this.isJustPicked &&= slot.problem === this.slot.problem;
    this.slot = slot;
    saveSlot(slot);
    this.showPart("code");
    this.listener.moved();
  }

  private pick(problem: string): void {
    this.open({ ...this.slot, problem });
    this.isJustPicked = true;
    if (problem === CUSTOM && DESCRIPTION.examples.isUntouched) this.showPart("examples");
  }

  private replace(text: string): void {
    const isLoss = !this.shown.isUntouched && this.shown.text !== text;
    this.shown.replace(text);
    this.showSaved();
    if (isLoss) notify("replaced");
  }

  /** Where code belongs, as far as can be told without running it. */
  slotFor(code: string, fileName = ""): Slot {
    const problem = this.slot.problem === CUSTOM ? CUSTOM : (problemOf(code) ?? this.slot.problem);
    return { problem, language: languageOf(code, fileName) ?? this.slot.language };
  }

  /** A whole solution is no addition to starter code, nor to a draft for another problem or language. */
  private takesPaste(text: string, isAll: boolean): boolean {
    if (this.part !== "code" || languageOf(text) === undefined) return false;
    if (!isAll && !this.shown.isUntouched && this.isAt(this.slotFor(text))) return false;
    // Later, as the editor is in the middle of the paste.
    queueMicrotask(() => this.place(text));
    return true;
  }

  private place(code: string, fileName = ""): void {
    const slot = this.slotFor(code, fileName);
    const { key, text: draft } = draftIn(slot);
    this.pastedOver = { key, draft, pasted: code };
    this.put(code, slot);
    settle(slot, this.isJustPicked);
    this.isJustPicked = false;
  }

  private showSaved(): void {
    this.editor.replace(this.shown.text);
    this.showToolbar();
    this.afterEdit();
  }

  private afterEdit(): void {
    notify(null);
    this.undo.update();
    this.listener.edited();
  }

  private showToolbar(): void {
    const { part, slot } = this;
    for (const radio of byId("workbench").querySelectorAll<HTMLInputElement>("[type=radio]")) {
      radio.checked = radio.value === slot.language || radio.value === part;
    }
    Object.assign(byId("problem"), { textContent: titleOf(slot.problem), value: slot.problem });
    const address = problemNamed(slot.problem)?.address;
    Object.assign(byId("statement"), { hidden: !address, href: address ?? "" });
    byId("parts").hidden = slot.problem !== CUSTOM;
    const syntax = { code: slot.language, examples: "other", reference: languageOf(this.shown.text) ?? "python", generator: "python" } as const;
    this.editor.configure(syntax[part], part === "code" && slot.language === "other" ? "otherPlaceholder" : PLACEHOLDERS[part]);
  }
}
