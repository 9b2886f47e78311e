import { appendFileSync, readFileSync } from "node:fs";

import { defineConfig } from "vite";

const pyodide = new URL("node_modules/pyodide/", import.meta.url);
const { version, license, repository } = JSON.parse(readFileSync(new URL("package.json", pyodide), "utf8"));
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
  // Vite lists the licences of the page's own bundle alone.
  writeBundle({ dir }) {
    const inspect = readFileSync(new URL("node_modules/object-inspect/LICENSE", import.meta.url));
    appendFileSync(`${dir}/licenses.txt`, `\n## object-inspect (MIT)\n\n${inspect}`);
    appendFileSync(`${dir}/licenses.txt`, `\n## pyodide - ${version} (${license})\n\nUnchanged. Its source: ${repository.url}\n`);
  },
};

/** The list of problems comes from the engine, which the first view does not load. @type {import("vite").Plugin} */
const catalogue = {
  name: "catalogue",
  resolveId: (id) => (id === "virtual:catalogue" ? `\0${id}` : null),
  async load(id) {
    if (id !== "\0virtual:catalogue") return null;
    const engine = await import(new URL("generated/engine.js", import.meta.url).href);
    engine.initSync({ module: readFileSync(new URL("generated/engine_bg.wasm", import.meta.url)) });
    return `export default ${engine.catalogue()};`;
  },
};

export default defineConfig({
  root: "page",
  base: "./",
  plugins: [copyPyodide, catalogue],
  define: { PYODIDE_FOLDER: JSON.stringify(pyodideFolder), REPOSITORY: JSON.stringify(process.env.DROPWALK_REPOSITORY ?? "") },
  worker: { format: "es" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // The content security policy allows no data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: "licenses.txt" },
    reportCompressedSize: false,
    // A test holds the first view to its gzipped size.
    chunkSizeWarningLimit: 800,
  },
});
