// The little of Node that solutions use. Asking for more makes a solution one that cannot be judged here.

import inspect from "object-inspect";

import { print } from "../post.ts";

const EMPTY_MODULES = ["buffer", "crypto", "dns", "events", "http", "https", "net", "os", "path", "stream", "tty", "url", "util"];

/** What the worker does about the things that a solution asks of Node. */
export interface Surroundings {
  readInput(): void;
  exit(status: number): never;
  /** With the file's own calls off, so are the assertions on them. */
  assertsHold(): boolean;
}

function lack(name: string): never {
  throw Object.assign(new Error(`${name} is not available`), { code: "MODULE_NOT_FOUND" });
}

/** Editors add imports that nothing uses, so only a use of this is a lack. */
function absent(name: string): unknown {
  const use = () => lack(name);
  return new Proxy(function () {}, { apply: use, construct: use, get: use });
}

function partOf<Members extends object>(name: string, members: Members): Members {
  return new Proxy(members, {
    get: (_, key) => (key in members || typeof key === "symbol" ? (Reflect.get(members, key) as unknown) : absent(`${name}.${key}`)),
  });
}

function log(...values: unknown[]): void {
  print(`${values.map((value) => (typeof value === "string" ? value : inspect(value, { depth: 3 }))).join(" ")}\n`);
}

function assertions(surroundings: Surroundings): object {
  const ok = (holds: unknown, message = "The expression evaluated to a falsy value") => {
    if (!holds && surroundings.assertsHold()) throw Object.assign(new Error(message), { name: "AssertionError" });
  };
  const comparing = (same: (actual: unknown, expected: unknown) => boolean) => (actual: unknown, expected: unknown) =>
    ok(same(actual, expected), `${inspect(actual)} is not ${inspect(expected)}`);
  const deepEqual = comparing((actual, expected) => inspect(actual) === inspect(expected));
  const equal = comparing((actual, expected) => actual == expected);
  return partOf("assert", Object.assign(ok, { ok, equal, strictEqual: comparing(Object.is), deepEqual, deepStrictEqual: deepEqual }));
}

export function nodeGlobals(surroundings: Surroundings): PropertyDescriptorMap {
  // The event loop never turns between loading a file and calling it, so no timer or listener fires.
  const ignore = () => {};
  const lines: object = partOf("stream", { on: () => lines, setEncoding: () => lines, resume: ignore, close: ignore });
  const output = partOf("process.stdout", { write: (text: unknown) => print(String(text)) });
  const silent = Object.fromEntries(Object.keys(console).map((name) => [name, ignore]));
  const modules = {
    assert: assertions(surroundings),
    console: { ...silent, log, info: log, debug: log, warn: log, error: log, dir: log, table: log },
    fs: partOf("fs", {
      readFileSync(file: unknown) {
        if (file !== 0 && !String(file).endsWith("dev/stdin")) lack(String(file));
        surroundings.readInput();
        return "";
      },
    }),
    process: partOf("process", {
      argv: [],
      env: {},
      platform: "linux",
      exit: (status = 0) => surroundings.exit(status),
      stdout: output,
      stderr: output,
      get stdin() {
        surroundings.readInput();
        return lines;
      },
    }),
    readline: partOf("readline", { createInterface: () => lines }),
    ...Object.fromEntries(EMPTY_MODULES.map((name) => [name, partOf(name, {})])),
  };
  const require = (name: string) =>
    new Map(Object.entries(modules)).get(name.replace(/^node:|\/strict$/g, "")) ?? lack(`The module ${name}`);
  const globals: PropertyDescriptorMap = { Buffer: { get: () => lack("Buffer"), configurable: true } };
  const timers = ["setTimeout", "setInterval", "setImmediate", "clearTimeout", "clearInterval", "queueMicrotask"];
  const { console: logger, process } = modules;
  const values = { console: logger, process, require, global: globalThis, __filename: "/solution.js", __dirname: "/" };
  for (const [name, value] of [...Object.entries(values), ...timers.map((name) => [name, ignore] as const)]) {
    globals[name] = { value, writable: true, configurable: true };
  }
  return globals;
}
