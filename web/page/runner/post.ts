// A worker's side of the exchange. It may be ended at any moment, so nothing is held back for long.

import type { News, Order } from "./messages.ts";

/** So many characters are kept of what one phase prints. */
const KEPT = 16 << 10;
const WRITES_SENT_AT_ONCE = 16;

// Taken now, as a solution may give these names to its own globals.
const post = postMessage.bind(globalThis) as (news: News) => void;
const now = performance.now.bind(performance);

let [text, omitted, room, writes] = ["", 0, KEPT, 0];
let readyAt: number | null = null;

function flush(): void {
  if (text !== "" || omitted > 0) post({ type: "printed", text: text.toWellFormed(), omitted });
  [text, omitted] = ["", 0];
}

export function tell(news: News): void {
  flush();
  post(news);
}

export function reply(kind: string, payload: string): void {
  tell({ type: "reply", kind, payload });
  if (kind === "ready" || kind === "loaded") [room, writes] = [KEPT, 0];
  if (kind === "ready") readyAt = now();
}

/** A flood of prints is sent ever more rarely, so that it cannot swamp the engine. */
export function print(printed: string): void {
  const kept = Math.min(printed.length, room);
  text += printed.slice(0, kept);
  omitted += printed.length - kept;
  room -= kept;
  writes += 1;
  if (writes <= WRITES_SENT_AT_ONCE || (writes & (writes - 1)) === 0) flush();
}

/** How long the solution has run. */
export function milliseconds(): number {
  return readyAt === null ? 0 : now() - readyAt;
}

/** `obey` returns whether the worker is fit for another order. */
export function serve(obey: (order: Order) => boolean): void {
  addEventListener("message", ({ data }: MessageEvent<Order>) => {
    readyAt = null;
    const spent = !obey(data);
    tell({ type: "done", milliseconds: milliseconds(), spent });
  });
  tell({ type: "awake" });
}
