import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";

import { openSite, paste, ROOT } from "./site.js";

const site = await openSite();
after(() => site.close());

const linked = (text) => ({ hash: `#case=${encodeURIComponent(text)}` });
const answered = (page, answer) => page.locator("#answer strong").getByText(String(answer), { exact: true }).waitFor();
const holds = (page, text) => page.waitForFunction((wanted) => document.querySelector("#case").value === wanted, text);

/** Drags between two grid points, which it finds by the numbers on the axes. */
async function drag(page, ...points) {
  const places = await page.evaluate((wanted) => {
    const tick = (anchor, number) => [...document.querySelectorAll(`#grid [text-anchor=${anchor}]`)][number].getBoundingClientRect();
    return wanted.map(([x, y]) => [(tick("middle", x).left + tick("middle", x).right) / 2, (tick("end", y).top + tick("end", y).bottom) / 2]);
  }, points);
  await page.mouse.move(...places[0]);
  await page.mouse.down();
  await page.mouse.move(...places[1], { steps: 4 });
  await page.mouse.up();
}

test("the examples are answered and taught", () =>
  site.visit(async (page) => {
    await page.click("#explore-tab");
    await answered(page, 17);
    await page.selectOption("#examples", "[[1,2],[1,3]], [0,7,3]");
    await answered(page, "[1,1,3,2,3]");
    assert.ok(await page.isHidden("#grid"));
    const before = await page.innerText("#lesson");
    await page.locator("#lesson [type=range]").press("End");
    assert.notEqual(await page.innerText("#lesson"), before);
  }));

test("pasted forms are read as the command reads them", () =>
  site.visit(
    async (page) => {
      // The first example would otherwise arrive in the middle of a paste.
      await answered(page, 17);
      const rows = fs.readFileSync(path.join(ROOT, "tests/cases/pastes.jsonl"), "utf8").trim().split("\n");
      for (const { text, prints } of rows.slice(0, 30).map((row) => JSON.parse(row))) {
        await page.fill("#case", "");
        await page.locator("#no-lesson").waitFor();
        await page.fill("#case", text);
        await answered(page, prints[0]);
      }
    },
    { hash: "#explore" },
  ));

test("each of several cases can be chosen", () =>
  site.visit(async (page) => {
    await answered(page, 9);
    assert.deepEqual(await page.locator("#cases button").allInnerTexts(), ["Case 1: 9", "Case 2: error", "Case 3: [-1]"]);
    await page.click("#cases button >> nth=2");
    await answered(page, "[-1]");
  }, linked("[[1,1,5,7]], 1, 1, 4, 7\n[[1,1,5,7]], 2, 2, 4, 7\n[[1,3],[1,2]], [0,7,1]")));

test("a copied link opens its case", () =>
  site.visit(async (page) => {
    const text = "# 내 입력 100% & + ?\nsolution([[1,1,5,7]], 1, 1, 4, 7)";
    await page.fill("#case", text);
    await page.click("#copy-link");
    const link = await page.evaluate(() => navigator.clipboard.readText());
    await site.visit(
      async (other) => {
        await answered(other, 9);
        assert.equal(await other.inputValue("#case"), text);
      },
      { hash: new URL(link).hash },
    );
  }, linked("[[1,2]], [0,1]")));

test("bad input shows its cause and place, and stays text", () => {
  const text = '[[1,1,5,7]], 1, 1,\n4, <img src="x">7]';
  return site.visit(async (page) => {
    await page.locator("#fault").getByText(/line \d, column \d/).waitFor();
    assert.equal(await page.inputValue("#case"), text);
    assert.equal(await page.locator("main img").count(), 0);
    assert.equal(await page.innerText("#answer"), "");
  }, linked(text));
});

test("too much text is refused, and a huge answer is abridged", () =>
  site.visit(async (page) => {
    await page.locator("#answer").getByText("3,3,...]").waitFor();
    await paste(page, "[1,2],".repeat(500_000), "#case");
    await page.locator("#fault").getByText("200,000").waitFor();
    assert.equal(await page.inputValue("#case"), "[[1,2]], [0,900000000000000000]");
  }, linked("[[1,2]], [0,900000000000000000]")));

test("the route follows drawing and dragging", () =>
  site.visit(async (page) => {
    await answered(page, 9);
    await drag(page, [4, 7], [5, 2]);
    await holds(page, "[[1,1,5,7]], 1, 1, 5, 2");
    await answered(page, 5);
    await drag(page, [9, 9], [3, 4]);
    await holds(page, "[[1,1,5,7],[3,4,9,9]], 1, 1, 5, 2");
    await drag(page, [9, 9], [10, 7]);
    await holds(page, "[[1,1,5,7],[3,4,10,7]], 1, 1, 5, 2");
    await page.locator("#notes").getByText(/contest limits.*7/).waitFor();
    await drag(page, [2, 3], [3, 3]);
    await holds(page, "[[2,1,6,7],[3,4,10,7]], 2, 1, 5, 1");
    await answered(page, 3);
    await page.reload();
    await holds(page, "[[2,1,6,7],[3,4,10,7]], 2, 1, 5, 1");
  }, linked("[[1,1,5,7]], 1, 1, 4, 7")));

test("a case can be drawn from nothing", () =>
  site.visit(async (page) => {
    await page.locator("#grid .lines").waitFor();
    await drag(page, [2, 3], [6, 5]);
    await holds(page, "[[2,3,6,5]], 2, 3, 6, 5");
    await page.click("#zoom");
    assert.equal(await page.locator("#grid text").last().textContent(), "50");
  }, linked("")));

test("the grid can be edited by keyboard", () =>
  site.visit(async (page) => {
    await answered(page, 9);
    await page.focus("#zoom");
    for (const key of ["Tab", "Shift+ArrowRight", "Tab", "ArrowUp", "ArrowUp", "Tab", "ArrowRight"]) await page.keyboard.press(key);
    await holds(page, "[[1,1,6,7]], 1, 3, 5, 7");
    await answered(page, 8);
    await page.focus("#add-rectangle");
    await page.keyboard.press("Enter");
    await page.locator('[data-piece="1"]:focus').waitFor();
    await page.keyboard.press("ArrowRight");
    await holds(page, "[[1,1,6,7],[6,6,9,9]], 1, 3, 5, 7");
    await page.keyboard.press("Delete");
    await holds(page, "[[1,1,6,7]], 1, 3, 5, 7");
  }, linked("[[1,1,5,7]], 1, 1, 4, 7")));
