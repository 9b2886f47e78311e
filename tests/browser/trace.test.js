// Steps through a Python solution's own run, on the page of `check`.
"use strict";

const assert = require("node:assert/strict");
const path = require("node:path");
const { test } = require("node:test");
const { DESKTOP, root, visit, written } = require("./browser");

test("each step marks its line and what just changed, and the grids fill in", async () => {
  const solution = path.join(root, "tests/solutions/inside/never_goes_down.py");
  await visit(written("trace.html", ["check", "--lang", "en", "--cases", "30", solution], { status: 1 }), DESKTOP, async (page) => {
    const player = page.locator(".trace .player");
    const line = () => player.locator("tr.current").getAttribute("data-line");
    const stepTo = async (wanted) => {
      while ((await line()) !== wanted) await player.locator(".forward").click();
    };
    assert.equal(await line(), "4");
    await stepTo("6");
    assert.deepEqual(await player.locator("dd.changed").allTextContents(), ["[1,1,2,2]"]);
    await stepTo("12");
    await player.locator(".forward").click();
    assert.deepEqual(await player.locator("td.changed").allTextContents(), ["I1"]);
    await player.locator(".chapters button").last().click();
    assert.match(await player.locator(".caption").textContent(), /ended after line 17/);
    assert.equal(await player.locator("figure").count(), 2);
  });
});
