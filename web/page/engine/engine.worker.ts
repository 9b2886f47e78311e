// The engine's worker. It holds the WebAssembly module, and the workers that run solutions.

import { expose } from "comlink";

import start, * as wasm from "../../generated/engine.js";
import { awakeMilliseconds } from "../runner/clock.ts";
import javascript from "../runner/javascript/javascript.worker.ts?worker&url";
import type { Order } from "../runner/messages.ts";
import { Pool } from "../runner/pool.ts";
import python from "../runner/python/python.worker.ts?worker&url";
import type { Board, Checked, Explored, Lang, Problem, Progress, Submission } from "./types.ts";

/** Counts of cases are told at most once in so many milliseconds. */
const PROGRESS_PAUSE = 60;

// A worker for Python takes seconds to start and a hundred megabytes, so there are few and they are spared.
const pools = {
  python: new Pool(python, { mostWorkers: 3, grace: 1500 }),
  javascript: new Pool(javascript, { mostWorkers: 4, grace: 50 }),
};

let loading: Promise<unknown> | undefined;
let stopCheck = () => {};

async function check(submission: Submission, hear: (progress: Progress) => void): Promise<Checked> {
  stopCheck();
  const { code, file, language } = submission;
  const pool = pools[language];
  let [isStopped, lastTold] = [false, -Infinity];
  stopCheck = () => {
    isStopped = true;
    pool.abandon();
  };
  /** `Host` of web/src/workers.rs. */
  const host = {
    async submit(order: string) {
      const heard = isStopped ? null : await pool.submit({ ...(JSON.parse(order) as Order), code, file });
      return heard && JSON.stringify(heard);
    },
    abandon() {
      if (!isStopped) pool.abandon();
    },
    milliseconds: awakeMilliseconds,
    progress(json: string) {
      const progress = JSON.parse(json) as Exclude<Progress, string>;
      if (progress.count && performance.now() - lastTold < PROGRESS_PAUSE) return;
      lastTold = performance.now();
      hear(progress);
    },
  };
  if (language === "python" && !pool.isWarm) hear("loadingPython");
  return JSON.parse(await wasm.check(JSON.stringify(submission), host)) as Checked;
}

const engine = {
  async load(): Promise<void> {
    await (loading ??= start());
  },
  check,
  stop: () => stopCheck(),
  decode: wasm.decode,
  essentials: (problem: Problem, lang: Lang) => wasm.essentials(problem, lang).join(""),
  examples: () => JSON.parse(wasm.examples()) as Record<Problem, string[]>,
  explore: (text: string, chosen: number, lang: Lang) => JSON.parse(wasm.explore(text, chosen, lang)) as Explored,
  settle: (board: Board) => wasm.settle(JSON.stringify(board)),
};

export type Engine = typeof engine;
expose(engine);
