// Turns drags and keys on the grid into edited boards. It shows whatever the engine makes of them.

import { byId } from "../dom.ts";
import type { Board, Drawing, Point } from "../engine/types.ts";
import type { Frame, Piece } from "./board.ts";
import { BLANK, CONTEST_FRAME, cornersOf, extended, frameOf, MOST_RECTANGLES, moved, resized, spanned, without } from "./board.ts";
import { nearestPoint, picture, VIEW_BOX } from "./picture.ts";

const ARROWS: Partial<Record<string, Point>> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

/** What the board becomes when the pointer is at a point. */
type Drag = (at: Point) => Board | null;

function pieceAt(target: EventTarget | null): Piece | null {
  const name = (target as Element | null)?.closest<SVGElement>("[data-piece]")?.dataset.piece;
  return name === undefined ? null : name === "start" || name === "item" ? name : Number(name);
}

export class Grid {
  private readonly svg = byId<SVGSVGElement>("grid");
  private readonly removeButton = byId<HTMLButtonElement>("remove-rectangle");
  private shown: { drawing: Drawing; frame: Frame } | null = null;
  /** What the next edit builds on. It is ahead of what is shown until the engine has answered. */
  private board = BLANK.board;
  private selected: Piece | null = null;
  private drag: Drag | null = null;
  /** Whether the selected piece takes the focus as soon as it is drawn. */
  private wantsFocus = false;
  private isZoomedOut = false;
  private readonly onEdit: (board: Board) => void;

  constructor(onEdit: (board: Board) => void) {
    this.onEdit = onEdit;
    this.svg.setAttribute("viewBox", VIEW_BOX.join(" "));
    this.svg.addEventListener("pointerdown", (event) => this.press(event));
    this.svg.addEventListener("pointermove", (event) => {
      if (this.drag && this.shown) this.edit(this.drag(this.pointAt(event, this.shown.frame)));
    });
    this.svg.addEventListener("lostpointercapture", () => {
      this.drag = null;
      this.redraw();
    });
    this.svg.addEventListener("keydown", (event) => this.type(event));
    // On the parent, as a focus listener would make the picture itself a stop for Tab.
    byId("drawing").addEventListener("focusin", ({ target }) => {
      const piece = pieceAt(target);
      if (piece !== null && piece !== this.selected) this.select(piece);
    });
    byId("zoom").addEventListener("click", () => {
      this.isZoomedOut = !this.isZoomedOut;
      byId("zoom").ariaPressed = String(this.isZoomedOut);
      this.redraw();
    });
    this.removeButton.addEventListener("click", () => this.remove());
    byId("add-rectangle").addEventListener("click", () => {
      this.edit(extended(this.board));
      this.select(this.board.rectangles.length - 1);
    });
  }

  /** A drawing that is not the answer to the last edit is only a step on the way. */
  show(drawing: Drawing | null, isLast: boolean): void {
    if (drawing && isLast) this.board = drawing.board;
    const leastSize = this.isZoomedOut ? CONTEST_FRAME : undefined;
    // The frame holds still under a drag.
    const frame = drawing && (this.drag && this.shown ? this.shown.frame : frameOf(drawing.board, leastSize));
    this.shown = drawing && frame && { drawing, frame };
    byId("drawing").hidden = !this.shown;
    if (this.shown) this.draw(this.shown.frame, this.shown.drawing);
  }

  private redraw(): void {
    this.show(this.shown?.drawing ?? null, false);
  }

  private draw(frame: Frame, drawing: Drawing): void {
    const count = this.board.rectangles.length;
    if (typeof this.selected === "number" && this.selected >= count && !this.drag) this.selected = null;
    this.wantsFocus ||= this.svg.contains(document.activeElement);
    this.svg.replaceChildren(...picture(frame, drawing, this.selected));
    const shape = this.svg.querySelector<SVGElement>(`[data-piece="${this.selected}"]`);
    shape?.classList.add("selected");
    if (this.wantsFocus) shape?.focus({ preventScroll: true });
    this.wantsFocus &&= !shape && this.selected !== null;
    this.removeButton.disabled = typeof this.selected !== "number" || count === 1;
  }

  private select(piece: Piece): void {
    [this.selected, this.wantsFocus] = [piece, true];
    this.redraw();
  }

  private edit(board: Board | null): void {
    if (!board || !frameOf(board)) return;
    this.board = board;
    this.onEdit(board);
  }

  private remove(): void {
    if (typeof this.selected !== "number") return;
    this.edit(without(this.board, this.selected));
    this.select(Math.max(0, this.selected - 1));
  }

  private pointAt(event: PointerEvent, frame: Frame): Point {
    const inPicture = new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM()?.inverse());
    return nearestPoint(frame, inPicture);
  }

  private press(event: PointerEvent): void {
    if (!this.shown || event.button !== 0 || !event.isPrimary) return;
    event.preventDefault();
    const { board } = this;
    const from = this.pointAt(event, this.shown.frame);
    const corner = (event.target as Element).closest<SVGElement>("[data-corner]")?.dataset.corner;
    const piece = corner === undefined ? pieceAt(event.target) : this.selected;
    if (corner !== undefined && typeof piece === "number") {
      const opposite = cornersOf(board.rectangles[piece])[(Number(corner) + 2) % 4];
      this.drag = (at) => spanned(board, piece, opposite, at);
    } else if (typeof piece === "string") {
      this.drag = (at) => ({ ...board, [piece]: at });
    } else if (piece !== null) {
      this.drag = ([x, y]) => moved(board, piece, [x - from[0], y - from[1]]);
    } else if (board.rectangles.length < MOST_RECTANGLES) {
      this.drag = (at) => spanned(board, board.rectangles.length, from, at);
    }
    this.svg.setPointerCapture(event.pointerId);
    this.select(piece ?? board.rectangles.length);
  }

  private type(event: KeyboardEvent): void {
    const [step, piece] = [ARROWS[event.key], this.selected];
    if (piece === null || event.altKey || event.ctrlKey || event.metaKey) return;
    const { board } = this;
    if (step) this.edit(event.shiftKey && typeof piece === "number" ? resized(board, piece, step) : moved(board, piece, step));
    else if (event.key === "Delete" || event.key === "Backspace") this.remove();
    else return;
    event.preventDefault();
  }
}
