// What vite.config.js provides.

declare const PYODIDE_FOLDER: string;
/** The address of the project's repository, or "" if the build was not told it. */
declare const REPOSITORY: string;

declare module "virtual:catalogue" {
  const catalogue: import("./engine/types.ts").Catalogue;
  export default catalogue;
}
