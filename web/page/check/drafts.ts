// The learner's code: one draft for each problem and language, as on the site.

import { type Language, LANGUAGES, type Problem, PROBLEMS } from "../engine/types.ts";
import { recall, recallChoice, remember } from "../storage.ts";

export interface Slot {
  problem: Problem;
  language: Language;
}

const SIGNATURES = {
  pickup: { parameters: "rectangle, characterX, characterY, itemX, itemY", answer: "0" },
  drop: { parameters: "edges, target", answer: "[]" },
};

export function template({ problem, language }: Slot): string {
  const { parameters, answer } = SIGNATURES[problem];
  return {
    python: `def solution(${parameters}):\n    answer = ${answer}\n    return answer\n`,
    javascript: `function solution(${parameters}) {\n    var answer = ${answer};\n    return answer;\n}\n`,
    other: "",
  }[language];
}

export function draftIn(slot: Slot): string {
  return recall(`code.${slot.problem}.${slot.language}`) ?? template(slot);
}

export function saveDraft({ problem, language }: Slot, code: string): void {
  remember(`code.${problem}.${language}`, code);
}

export function lastSlot(): Slot {
  return { problem: recallChoice("problem", PROBLEMS), language: recallChoice("language", LANGUAGES) };
}

export function saveSlot({ problem, language }: Slot): void {
  remember("problem", problem);
  remember("language", language);
}
