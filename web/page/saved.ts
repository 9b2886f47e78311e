// A text that the learner works on, with the versions that it has replaced. Both survive a reload.
//
// Undo and Redo move along the versions and delete none. The place among them is the one that equals the text.

import { MOST_VERSIONS } from "./limits.ts";
import { recall, remember, storedKeys } from "./storage.ts";

const VERSIONS = "versions.";
/** An edit that deletes so many characters, or most of the text, leaves a version behind. */
const LARGE_DELETION = 40;

function versionsUnder(key: string): string[] {
  try {
    const versions: unknown = JSON.parse(recall(key) ?? "[]");
    return Array.isArray(versions) ? versions.filter((version) => typeof version === "string") : [];
  } catch {
    return [];
  }
}

/** When the storage is full, the older half of every text's versions makes room. */
function store(key: string, value: string): void {
  if (remember(key, value)) return;
  for (const other of storedKeys().filter((stored) => stored.startsWith(VERSIONS) && stored !== key)) {
    const versions = versionsUnder(other);
    remember(other, JSON.stringify(versions.slice(versions.length >> 1)));
  }
  remember(key, value);
}

function isLargeDeletion(before: string, after: string): boolean {
  const shared = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shared && before[start] === after[start]) start++;
  while (start + end < shared && before.at(-1 - end) === after.at(-1 - end)) end++;
  const deleted = before.length - start - end;
  return deleted >= LARGE_DELETION || (deleted > 1 && 2 * deleted > before.length);
}

export class SavedText {
  readonly key: string;
  /** What it is until something is saved. */
  readonly initial: string;

  constructor(key: string, initial = "") {
    this.key = key;
    this.initial = initial;
  }

  get text(): string {
    return recall(this.key) ?? this.initial;
  }

  get isUntouched(): boolean {
    return [this.initial.trim(), ""].includes(this.text.trim());
  }

  /** The version that Undo brings back. */
  get earlier(): string | undefined {
    const place = this.versions.indexOf(this.text);
    return place < 0 ? this.versions.at(-1) : this.versions[place - 1];
  }

  /** The version that Redo brings back. */
  get later(): string | undefined {
    const place = this.versions.indexOf(this.text);
    return place < 0 ? undefined : this.versions[place + 1];
  }

  /** Saves typing. `before` is what was typed into, which another tab may have outdated. */
  edit(before: string, after: string): void {
    if (before !== this.text || this.versions.includes(before) || isLargeDeletion(before, after)) this.replace(after);
    else store(this.key, after);
  }

  replace(text: string): void {
    const replaced = this.text;
    if (text === replaced) return;
    this.saveVersions([...this.versions.filter((version) => version !== replaced && version !== text), replaced]);
    store(this.key, text);
  }

  /** Goes to `earlier` or `later`. */
  restore(version: string): void {
    if (!this.versions.includes(this.text)) this.saveVersions([...this.versions, this.text]);
    store(this.key, version);
  }

  private get versions(): string[] {
    return versionsUnder(VERSIONS + this.key);
  }

  private saveVersions(versions: string[]): void {
    store(VERSIONS + this.key, JSON.stringify(versions.filter((version) => version.trim() !== "").slice(-MOST_VERSIONS)));
  }
}
