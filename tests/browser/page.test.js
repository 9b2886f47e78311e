// Drives the page in headless Chromium. DROPWALK names the binary, and CHROMIUM the browser.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync, spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const root = path.join(__dirname, "../..");
const binary = process.env.DROPWALK ?? path.join(root, "target/debug/dropwalk");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "dropwalk-pages-"));
const rows = fs.readFileSync(path.join(root, "tests/cases/answers.jsonl"), "utf8").trim().split("\n");
let browser;

before(async () => {
  const onPath = process.env.PATH.split(path.delimiter).map((place) => path.join(place, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(fs.existsSync);
  const args = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  browser = await chromium.launch({ executablePath, args });
});

after(async () => {
  await browser.close();
  fs.rmSync(folder, { recursive: true });
});

function explain(input, name, lang) {
  const file = path.join(folder, name);
  execFileSync(binary, ["explain", "--lang", lang, "-o", file], { input });
  return file;
}

/** Opens a file, hands it to `use`, and fails on any error or any request for something else. */
async function visit(file, options, use) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(file).href;
  const problems = [];
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => problems.push(dialog.message()));
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
  await page.goto(url);
  await use(page);
  await page.close();
  assert.deepEqual(problems, []);
}

/** Runs in the page: the labels that overlap another or stick out of their picture. */
function misplacedLabels() {
  return Array.from(document.querySelectorAll("svg")).flatMap((picture) => {
    const frame = picture.getBoundingClientRect();
    const labels = Array.from(picture.querySelectorAll("text"), (label) => ({ text: label.textContent, box: label.getBoundingClientRect() }));
    const shown = labels.filter(({ box }) => box.width > 0);
    // A label's box is a line high, and its ink about half of that.
    const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && Math.abs(a.top - b.top) < 0.55 * a.height;
    const sticksOut = (box) => box.left < frame.left || box.right > frame.right || box.top < frame.top - 2 || box.bottom > frame.bottom;
    return shown.filter(({ box }, index) => sticksOut(box) || shown.slice(0, index).some((other) => overlap(box, other.box))).map(({ text }) => text);
  });
}

rows.forEach((line, index) => {
  const row = JSON.parse(line);
  test(`${index + 1}: ${row.why}`, async () => {
    const [lang, colorScheme, width] = index % 2 ? ["ko", "dark", 360] : ["en", "light", 1100];
    await visit(explain(line, "page.html", lang), { colorScheme, viewport: { width, height: 800 } }, async (page) => {
      const answer = JSON.stringify(row.result);
      assert.deepEqual(await page.evaluate(misplacedLabels), []);
      const last = Number(await page.getAttribute("#slider", "max"));
      for (let step = 0; step < Math.min(last, 20); step++) await page.keyboard.press("ArrowRight");
      if (last > 20) await page.keyboard.press("End");
      assert.equal(await page.textContent("#position"), `${last} / ${last}`);
      assert.ok((await page.textContent("#caption")).includes(`${lang === "ko" ? "정답" : "Answer"}: ${answer.slice(0, 100)}`));
      assert.equal(await page.textContent("#answer"), answer);
      assert.deepEqual(await page.evaluate(misplacedLabels), []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
    });
    for (const figureLang of ["en", "ko"]) {
      await visit(explain(line, "figure.svg", figureLang), {}, async (page) => assert.deepEqual(await page.evaluate(misplacedLabels), []));
    }
  });
});

test("the controls move through a drop, and the picture follows", async () => {
  await visit(explain(rows[0], "page.html", "en"), {}, async (page) => {
    const marked = (selector) => page.$$eval(selector, (parts) => parts.map((part) => Number(part.parentElement.dataset.node)).sort((a, b) => a - b));
    await page.locator("#slider").fill("3");
    await page.click("#forward");
    assert.match(await page.textContent("#caption"), /Drop 4 follows 1 → 3 → 6 → 9/);
    assert.deepEqual([await marked(".edge.pointer"), await marked(".node.taken")], [[3, 4, 6, 7, 9], [1, 3, 6, 9]]);
    await page.click("#back");
    assert.equal(await page.textContent('[data-leaf="9"] .state'), "waiting");
    await page.locator("#slider").fill("15");
    await page.click("#play");
    await page.waitForFunction(() => document.getElementById("position").textContent === "16 / 16");
    assert.deepEqual([await page.textContent('[data-leaf="7"] .values'), await page.textContent("#play")], ["5 / 5", "Play"]);
  });
});

test("a check's page shows a learner's markup as text", async () => {
  const [solution, report] = ["a.py", "report.html"].map((name) => path.join(folder, name));
  const markup = "</pre><script>alert(1)</script><img src=x>";
  fs.writeFileSync(solution, `def solution(a, b, c, d, e):\n    print(${JSON.stringify(markup)})\n    return 0\n`);
  assert.equal(spawnSync(binary, ["check", solution, "-o", report]).status, 1);
  await visit(report, {}, async (page) => assert.ok((await page.textContent("dl")).includes(markup)));
});
