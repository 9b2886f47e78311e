// The built-in problems. The build asks the engine for them, so that the first view does without it.

import catalogue from "virtual:catalogue";

import type { Problem } from "./engine/types.ts";
import { say } from "./words.ts";

/** The name of a problem that the learner describes. */
export const CUSTOM = "custom";
export const { problems: PROBLEMS, examples: EXAMPLES } = catalogue;

export function problemNamed(name: string): Problem | undefined {
  return PROBLEMS.find((problem) => problem.name === name);
}

export function titleOf(name: string): string {
  return problemNamed(name)?.title ?? say("custom");
}
