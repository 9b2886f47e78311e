// Files that are opened, or dropped on the page.

import { byId } from "../dom.ts";
import { ask } from "../engine/client.ts";
import { LARGEST_FILE, LONGEST_TEXT } from "../limits.ts";

export interface Listener {
  opened(text: string, fileName: string): void;
  refused(why: "codeTooLong" | "unreadableFile" | "fileNotLoaded"): void;
}

async function open(file: File, listener: Listener): Promise<void> {
  if (file.size > LARGEST_FILE) return listener.refused("codeTooLong");
  const buffer = await file.arrayBuffer().catch(() => null);
  if (!buffer) return listener.refused("unreadableFile");
  const text = await ask((engine) => engine.decode(new Uint8Array(buffer))).catch(() => null);
  if (text === null) listener.refused("fileNotLoaded");
  else if (text === undefined) listener.refused("unreadableFile");
  else if (text.length > LONGEST_TEXT) listener.refused("codeTooLong");
  else listener.opened(text, file.name);
}

export function acceptFiles(listener: Listener): void {
  const picker = byId<HTMLInputElement>("file");
  byId("open").addEventListener("click", () => picker.click());
  picker.addEventListener("change", () => {
    // Emptied, so that the same file can be opened again after an edit.
    if (picker.files?.length) void open(picker.files[0], listener).then(() => (picker.value = ""));
  });
  // Anywhere on the page, or the browser would leave it to show the file.
  for (const name of ["dragover", "dragleave", "drop"] as const) {
    document.addEventListener(name, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      byId("workbench").classList.toggle("receiving", name === "dragover");
      if (name !== "drop" || event.dataTransfer.files.length === 0) return;
      byId("check-tab").click();
      void open(event.dataTransfer.files[0], listener);
    });
  }
}
