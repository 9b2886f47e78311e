// The page apart from any one verdict: what it loads, keeps and allows.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { check, DIST, openSite, outcome, paste, serve, solution } from "./site.js";

const site = await openSite();
after(() => site.close());

const shownCode = async (page) => (await page.locator(".cm-line").allTextContents()).join("\n");

test("the first view weighs under 1 MB, and Python waits for a check of Python", () =>
  site.visit(async (page) => {
    await page.waitForLoadState("networkidle");
    const sizes = [...new Set(site.host.served)].map((name) => gzipSync(fs.readFileSync(path.join(DIST, name))).length);
    assert.ok(sizes.reduce((sum, size) => sum + size) < 1_000_000);
    await paste(page, solution("pickup/right/walk_round.py"));
    assert.equal((await check(page, solution("drop/right/arrow.js"))).verdict, "pass");
    assert.deepEqual(site.host.served.filter((name) => name.startsWith("pyodide")), []);
  }));

test("each problem has its template and its draft, which survives a reload and is not run", () =>
  site.visit(async (page) => {
    assert.match(await shownCode(page), /^def solution\(rectangle, characterX, characterY, itemX, itemY\):/);
    await page.click(".cm-content");
    await page.keyboard.type("# 메모");
    await page.click("#problem >> text=Drop");
    await page.click("#language >> text=JavaScript");
    assert.match(await shownCode(page), /^function solution\(edges, target\) \{/);
    await page.reload();
    assert.match(await shownCode(page), /^function solution\(edges, target\) \{/);
    await page.click("#problem >> text=Pick");
    await page.click("#language >> text=Python");
    assert.match(await shownCode(page), /# 메모/);
    assert.equal((await outcome(page)).verdict, "welcome");
  }));

test("a dropped file is decoded, and finds its problem and language", () =>
  site.visit(async (page) => {
    const cp949 = [...Buffer.from("// "), 0xc1, 0xa4, 0xb4, 0xe4, ...Buffer.from("\r\nfunction solution(edges, target) {}")];
    const dataTransfer = await page.evaluateHandle((bytes) => {
      const dropped = new DataTransfer();
      dropped.items.add(new File([new Uint8Array(bytes)], "풀이.js"));
      return dropped;
    }, cp949);
    await page.dispatchEvent(".cm-content", "drop", { dataTransfer });
    await page.locator("[value=javascript]:checked").waitFor({ state: "attached" });
    assert.ok(await page.isChecked("[value=drop]"));
    assert.equal(await shownCode(page), "// 정답\nfunction solution(edges, target) {}");
  }));

test("too much code, and a file that is not text, are refused", () =>
  site.visit(async (page) => {
    await paste(page, "x = 1\n".repeat(500_000));
    await page.locator("#code-refusal").getByText("200,000").waitFor();
    await page.setInputFiles("#file", { name: "a.py", mimeType: "text/plain", buffer: Buffer.from([0x7f, 69, 76, 70, 0, 0, 1]) });
    await page.locator("#code-refusal").getByText("could not be read").waitFor();
    assert.match(await shownCode(page), /^def solution/);
  }));

test("another language gets the essential cases to copy", () =>
  site.visit(async (page) => {
    const found = await check(page, solution("pickup/right/Walker.java"));
    assert.equal(found.verdict, "other-language");
    assert.match(found.text, /dropwalk check Solution\.java/);
    await page.click("#essentials button >> nth=0");
    assert.match(await page.evaluate(() => navigator.clipboard.readText()), /^\[\[\d+,\d+,\d+,\d+\]/);
  }));

test("a solution cannot reach another site", async (context) => {
  const other = await serve();
  context.after(() => other.close());
  const code = `const request = new XMLHttpRequest();
request.open("GET", "${other.url}", false);
function solution(edges, target) { request.send(); }`;
  await site.visit(async (page) => assert.match((await check(page, code)).text, /NetworkError/));
  assert.deepEqual(other.served, []);
});

test("a file that fails to load is not blamed on the code, and is tried again", () =>
  site.visit(async (page) => {
    for (const withheld of [/engine.*\.wasm/, /javascript.*\.js/]) {
      site.host.withheld = withheld;
      assert.equal((await check(page, solution("drop/right/arrow.js"))).verdict, "broken");
    }
    site.host.withheld = null;
    assert.equal((await check(page, solution("drop/right/arrow.js"))).verdict, "pass");
  }));

test("a Korean phone in the dark gets Korean, at its width, and can switch", () =>
  site.visit(
    async (page) => {
      const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      assert.equal(await page.getAttribute("html", "lang"), "ko");
      assert.match((await check(page, solution("drop/wrong/text_sort.js"))).text, /오답|틀렸/);
      assert.equal(await overflow(), 0);
      await page.click("#translate");
      assert.match((await outcome(page)).text, /wrong answer/);
      await page.click("#explore-tab");
      await page.locator("#lesson svg").first().waitFor();
      assert.equal(await overflow(), 0);
      assert.equal(await page.evaluate(() => getComputedStyle(document.body).color), "rgb(230, 233, 239)");
    },
    { locale: "ko-KR", colorScheme: "dark", viewport: { width: 360, height: 740 } },
  ));
