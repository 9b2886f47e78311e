// What passes between the engine and a worker that runs a solution. web/src/workers.rs has the same shapes.

export interface Order {
  code: string;
  file: string;
  function: string;
  /** A survey lists the file's functions, and calls none. */
  mode: "survey" | "serving" | "fresh" | "timed";
  /** A JSON array. */
  arguments: string;
  ownCalls: boolean;
  milliseconds: number;
  megabytes: number;
}

export type News =
  /** The runtime has loaded. */
  | { type: "awake" }
  /** As src/protocol describes them, with the payload in JSON. The solution's time starts at `ready`. */
  | { type: "reply"; kind: string; payload: string }
  /** `omitted` counts what was printed after `text`, and not kept. */
  | { type: "printed"; text: string; omitted: number }
  | { type: "late" }
  /** A worker that is `spent` cannot give another call fresh state. */
  | { type: "done"; milliseconds: number; spent: boolean }
  | { type: "broken"; detail: string };
