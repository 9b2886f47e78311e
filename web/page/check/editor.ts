// The code editor.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascriptLanguage } from "@codemirror/lang-javascript";
import { pythonLanguage } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState, type Extension, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightSpecialChars, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

import type { Language } from "../engine/types.ts";
import { LONGEST_TEXT } from "../limits.ts";
import { say } from "../words.ts";
import styles from "./editor.css?inline";

export interface Listener {
  changed(code: string): void;
  /** A paste has brought most of the code. `before` is what was there. */
  pasted(before: string): void;
  tooLong(): void;
}

const markLine = StateEffect.define<number | null>();
const FAILING = Decoration.line({ class: "failing-line" });

const failingLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { docChanged, effects, state }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return docChanged ? Decoration.none : marks;
    return line === null ? Decoration.none : Decoration.set(FAILING.range(state.doc.line(line).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

function listening(listener: Listener): Extension {
  return [
    EditorState.transactionFilter.of((transaction) => {
      if (transaction.changes.newLength <= LONGEST_TEXT) return transaction;
      listener.tooLong();
      return [];
    }),
    EditorView.updateListener.of(({ docChanged, changes, transactions, startState, state }) => {
      if (!docChanged) return;
      listener.changed(state.doc.toString());
      let inserted = 0;
      changes.iterChanges((_from, _to, from, to) => (inserted += to - from));
      const isPaste = transactions.some((transaction) => transaction.isUserEvent("input.paste"));
      if (isPaste && 2 * inserted > state.doc.length) listener.pasted(startState.doc.toString());
    }),
  ];
}

export class Editor {
  private readonly view: EditorView;
  private readonly settings = new Compartment();
  private readonly extensions: Extension;

  constructor(host: HTMLElement, listener: Listener) {
    // In a shadow root CodeMirror adopts its styles. Elsewhere it writes them inline, which the policy forbids.
    const root = host.attachShadow({ mode: "open" });
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    root.adoptedStyleSheets = [sheet];
    this.extensions = [
      lineNumbers(),
      history(),
      highlightSpecialChars(),
      indentOnInput(),
      indentUnit.of("    "),
      bracketMatching(),
      closeBrackets(),
      syntaxHighlighting(classHighlighter),
      // The page takes Mod-Enter and dropped files.
      keymap.of([{ key: "Mod-Enter", run: () => true }, ...closeBracketsKeymap, ...defaultKeymap, ...historyKeymap, indentWithTab]),
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      failingLine,
      listening(listener),
      this.settings.of([]),
    ];
    this.view = new EditorView({ parent: root, root });
  }

  get code(): string {
    return this.view.state.doc.toString();
  }

  /** Starts on another draft, whose history is its own. */
  open(code: string): void {
    this.view.setState(EditorState.create({ doc: code, extensions: this.extensions }));
  }

  /** An edit like any other, which can be undone. */
  replace(code: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: code }, selection: { anchor: 0 }, scrollIntoView: true });
  }

  configure(language: Language): void {
    const syntax = { python: pythonLanguage, javascript: javascriptLanguage, other: placeholder(say("otherPlaceholder")) };
    const name = EditorView.contentAttributes.of({ "aria-label": say("code"), "aria-description": say("editorKeys") });
    this.view.dispatch({ effects: this.settings.reconfigure([syntax[language], name]) });
  }

  /** Lines count from 1. */
  mark(line: number | null): void {
    const { doc } = this.view.state;
    const marked = line === null ? null : Math.max(1, Math.min(line, doc.lines));
    this.view.dispatch({ effects: markLine.of(marked) });
    if (marked === null) return;
    // Only the editor scrolls: on a phone the page is showing the report.
    const { scrollDOM } = this.view;
    scrollDOM.scrollTop = this.view.lineBlockAt(doc.line(marked).from).top - scrollDOM.clientHeight / 2;
  }
}
