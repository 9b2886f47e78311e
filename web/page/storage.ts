// What survives a reload. Where the browser refuses storage, it lasts for the visit.

const thisVisit = new Map<string, string>();

export function recall(key: string): string | null {
  try {
    return thisVisit.get(key) ?? localStorage.getItem(`dropwalk.${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string): void {
  try {
    localStorage.setItem(`dropwalk.${key}`, value);
    thisVisit.delete(key);
  } catch {
    thisVisit.set(key, value);
  }
}

/** The remembered one of `choices`, or else the first. */
export function recallChoice<Choice extends string>(key: string, choices: readonly [Choice, ...Choice[]]): Choice {
  return choices.find((choice) => choice === recall(key)) ?? choices[0];
}
