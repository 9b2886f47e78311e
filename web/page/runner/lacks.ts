// Failures that are the browser's doing, and so never the learner's mistake.

/** In the words of Chromium and Safari, of Firefox, and of Python's guard on the C stack. */
export const STACK_OVERFLOW = /Maximum call stack size exceeded|too much recursion|RecursionError: Stack overflow/;

/** Pyodide has no threads, processes or sockets, and its sizes have 32 bits. */
export const PYODIDE_LACKS = /can't start new thread|emscripten|Not supported|not implemented|index-sized integer|to C (ssize_t|long)/;
