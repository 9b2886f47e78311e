// Draws the grid. It is SIDE units square whatever it shows, so that lines and marks keep their size.

import { shape } from "../dom.ts";
import type { Drawing, Point, Rectangle } from "../engine/types.ts";
import { say } from "../words.ts";
import { cornersOf, type Frame, type Piece } from "./board.ts";

const SIDE = 440;
const MARGIN = { left: 30, top: 12, right: 14, bottom: 26 };
/** A handle stands off its corner, so that it and a point on that corner can both be taken. */
const HANDLE_GAP = 14;
const OUTWARDS = [[-1, 1], [1, 1], [1, -1], [-1, -1]];
export const VIEW_BOX = [-MARGIN.left, -MARGIN.top, SIDE + MARGIN.left + MARGIN.right, SIDE + MARGIN.top + MARGIN.bottom];

function place({ left, bottom, size }: Frame, [x, y]: Point): Point {
  return [((x - left) * SIDE) / size, SIDE - ((y - bottom) * SIDE) / size];
}

/** The coordinates, not always whole, of a place in the picture. They stay inside the frame. */
export function placeInFrame({ left, bottom, size }: Frame, { x, y }: DOMPoint): Point {
  const steps = (distance: number) => Math.max(0, Math.min(size, (distance * size) / SIDE));
  return [left + steps(x), bottom + steps(SIDE - y)];
}

function paper(frame: Frame): SVGElement {
  const group = shape("g", { "aria-hidden": "true" });
  const stride = frame.size <= 16 ? 1 : frame.size <= 60 ? 5 : 20;
  let lines = "";
  for (let step = 0; step <= frame.size; step++) {
    const [x, y] = [frame.left + step, frame.bottom + step];
    const [across, down] = place(frame, [x, y]);
    lines += `M${across} 0V${SIDE}M0 ${down}H${SIDE}`;
    if (x % stride === 0) group.append(shape("text", { x: across, y: SIDE + 18, "text-anchor": "middle" }, String(x)));
    if (y % stride === 0) group.append(shape("text", { x: -8, y: down + 4, "text-anchor": "end" }, String(y)));
  }
  group.append(shape("path", { class: "lines", d: lines }));
  return group;
}

function focusable(piece: Piece, name: string): Record<string, string | number> {
  return { "data-piece": piece, tabindex: 0, role: "application", "aria-label": name };
}

function land(frame: Frame, rectangle: Rectangle, index: number): SVGElement {
  const points = cornersOf(rectangle).map((corner) => place(frame, corner));
  const name = say("rectangle", index + 1, rectangle.join(", "));
  return shape("polygon", { class: "land", points: points.join(" "), ...focusable(index, name) });
}

/** A mark, inside a target that is large enough for a finger. */
function grip(at: Point, mark: SVGElement, attributes: Record<string, string | number>): SVGElement {
  const group = shape("g", { transform: `translate(${at.join(" ")})`, ...attributes });
  group.append(shape("circle", { class: "reach", r: 17 }), mark);
  return group;
}

export function picture(frame: Frame, { board, track, route }: Drawing, selected: Piece | null): SVGElement[] {
  const line = (points: Point[]) => points.map((point) => place(frame, point)).join(" ");
  const parts = [
    paper(frame),
    ...board.rectangles.map((rectangle, index) => land(frame, rectangle, index)),
    ...track.map((island) => shape("polygon", { class: "track", points: line(island) })),
    shape("polyline", { class: "route", points: line(route) }),
  ];
  const marks = { start: shape("circle", { class: "start", r: 8 }), item: shape("path", { class: "item", d: "M0-11 11 0 0 11-11 0Z" }) };
  for (const end of board.rectangles.length > 0 ? (["start", "item"] as const) : []) {
    parts.push(grip(place(frame, board[end]), marks[end], focusable(end, say(end, board[end].join(", ")))));
  }
  const rectangle = typeof selected === "number" ? board.rectangles.at(selected) : undefined;
  for (const [index, corner] of (rectangle ? cornersOf(rectangle) : []).entries()) {
    const [[x, y], [dx, dy]] = [place(frame, corner), OUTWARDS[index]];
    const mark = shape("rect", { class: "handle", x: -5, y: -5, width: 10, height: 10, rx: 2 });
    parts.push(grip([x + dx * HANDLE_GAP, y + dy * HANDLE_GAP], mark, { "data-corner": index }));
  }
  return parts;
}
