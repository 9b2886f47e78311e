/**
 * Starts a worker under the page's content security policy. A worker that is loaded from its own
 * address would obey only the host's headers, which a static host does not send.
 */
export function confinedWorker(script: string): Worker {
  const starter = new Blob([`import ${JSON.stringify(new URL(script, import.meta.url).href)};`], { type: "text/javascript" });
  const address = URL.createObjectURL(starter);
  const worker = new Worker(address, { type: "module" });
  for (const name of ["message", "error"]) worker.addEventListener(name, () => URL.revokeObjectURL(address), { once: true });
  return worker;
}
