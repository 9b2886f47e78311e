// The page's way to the engine, which lives in a worker so that the page never waits for it.

import { type Remote, wrap } from "comlink";

import { confinedWorker } from "./confined.ts";
import type { Engine } from "./engine.worker.ts";
import script from "./engine.worker.ts?worker&url";

interface Connection {
  worker: Worker;
  engine: Remote<Engine>;
  /** Never resolves. */
  failure: Promise<never>;
}

let connection: Connection | null = null;
let loaded: Worker | null = null;

export function isEngineLoaded(): boolean {
  return loaded === connection?.worker;
}

function connect(): Connection {
  const worker = confinedWorker(script);
  const failure = new Promise<never>((_, reject) => {
    worker.addEventListener("error", (event) => reject(new Error(event.message || `${script} did not load`)));
  });
  return { worker, engine: wrap<Engine>(worker), failure };
}

/** Starts the engine on first use, and anew after any failure. */
export async function ask<Answer>(question: (engine: Remote<Engine>) => Promise<Answer>): Promise<Answer> {
  const { worker, engine, failure } = (connection ??= connect());
  try {
    await Promise.race([engine.load(), failure]);
    loaded = worker;
    return await Promise.race([question(engine), failure]);
  } catch (error) {
    worker.terminate();
    // Whoever else is waiting for this worker must be told too.
    worker.dispatchEvent(new ErrorEvent("error", { message: String(error) }));
    if (connection?.worker === worker) connection = null;
    throw error;
  }
}
