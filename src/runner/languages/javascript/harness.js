// Runs a learner's JavaScript file on request. The protocol is described in runner/worker.rs.
// Usage: node harness.js MARKER build|serve|once SOURCE FOLDER
"use strict";

const { Console } = require("console");
const fs = require("fs");
const { createRequire } = require("module");
const path = require("path");
const { Readable, Writable } = require("stream");
const vm = require("vm");

const [marker, mode, sourcePath, folder] = process.argv.slice(2);
const BUILD_ERROR = 65;
const LONGEST_LIST = 50000;
const { readSync, readFileSync, writeSync } = fs;
const { stringify } = JSON;
const BUILT_IN = new Set(vm.runInNewContext("Object.getOwnPropertyNames(globalThis)"));
const NODE_GLOBALS = Object.getOwnPropertyNames(globalThis).filter((name) => !BUILT_IN.has(name));

/**
 * Retries while a non-blocking pipe is not ready.
 * @param {() => number} transfer
 * @returns {number}
 */
function patiently(transfer) {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = /** @type {NodeJS.ErrnoException} */ (error);
      if (code === "EOF") return 0;
      if (code !== "EAGAIN") throw error;
    }
  }
}

/** @param {string | Uint8Array} text */
function write(text) {
  const bytes = Buffer.from(text);
  for (let done = 0; done < bytes.length; ) done += patiently(() => writeSync(1, bytes, done));
}

/**
 * @param {string} kind
 * @param {unknown} [payload]
 */
function reply(kind, payload = null) {
  write(`\x01${marker} ${kind} ${stringify(payload)}\n`);
}

/** @returns {string | null} The next request's arguments as a JSON array. */
function nextRequest() {
  const buffer = Buffer.alloc(4096);
  let line = "";
  while (!line.endsWith("\n")) {
    const count = patiently(() => readSync(0, buffer, 0, buffer.length, null));
    if (count === 0) return null;
    line += buffer.toString("latin1", 0, count);
  }
  const words = line.trim().split(" ").slice(1).map(Number);
  const values = [];
  while (words.length > 0) {
    const [depth, size] = words.splice(0, 2);
    const [width] = words.splice(0, depth === 2 ? 1 : 0);
    if (depth === 2) values.push(Array.from({ length: size }, () => words.splice(0, width)));
    else values.push(depth === 1 ? words.splice(0, size) : size);
  }
  return stringify(values);
}

/**
 * The value as JSON would hold it. Throws where it has no such form.
 * @param {any} value
 * @returns {unknown}
 */
function plain(value, depth = 0) {
  if (typeof value === "bigint") return Number(value);
  if (typeof value === "string") return value.slice(0, 200);
  if (value === null || typeof value === "boolean" || Number.isFinite(value)) return value;
  if (depth < 2 && (Array.isArray(value) || ArrayBuffer.isView(value))) {
    const items = /** @type {unknown[]} */ (value).slice(0, depth === 0 ? LONGEST_LIST : 20);
    return Array.from(items, (item) => plain(item, depth + 1));
  }
  const name = Object(value) === value ? Object.prototype.toString.call(value) : String(value);
  throw new TypeError(depth === 0 ? name : `[... ${name} ...]`);
}

/** Gives the solution an empty standard input that tells of being read, and unbuffered output. */
function replaceStreams() {
  const output = new Writable({
    write(chunk, _encoding, done) {
      write(chunk);
      done();
    },
  });
  const input = () => {
    reply("stdin");
    return Readable.from([]);
  };
  // A stream holds on to each write until the event loop turns, which it never does here.
  output.write = (chunk) => (write(chunk), true);
  Object.defineProperties(process, { stdout: { value: output }, stderr: { value: output }, stdin: { get: input } });
  Object.assign(fs, {
    /** @type {(file: any, options: any) => unknown} */
    readFileSync(file, options) {
      if (file !== 0 && !/dev\/stdin$/.test(file)) return readFileSync(file, options);
      reply("stdin");
      return options ? "" : Buffer.alloc(0);
    },
    /** @type {(file: number, ...rest: [any]) => number} */
    readSync: (file, ...rest) => (file === 0 ? (reply("stdin"), 0) : readSync(file, ...rest)),
  });
  return output;
}

/** The file as a function that returns its `solution`, with every line in place. */
function compile() {
  const blank = (/** @type {string} */ match) => match.replace(/[^\n]/g, " ");
  const source = readFileSync(sourcePath, "utf8")
    .replace(/^#!/, "//")
    .replace(/^import\s+(?:\*\s+as\s+)?(\w+|\{[^}]*\})\s+from\s+(["'][^"']+["'])/gm, "const $1 = require($2)")
    .replace(/^export\s*\{[^}]*\}|^export(\s+default)?\b/gm, blank);
  try {
    vm.compileFunction(source, [], { filename: sourcePath });
  } catch (error) {
    write(String(/** @type {Error} */ (error).stack).replace(/\n\s+at .*/g, ""));
    process.exit(BUILD_ERROR);
  }
  const entry = "[typeof solution === 'undefined' ? null : solution, typeof Solution === 'undefined' ? null : Solution]";
  return new vm.Script(`(function () {\n${source}\n;return ${entry};})`, { filename: sourcePath, lineOffset: -1 });
}

/**
 * @param {vm.Script} script
 * @param {string} request
 * @param {Writable} output
 */
function run(script, request, output) {
  /** @type {{exports: any}} */
  const module = { exports: {} };
  // Where Node offers it, a plain global object is much faster than a watched one.
  const context = mode === "once" ? null : vm.createContext(vm.constants?.DONT_CONTEXTIFY);
  const scope = context ?? globalThis;
  Object.assign(scope, {
    console: new Console({ stdout: output, ignoreErrors: false }),
    require: createRequire(path.join(folder, "solution.js")),
    module,
    exports: module.exports,
    dropwalk_muted: () => [],
    __filename: sourcePath,
    __dirname: folder,
  });
  if (context) {
    context.global = context;
    // What Node adds to the language, such as structuredClone. Some of it loads only when it is read.
    for (const name of NODE_GLOBALS.filter((name) => !(name in context))) {
      const set = (/** @type {unknown} */ value) => Object.defineProperty(context, name, { value, writable: true });
      Object.defineProperty(context, name, { get: () => Reflect.get(globalThis, name), set, configurable: true });
    }
  }
  const values = (context ? vm.runInContext("JSON", context) : JSON).parse(request);
  const [declared, Class] = (context ? script.runInContext(context) : script.runInThisContext())();
  const owner = typeof Class === "function" && !Class.solution ? new Class() : Class;
  const candidates = [declared, module.exports?.solution, module.exports, owner?.solution?.bind(owner)];
  const solution = candidates.find((candidate) => typeof candidate === "function");
  if (!solution) return reply("absent");
  reply("loaded");
  const value = solution(...values);
  try {
    reply("value", plain(value));
  } catch (error) {
    reply("opaque", /** @type {Error} */ (error).message);
  }
}

/** @param {any} error */
function report(error) {
  const lines = String(error?.stack ?? error).split("\n");
  const own = lines.filter((line) => !/^\s+at /.test(line) || line.includes(path.basename(sourcePath)));
  const kind = error?.code === "MODULE_NOT_FOUND" ? "unavailable" : "error";
  reply(kind, [String(error?.name), own.slice(0, kind === "error" ? 10 : 1).join("\n").slice(0, 4000)]);
}

const script = compile();
if (mode !== "build") {
  const output = replaceStreams();
  reply("ready");
  for (let request; (request = nextRequest()) !== null; reply("done", 0)) {
    try {
      run(script, request, output);
    } catch (error) {
      report(error);
    }
  }
}
