// Which of the page's tabs some pasted code belongs under. It is only a first guess: a check asks the
// code itself which problem it solves.

import type { Language, Problem } from "../engine/types.ts";

const EXTENSIONS: [RegExp, Language][] = [
  [/\.py$/i, "python"],
  [/\.[cm]?js$/i, "javascript"],
  [/\.(java|kt|c|cc|cpp|cxx|cs|swift|go|rb|scala)$/i, "other"],
];

/** How each language defines `solution`, at the start of a line so that comments do not count. */
const DEFINITIONS: [RegExp, Language][] = [
  [/^[ \t]*def +solution\w*\s*\([^)]*\)[^:\n]*:/m, "python"],
  [/^[ \t]*(export +(default +)?)?(function +solution\w*\s*\(|(const|let|var) +solution\w* *=)/m, "javascript"],
  [/^[ \t]*((public|private|static) +)*(func?|int|long|vector<int>)[ [\]*]+solution\w*\s*\(/m, "other"],
];

const PARAMETERS: [RegExp, Problem][] = [
  [/solution\w*[\s=]*\([^)]{0,200}\b(rectangles?|characterX)\b/, "pickup"],
  [/solution\w*[\s=]*\([^)]{0,200}\b(edges|target)\b/, "drop"],
];

function firstMatch<Found>(rules: [RegExp, Found][], text: string): Found | undefined {
  return rules.find(([pattern]) => pattern.test(text))?.[1];
}

export function recognise(code: string, fileName = ""): { problem?: Problem; language?: Language } {
  return {
    problem: firstMatch(PARAMETERS, code.replace(/(\/\/|#).*/g, "")),
    language: firstMatch(EXTENSIONS, fileName) ?? firstMatch(DEFINITIONS, code),
  };
}
