import { readFileSync } from "node:fs";

import { defineConfig } from "vite";

const pyodide = new URL("node_modules/pyodide/", import.meta.url);
const { version } = JSON.parse(readFileSync(new URL("package.json", pyodide), "utf8"));
// The version is in the path, so that a cache never mixes the files of two.
const pyodideFolder = `pyodide-${version}`;

/** @type {import("vite").Plugin} */
const copyPyodide = {
  name: "copy-pyodide",
  generateBundle() {
    for (const name of ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"]) {
      this.emitFile({ type: "asset", fileName: `${pyodideFolder}/${name}`, source: readFileSync(new URL(name, pyodide)) });
    }
  },
};

export default defineConfig({
  root: "page",
  base: "./",
  plugins: [copyPyodide],
  define: { PYODIDE_FOLDER: JSON.stringify(pyodideFolder) },
  worker: { format: "es" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    target: ["chrome123", "firefox120", "safari17.5"],
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.txt" },
    reportCompressedSize: false,
  },
});
