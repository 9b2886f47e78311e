// A worker's side of the exchange. It may be ended at any moment, so nothing is held back for long.

import type { Message, Job } from "./messages.ts";

/** So many characters are kept of what one phase prints. */
const KEPT = 16 << 10;
const WRITES_SENT_AT_ONCE = 16;

// Taken now, as a solution may give these names to its own globals.
const post = postMessage.bind(globalThis) as (message: Message) => void;
const now = performance.now.bind(performance);

let [text, omitted, room, writes] = ["", 0, KEPT, 0];
let readyAt: number | null = null;

function flush(): void {
  if (text !== "" || omitted > 0) post({ type: "printed", text: text.toWellFormed(), omitted });
  [text, omitted] = ["", 0];
}

export function tell(message: Message): void {
  flush();
  post(message);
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

/** `perform` returns whether the worker is fit for another job. */
export function serve(perform: (job: Job) => boolean): void {
  addEventListener("message", ({ data }: MessageEvent<Job>) => {
    readyAt = null;
    const spent = !perform(data);
    tell({ type: "done", milliseconds: milliseconds(), spent });
  });
  tell({ type: "started" });
}
