// What can be told of some code without running it. It is only a first guess: a check asks the code itself.

import type { Language } from "../engine/types.ts";
import { PROBLEMS } from "../problems.ts";

const EXTENSIONS: [RegExp, Language][] = [
  [/\.py$/i, "python"],
  [/\.[cm]?js$/i, "javascript"],
  [/\.(java|kt|c|cc|cpp|cxx|cs|swift|go|rb|scala)$/i, "other"],
];

/** How each language defines `solution`, from the start of a line so that comments do not count. */
const DEFINITIONS: [RegExp, Language][] = [
  [/^[ \t]*((async +)?def +solution\w*\s*\([^)]{0,999}\)[^:\n]*:(?![^\n]*= *\{$)|solution *= *lambda\b)/m, "python"],
  [/^[ \t]*(export +(default +)?)?((async +)?function +solution\w*\s*\(|(const|let|var) +solution\w* *= *(async\b|function\b|\(|\w+ *=>))/m, "javascript"],
  [/^[ \t]*(\w+ +){0,3}(func?|def) +solution\w*\s*\(/m, "other"],
  // A type before the name, a type before a parameter, and then a body.
  [/^[ \t]*\w[\w:<>,[\]*&{ \t]{0,200}[ \t*&>\]]solution\w*\s*\([^()]{0,200}[\w>\]*&] +[*&]*\w[^()]{0,999}\)[\w\s]{0,99}\{/m, "other"],
];

/** The file that the command wants for each compiled language, with the surest signs first. */
const COMPILED: [RegExp, string][] = [
  [/\bfun +solution/, "Solution.kt"],
  [/\bfunc +solution\w*\s*\([^)]{0,200}:/, "solution.swift"],
  [/^\s{0,99}using +System\b|\[ *, *\]|\.Length\b|\bpublic +(static +)?(string|bool)\b/m, "Solution.cs"],
  [/\bstd::|\busing +namespace\b|\bvector *<|#include *<\w+>/, "solution.cpp"],
  [/\bclass +\w|\bpublic /, "Solution.java"],
  [/#include|\bsize_t\b/, "solution.c"],
];

function firstMatch<Found>(rules: [RegExp, Found][], text: string): Found | undefined {
  return rules.find(([pattern]) => pattern.test(text))?.[1];
}

/** Blogs indent code with non-breaking spaces, and Windows ends lines in its own way. */
export function tidied(code: string): string {
  return code.replaceAll("\u00a0", " ").replace(/\r\n?/g, "\n");
}

/** Nothing if the code defines no solution, and its file's name tells nothing either. */
export function languageOf(code: string, fileName = ""): Language | undefined {
  return firstMatch(EXTENSIONS, fileName) ?? firstMatch(DEFINITIONS, code);
}

export function fileFor(code: string, language: Language): string {
  return { python: "solution.py", javascript: "solution.js", other: firstMatch(COMPILED, code) ?? "FILE" }[language];
}

/** The names of the parameters of `solution`, without their types, and without the lengths that C adds. */
function parametersOf(code: string): string[] {
  const bare = code.replace(/(\/\/|#).*/g, "");
  const list = /\bsolution\w*\s*(?:= *(?:async *)?(?:function *)?)?\(([^()]{0,999})\)\s*(?:[:{]|=>|->|throws)/.exec(bare)?.[1] ?? "";
  const parameters = list.replace(/\[[^[\]]*\]|<[^<>]*>/g, " ").split(",");
  const names = parameters.map((parameter) => /(\w+)\W*$/.exec(parameter.replace(/(?<!:):(?!:)[^]*|=[^]*/, ""))?.[1] ?? "");
  return names.filter((name) => !/^$|^self$|_(len|rows|cols)$/.test(name));
}

/** The problem whose parameter names are these, where no other problem of the site is likely to share them. */
export function problemOf(code: string): string | undefined {
  // Languages spell one name as `phone_book` or `phoneBook`.
  const letters = (names: string[]) => names.join().replaceAll("_", "").toLowerCase();
  const own = letters(parametersOf(code));
  return PROBLEMS.find(({ isDistinctive, parameters }) => isDistinctive && letters(parameters) === own)?.name;
}
