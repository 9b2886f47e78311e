// Time that stands still while the computer sleeps or the tab is frozen.

const TICK = 50;
/** A longer gap between two looks at the clock is taken for a suspension. */
const LONGEST_GAP = 1000;

let [elapsed, lastLook] = [0, performance.now()];

export function awakeMilliseconds(): number {
  const look = performance.now();
  elapsed += Math.min(look - lastLook, LONGEST_GAP);
  lastLook = look;
  return elapsed;
}

/** Returns a function that cancels it. */
export function after(milliseconds: number, act: () => void): () => void {
  const due = awakeMilliseconds() + milliseconds;
  const timer = setInterval(() => {
    if (awakeMilliseconds() < due) return;
    clearInterval(timer);
    act();
  }, TICK);
  return () => clearInterval(timer);
}
