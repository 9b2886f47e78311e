// What survives a reload. What the browser refuses to store lasts for the visit, and the page says so.

import { byId } from "./dom.ts";

const PREFIX = "dropwalk.";
const thisVisit = new Map<string, string>();

export function recall(key: string): string | null {
  try {
    return thisVisit.get(key) ?? localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Returns whether it will outlast the visit. */
export function remember(key: string, value: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, value);
    thisVisit.delete(key);
  } catch {
    thisVisit.set(key, value);
  }
  byId("unsaved").hidden = thisVisit.size === 0;
  return !thisVisit.has(key);
}

export function storedKeys(): string[] {
  try {
    return Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []));
  } catch {
    return [];
  }
}

/** The remembered one of `choices`, or else the first. */
export function recallChoice<Choice extends string>(key: string, choices: readonly [Choice, ...Choice[]]): Choice {
  return choices.find((choice) => choice === recall(key)) ?? choices[0];
}

export function onStoredByAnotherTab(listener: (key: string) => void): void {
  addEventListener("storage", ({ key }) => {
    if (key?.startsWith(PREFIX)) listener(key.slice(PREFIX.length));
  });
}
