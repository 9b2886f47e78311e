// Failures that are the browser's doing, and so never the learner's mistake.

/** In the words of Chromium and Safari, of Firefox, and of Python's guard on the C stack. */
export const STACK_OVERFLOW = /Maximum call stack size exceeded|too much recursion|RecursionError: Stack overflow/;

/** Pyodide has no threads, processes or sockets, and its sizes have 32 bits. These match a trace from its start. */
const PYODIDE_LACKS = [
  /^RuntimeError: can't start new thread/,
  /^OSError: .*(emscripten|Not supported|not implemented)/,
  /^OverflowError: .*to C (ssize_t|long)/,
];

/** What Python's reply of an error stands for on the site. */
export function meaningOf(trace: string): "unavailable" | "memory" | "error" {
  // A list of 2^31 items would pass the memory limit there.
  if (/^OverflowError: .*index-sized integer/.test(trace)) return "memory";
  return STACK_OVERFLOW.test(trace) || PYODIDE_LACKS.some((pattern) => pattern.test(trace)) ? "unavailable" : "error";
}
