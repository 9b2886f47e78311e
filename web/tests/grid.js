// Explore, as a visitor handles it.

export const linked = (text) => ({ hash: `#case=${encodeURIComponent(text)}` });
export const answered = (page, answer) => page.locator("#answer strong").getByText(String(answer), { exact: true }).waitFor();
export const holds = (page, text) => page.waitForFunction((wanted) => document.querySelector("#case").value === wanted, text);

/** Where points of the grid are on the screen, by the numbers 0 and 10 on its axes. */
export function placesOf(page, ...points) {
  return page.evaluate((wanted) => {
    const middle = (axis, number) => {
      const { x, y, width, height } = document.querySelectorAll(`#grid [text-anchor=${["middle", "end"][axis]}]`)[number].getBoundingClientRect();
      return [x + width / 2, y + height / 2][axis];
    };
    return wanted.map((point) => point.map((value, axis) => middle(axis, 0) + (value * (middle(axis, 10) - middle(axis, 0))) / 10));
  }, points);
}

/** Drags through points of the grid, and waits until the page has shown what came of it. */
export async function drag(page, ...points) {
  await page.locator("#results:not([aria-busy=true])").waitFor();
  const [first, ...others] = await placesOf(page, ...points);
  await page.mouse.move(...first);
  await page.mouse.down();
  for (const place of others) await page.mouse.move(...place, { steps: 4 });
  await page.mouse.up();
  await page.locator("#results:not([aria-busy=true])").waitFor();
}
