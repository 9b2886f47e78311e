// The learner's code: one draft for each problem and language, as on the site.

import { type Language, LANGUAGES } from "../engine/types.ts";
import { CUSTOM, problemNamed, PROBLEMS } from "../problems.ts";
import { SavedText } from "../saved.ts";
import { recall, recallChoice, remember } from "../storage.ts";

export interface Slot {
  problem: string;
  language: Language;
}

/** What describes a problem that is not built in. */
export const DESCRIPTION = {
  examples: new SavedText("custom.examples"),
  reference: new SavedText("custom.reference"),
  generator: new SavedText("custom.generator"),
};

function starterCode({ problem, language }: Slot): string {
  const signature = problemNamed(problem);
  if (!signature || language === "other") return "";
  const [parameters, answer] = [signature.parameters.join(", "), signature.emptyAnswer];
  if (language === "javascript") return `function solution(${parameters}) {\n    var answer = ${answer};\n    return answer;\n}\n`;
  return `def solution(${parameters}):\n    answer = ${answer === "true" ? "True" : answer}\n    return answer\n`;
}

export function draftIn(slot: Slot): SavedText {
  return new SavedText(`code.${slot.problem}.${slot.language}`, starterCode(slot));
}

export function hasDraft(problem: string): boolean {
  return LANGUAGES.some((language) => !draftIn({ problem, language }).isUntouched);
}

/** Whether a draft is known to solve the problem that it is kept under. Pasted code is not, until a check or the learner says so. */
export function isSettled({ problem, language }: Slot): boolean {
  return recall(`settled.${problem}.${language}`) !== "false";
}

export function settle({ problem, language }: Slot, isSure: boolean): void {
  remember(`settled.${problem}.${language}`, String(isSure));
}

export function lastSlot(): Slot {
  const problem = recallChoice("problem", ["pickup", CUSTOM, ...PROBLEMS.map(({ name }) => name)]);
  return { problem, language: recallChoice("language", LANGUAGES) };
}

export function saveSlot({ problem, language }: Slot): void {
  remember("problem", problem);
  remember("language", language);
}
