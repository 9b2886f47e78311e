// Turns drags and keys on the grid into edited boards. It shows whatever the engine makes of them.

import { byId, onSingleClick } from "../dom.ts";
import type { Board, Drawing, Point } from "../engine/types.ts";
import type { Frame, Piece } from "./board.ts";
import { BLANK, CONTEST_FRAME, cornersOf, extended, frameOf, MOST_RECTANGLES, moved, resized, spanned, without } from "./board.ts";
import { picture, placeInFrame, VIEW_BOX } from "./picture.ts";

const ARROWS: Partial<Record<string, Point>> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** A press that moves fewer pixels is a click. */
const SLIP = 5;

export interface Listener {
  /** What a drag would make of the board if it ended now. Null for no change. */
  preview(board: Board | null): void;
  commit(board: Board): void;
}

/** What a board becomes when the pointer has gone so many grid steps. Null if that is no board. */
type Reshape = (steps: Point) => Board | null;

interface Press {
  event: PointerEvent;
  frame: Frame;
  piece: Piece | null;
  reshape: Reshape | null;
  isDrag: boolean;
  edited: Board | null;
}

function pieceAt(target: EventTarget | null): Piece | null {
  const name = (target as Element | null)?.closest<SVGElement>("[data-piece]")?.dataset.piece;
  return name === undefined ? null : name === "start" || name === "item" ? name : Number(name);
}

/** Notes come and go above the grid, and must not move it under a drag. */
function holdStill(isHeld: boolean): void {
  const { style, offsetHeight } = byId("results");
  Object.assign(style, isHeld ? { height: `${offsetHeight}px`, overflow: "hidden" } : { height: "", overflow: "" });
}

export class Grid {
  private readonly svg = byId<SVGSVGElement>("grid");
  private readonly removeButton = byId<HTMLButtonElement>("remove-rectangle");
  private shown: { drawing: Drawing; frame: Frame } | null = null;
  /** What the next edit builds on. It is ahead of what is shown until the engine has answered. */
  private board = BLANK.board;
  private selected: Piece | null = null;
  private press: Press | null = null;
  /** Whether the selected piece takes the focus as soon as it is drawn. */
  private wantsFocus = false;
  private isZoomedOut = false;
  private readonly listener: Listener;

  constructor(listener: Listener) {
    this.listener = listener;
    this.svg.setAttribute("viewBox", VIEW_BOX.join(" "));
    // On a phone an open grid would push the lesson off the screen.
    byId<HTMLDetailsElement>("drawing").open = matchMedia("(min-width: 60rem)").matches;
    this.acceptPointer();
    this.acceptButtons();
    this.svg.addEventListener("keydown", (event) => this.type(event));
    // On the parent, as a focus listener would make the picture itself a stop for Tab.
    byId("drawing").addEventListener("focusin", ({ target }) => {
      const piece = pieceAt(target);
      if (piece !== null && piece !== this.selected && !this.press) this.select(piece);
    });
  }

  /** A drawing that is not the answer to the last edit is only a step on the way. */
  show(drawing: Drawing | null, isLast: boolean): void {
    if (drawing && isLast && !this.press) this.board = drawing.board;
    const leastSize = this.isZoomedOut ? CONTEST_FRAME : undefined;
    // The frame holds still under a drag.
    const frame = drawing && (this.press?.frame ?? frameOf(drawing.board, leastSize));
    this.shown = drawing && frame && { drawing, frame };
    byId("drawing").hidden = !this.shown;
    byId("too-large").hidden = !drawing || Boolean(frame);
    if (this.shown) this.draw(this.shown.frame, this.shown.drawing);
  }

  private acceptPointer(): void {
    this.svg.addEventListener("pointerdown", (event) => this.begin(event));
    this.svg.addEventListener("pointermove", (event) => this.follow(event));
    this.svg.addEventListener("pointerup", () => this.release(true));
    this.svg.addEventListener("pointercancel", () => this.release(false));
    const holdPage = (event: TouchEvent) => {
      if (this.press?.reshape) event.preventDefault();
    };
    this.svg.addEventListener("touchstart", holdPage, { passive: false });
  }

  private acceptButtons(): void {
    byId("zoom").addEventListener("click", () => {
      this.isZoomedOut = !this.isZoomedOut;
      byId("zoom").ariaPressed = String(this.isZoomedOut);
      this.redraw();
    });
    onSingleClick(this.removeButton, () => this.remove());
    onSingleClick(byId("add-rectangle"), () => {
      this.commit(extended(this.board));
      this.select(this.board.rectangles.length - 1);
    });
  }

  private redraw(): void {
    if (this.shown) this.show(this.shown.drawing, false);
  }

  private draw(frame: Frame, drawing: Drawing): void {
    const count = this.board.rectangles.length;
    if (typeof this.selected === "number" && this.selected >= count && !this.press) this.selected = null;
    this.wantsFocus ||= this.svg.contains(document.activeElement);
    this.svg.replaceChildren(...picture(frame, drawing, this.selected));
    const shape = this.svg.querySelector<SVGElement>(`[data-piece="${this.selected}"]`);
    shape?.classList.add("selected");
    if (this.wantsFocus) shape?.focus({ preventScroll: true });
    this.wantsFocus &&= !shape && this.selected !== null;
    this.removeButton.disabled = typeof this.selected !== "number";
  }

  private select(piece: Piece | null): void {
    [this.selected, this.wantsFocus] = [piece, piece !== null];
    this.redraw();
  }

  private commit(board: Board | null): void {
    if (!board || !frameOf(board)) return;
    this.board = board;
    this.listener.commit(board);
  }

  /** Nothing is selected afterwards, so that a second press removes nothing more. */
  private remove(): void {
    if (typeof this.selected !== "number") return;
    this.commit(without(this.board, this.selected));
    this.select(null);
    byId("add-rectangle").focus({ preventScroll: true });
  }

  private placeOf(event: PointerEvent, frame: Frame): Point {
    return placeInFrame(frame, new DOMPoint(event.clientX, event.clientY).matrixTransform(this.svg.getScreenCTM()?.inverse()));
  }

  private begin(event: PointerEvent): void {
    if (!this.shown || event.button !== 0 || !event.isPrimary) return;
    event.preventDefault();
    const [{ board }, { frame }] = [this, this.shown];
    const corner = (event.target as Element).closest<SVGElement>("[data-corner]")?.dataset.corner;
    const piece = corner === undefined ? pieceAt(event.target) : this.selected;
    const stretching = (index: number, fixed: Point, [x, y]: Point): Reshape => ([dx, dy]) => spanned(board, index, fixed, [x + dx, y + dy]);
    let reshape: Reshape | null = null;
    if (corner !== undefined && typeof piece === "number") {
      const corners = cornersOf(board.rectangles[piece]);
      reshape = stretching(piece, corners[(Number(corner) + 2) % 4], corners[Number(corner)]);
    } else if (piece !== null) {
      reshape = (steps) => moved(board, piece, steps);
    } else if (board.rectangles.length < MOST_RECTANGLES) {
      const from = this.placeOf(event, frame).map(Math.round) as Point;
      reshape = stretching(board.rectangles.length, from, from);
    }
    // A finger scrolls the page, unless it is on a point or on the rectangle that a tap has selected.
    const isHeld = typeof piece === "string" || (piece !== null && piece === this.selected);
    if (event.pointerType === "touch" && !isHeld) reshape = null;
    this.press = { event, frame, piece, reshape, isDrag: false, edited: null };
    this.svg.setPointerCapture(event.pointerId);
  }

  private follow(event: PointerEvent): void {
    const { press } = this;
    if (!press?.reshape || event.pointerId !== press.event.pointerId) return;
    if (!press.isDrag) {
      if (Math.hypot(event.clientX - press.event.clientX, event.clientY - press.event.clientY) < SLIP) return;
      press.isDrag = true;
      holdStill(true);
      this.select(press.piece ?? this.board.rectangles.length);
    }
    const [from, to] = [press.event, event].map((moment) => this.placeOf(moment, press.frame));
    // A new rectangle's corner is the grid point under the pointer. A piece keeps the place where it was taken.
    const steps = to.map((end, axis) => Math.round(end - (press.piece === null ? Math.round(from[axis]) : from[axis]))) as Point;
    const edited = steps.some((step) => step !== 0) ? press.reshape(steps) : null;
    if (JSON.stringify(edited) === JSON.stringify(press.edited)) return;
    press.edited = edited;
    this.listener.preview(edited);
  }

  private release(isMeant: boolean): void {
    const { press } = this;
    if (!press) return;
    this.press = null;
    holdStill(false);
    if (!press.isDrag) return isMeant ? this.select(press.piece) : undefined;
    if (isMeant && press.edited && frameOf(press.edited)) this.commit(press.edited);
    else this.listener.preview(null);
  }

  private type(event: KeyboardEvent): void {
    const [step, piece] = [ARROWS[event.key], this.selected];
    if (piece === null || event.altKey || event.ctrlKey || event.metaKey) return;
    const { board } = this;
    if (step) this.commit(event.shiftKey && typeof piece === "number" ? resized(board, piece, step) : moved(board, piece, step));
    else if (event.key === "Delete" || event.key === "Backspace") this.remove();
    else return;
    event.preventDefault();
  }
}
