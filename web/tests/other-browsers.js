// The main jobs, in Firefox and WebKit. .ci/other-browsers installs them and runs this.

import assert from "node:assert/strict";
import { test } from "node:test";

import { placesOf } from "./grid.js";
import { serve, solution } from "./site.js";
import { BROWSERS, openBrowser } from "./webdriver.js";

const javascript = (...body) => `function solution(edges, target) {\n${body.join("\n")}\n}\n`;

/** What it is, the code, the verdict, and the marked line. */
const CHECKS = [
  ["right JavaScript", solution("drop/right/arrow.js"), "pass"],
  ["wrong JavaScript", solution("drop/wrong/text_sort.js"), "wrong-answer"],
  ["a crash in JavaScript", javascript("const x = [];", "return x[3].y;"), "crash", "return x[3].y;"],
  ["a crash in a helper", `"use strict";\nconst f = (x) => {\nreturn x[3].y;\n};\n${javascript("return f([]);")}`, "crash", "return x[3].y;"],
  ["a crash in the library", javascript("const x = 1;", "const y = new Array(-x);", "return y;"), "crash", "const y = new Array(-x);"],
  ["a syntax error", javascript("let x = 1;", "let y = );"), "build-error", "let y = );"],
  ["an extra brace", `${javascript("return [];")}} // extra\nlet z;\n`, "build-error", "} // extra"],
  ["endless recursion", javascript("return 1 + solution(edges, target);"), "unjudged"],
  ["wrong Python", solution("pickup/wrong/no_doubling.py"), "wrong-answer"],
  ["a crash in Python", "def solution(edges, target):\n    x = []\n    return x[3]\n", "crash", "return x[3]"],
];

const inEditor = (selector) => Array.from(document.querySelector("#editor").shadowRoot.querySelectorAll(selector), (line) => line.textContent).join("\n");
const holds = (text) => document.querySelector("#case").value === text;
const answers = (text) => document.querySelector("#answer strong")?.textContent === text;

async function pasteOver(browser, code) {
  await browser.copy(code);
  await browser.click("#editor");
  await browser.control("a");
  await browser.control("v");
}

async function check(browser, code) {
  await pasteOver(browser, code);
  await browser.click("#run");
  await browser.waitFor(() => document.querySelector("#stop").hidden);
  return browser.evaluate(() => {
    const panel = document.querySelector("#outcome");
    return { verdict: panel.dataset.state === "report" ? document.querySelector("#report").dataset.verdict : panel.dataset.state, text: panel.innerText };
  });
}

for (const [name, settings] of Object.entries(BROWSERS)) {
  test(name, async (suite) => {
    const browser = await openBrowser(settings);
    const host = await serve();
    suite.after(() => browser.close().finally(host.close));
    await browser.goto(host.url);

    await suite.test("a plain paste replaces the starter code, and Reset is undone after a reload", async () => {
      const code = javascript("return [1];").trim();
      await browser.copy(code);
      await browser.click("#editor");
      await browser.control("v");
      assert.equal(await browser.evaluate(inEditor, ".cm-line"), code);
      await browser.click("#reset");
      await browser.reload();
      await browser.click("#undo-code");
      assert.equal(await browser.evaluate(inEditor, ".cm-line"), code);
    });

    await suite.test("a cut download of Python ends in a message", async () => {
      host.cut = /pyodide.asm.wasm/;
      const found = await check(browser, "def solution(edges, target):\n    return []\n").finally(() => (host.cut = null));
      assert.equal(found.verdict, "broken", found.text);
    });

    for (const [what, code, verdict, line] of CHECKS) {
      await suite.test(what, async () => {
        const found = await check(browser, code);
        assert.equal(found.verdict, verdict, found.text);
        if (line) assert.equal((await browser.evaluate(inEditor, ".failing-line")).trim(), line, found.text);
      });
    }

    await suite.test("a linked case is drawn on, undone and stepped through", async () => {
      await browser.goto(`${host.url}#case=${encodeURIComponent("[[1,1,5,7]], 1, 1, 4, 7")}`);
      await browser.waitFor(answers, "9");
      await browser.drag(...(await placesOf(browser, [4, 7], [5, 2])));
      await browser.waitFor(answers, "5");
      await browser.control("z");
      await browser.waitFor(holds, "[[1,1,5,7]], 1, 1, 4, 7");
      await browser.waitFor(answers, "9");
      await browser.click("#lesson .forward");
      assert.match(await browser.evaluate(() => document.querySelector("#lesson .position").textContent), /^1 \//);
    });
  });
}
