// What the browser tests share. DROPWALK names the binary, and CHROMIUM the browser.
"use strict";

const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before } = require("node:test");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const root = path.join(__dirname, "../..");
const binary = process.env.DROPWALK ?? path.join(root, "target/debug/dropwalk");
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "dropwalk-pages-"));
const DESKTOP = { viewport: { width: 1280, height: 800 } };
const PHONE = { viewport: { width: 390, height: 720 }, colorScheme: "dark", hasTouch: true };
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

/** Runs dropwalk with `-o name`, and gives the file's path. */
function written(name, args, { input, status = 0 } = {}) {
  const file = path.join(folder, name);
  const ran = spawnSync(binary, [...args, "-o", file], { input, encoding: "utf8" });
  assert.equal(ran.status, status, ran.stderr);
  return file;
}

/** Opens a file, hands it to `use`, and fails on any error or any request for something else. */
async function visit(file, options, use) {
  const page = await browser.newPage(options);
  const url = pathToFileURL(file).href;
  const problems = [];
  page.setDefaultTimeout(120_000);
  page.on("console", (message) => problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on("dialog", (dialog) => problems.push(dialog.message()));
  page.on("request", (request) => request.url() === url || problems.push(request.url()));
  await page.goto(url);
  await use(page);
  assert.ok(file.endsWith(".svg") || (await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)), "the page scrolls sideways");
  await page.close();
  assert.deepEqual(problems, []);
}

/** Runs in the page: those of the elements that are not wholly inside the visible part of their pane. */
function outOfView(elements) {
  const isHidden = (element) => {
    const pane = element.closest(".pane");
    const [box, view] = [element, pane].map((part) => part.getBoundingClientRect());
    const headings = element.closest("thead") ? 0 : (pane.querySelector("thead")?.offsetHeight ?? 0);
    return box.top < view.top + headings - 1 || box.bottom > view.bottom + 1 || box.left < view.left - 1 || box.right > view.right + 1;
  };
  return elements.length === 0 ? ["nothing matches"] : elements.filter(isHidden).map((element) => element.outerHTML);
}

/** Runs in the page: the numbers in these elements that wrap in the middle. */
function brokenNumbers(elements) {
  const broken = [];
  for (const text of elements.flatMap((element) => Array.from(element.childNodes)).filter((node) => node.data)) {
    for (const { 0: number, index } of text.data.matchAll(/-?\d+/g)) {
      const range = document.createRange();
      range.setStart(text, index);
      range.setEnd(text, index + number.length);
      if (range.getClientRects().length > 1) broken.push(number);
    }
  }
  return broken;
}

module.exports = { DESKTOP, PHONE, brokenNumbers, folder, outOfView, root, visit, written };
