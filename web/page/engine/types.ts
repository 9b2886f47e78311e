// What the page and the engine exchange. web/src writes the JSON.

export type Lang = "en" | "ko";
export type Translated = Record<Lang, string>;

export const PROBLEMS = ["pickup", "drop"] as const;
export type Problem = (typeof PROBLEMS)[number];

export const LANGUAGES = ["python", "javascript", "other"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Runnable = Exclude<Language, "other">;

export interface Submission {
  code: string;
  file: string;
  problem: Problem;
  language: Runnable;
  /** The one to call, if it is not `solution`. */
  function?: string;
}

export type Progress = "starting" | "loadingPython" | { words: Translated; count: [done: number, total: number] | null };

export interface Report {
  problem: Problem;
  verdict: string;
  diagnosis: string | null;
  line: number | null;
  /** Other functions that could be checked. */
  others: string[];
  headline: Translated;
  html: Translated;
}

export type Checked =
  | ({ kind: "report" } & Report)
  | { kind: "unjudged"; detail: string; line: number | null }
  | { kind: "broken"; detail: string }
  | { kind: "stopped" };

export type Point = [x: number, y: number];
export type Rectangle = [x1: number, y1: number, x2: number, y2: number];

/** A pickup case, as the grid edits it. */
export interface Board {
  rectangles: Rectangle[];
  start: Point;
  item: Point;
}

export interface Drawing {
  board: Board;
  /** The corners of each island. */
  track: Point[][];
  route: Point[];
}

export interface Explored {
  /** In short, for every case in the text. Null for one that is refused. */
  answers?: (string | null)[];
  /** The rest is of the chosen case. */
  answer?: string;
  fault?: string;
  notes?: string[];
  lesson?: string;
  drawing?: Drawing | null;
}
