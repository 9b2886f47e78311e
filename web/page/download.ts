// Downloads that tell how far they are, and fail when they are cut or stand still.

import { after } from "./runner/clock.ts";

/** Milliseconds without a byte. */
export const LONGEST_SILENCE = 60_000;

// Taken now, as Python's worker puts this module in its place.
const request = fetch.bind(globalThis);

/** Resolves once the whole file is here. `onBytes` is told the size of each piece. */
export async function download(address: RequestInfo | URL, onBytes: (bytes: number) => void): Promise<Response> {
  const controller = new AbortController();
  const watch = () => after(LONGEST_SILENCE, () => controller.abort(new Error("the download stands still")));
  let cancel = watch();
  try {
    const response = await request(address, { signal: controller.signal });
    if (!response.ok || !response.body) throw new Error(`${response.url}: status ${response.status}`);
    const [reader, pieces] = [response.body.getReader(), [] as BlobPart[]];
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      cancel();
      cancel = watch();
      pieces.push(piece.value);
      onBytes(piece.value.length);
    }
    return new Response(new Blob(pieces), { headers: { "content-type": response.headers.get("content-type") ?? "" } });
  } finally {
    cancel();
  }
}
