// The edits that the grid can make to a pickup case.

import type { Board, Drawing, Point, Rectangle } from "../engine/types.ts";

/** A point, or a rectangle by its index. */
export type Piece = "start" | "item" | number;

/** The square of the plane that the grid shows. */
export interface Frame {
  left: number;
  bottom: number;
  size: number;
}

const SMALLEST_FRAME = 12;
/** It holds the largest coordinate that the contest allows. */
export const CONTEST_FRAME = 52;
export const LARGEST_FRAME = 120;
export const MOST_RECTANGLES = 40;

/** The first rectangle that is drawn here takes the points to two of its corners. */
export const BLANK: Drawing = { board: { rectangles: [], start: [1, 1], item: [10, 10] }, track: [], route: [] };

/** Leaves room to draw in. Null if the board is too large to edit by hand. */
export function frameOf({ rectangles, start, item }: Board, leastSize = SMALLEST_FRAME): Frame | null {
  if (rectangles.length > MOST_RECTANGLES) return null;
  const points = [start, item, ...rectangles.flatMap(cornersOf)];
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const margin = (least: number) => (least > 0 && least <= SMALLEST_FRAME ? 0 : least - 2);
  const [left, bottom] = [margin(Math.min(...xs)), margin(Math.min(...ys))];
  const size = Math.max(leastSize, Math.max(...xs) + 2 - left, Math.max(...ys) + 2 - bottom);
  return size <= LARGEST_FRAME ? { left, bottom, size } : null;
}

/** Counterclockwise, so that opposite corners are two apart. */
export function cornersOf([x1, y1, x2, y2]: Rectangle): Point[] {
  return [[x1, y1], [x2, y1], [x2, y2], [x1, y2]];
}

/** Puts the rectangle between two corners at `index`. Null if it would have no area. */
export function spanned(board: Board, index: number, [ax, ay]: Point, [bx, by]: Point): Board | null {
  if (ax === bx || ay === by) return null;
  const rectangles = [...board.rectangles];
  rectangles[index] = [Math.min(ax, bx), Math.min(ay, by), Math.max(ax, bx), Math.max(ay, by)];
  return { ...board, rectangles };
}

export function moved(board: Board, piece: Piece, [dx, dy]: Point): Board | null {
  if (typeof piece === "string") return { ...board, [piece]: [board[piece][0] + dx, board[piece][1] + dy] };
  const [x1, y1, x2, y2] = board.rectangles[piece];
  return spanned(board, piece, [x1 + dx, y1 + dy], [x2 + dx, y2 + dy]);
}

export function resized(board: Board, index: number, [dx, dy]: Point): Board | null {
  const [x1, y1, x2, y2] = board.rectangles[index];
  return spanned(board, index, [x1, y1], [x2 + dx, y2 + dy]);
}

export function without(board: Board, index: number): Board {
  return { ...board, rectangles: board.rectangles.toSpliced(index, 1) };
}

/** Adds a rectangle over the upper right corner of the last one. */
export function extended(board: Board): Board | null {
  const count = board.rectangles.length;
  const [, , x, y] = board.rectangles.at(-1) ?? [0, 0, 3, 3];
  return spanned(board, count, [x - 1, y - 1], [x + 2, y + 2]);
}
