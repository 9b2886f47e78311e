// Serves web/dist from a subfolder, as a plain static host would, and opens it in Chromium.
// CHROMIUM names the browser, if it is not on the PATH.

import assert from "node:assert/strict";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = path.join(ROOT, "web/dist");
const FOLDER = "/some/folder/";
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** `served` lists every file that was asked for. One whose name matches `withheld` is not found. */
export async function serve() {
  const host = { served: [], withheld: null };
  const server = http.createServer((request, response) => {
    const name = new URL(request.url, host.url).pathname.replace(FOLDER, "") || "index.html";
    const file = path.join(DIST, name);
    host.served.push(name);
    if (!request.url.startsWith(FOLDER) || !fs.existsSync(file) || host.withheld?.test(name)) {
      return response.writeHead(404).end();
    }
    response.writeHead(200, { "content-type": TYPES[path.extname(file)] ?? "application/octet-stream" });
    fs.createReadStream(file).pipe(response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  host.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  host.close = () => server.close().closeAllConnections();
  return host;
}

export async function openSite() {
  const onPath = process.env.PATH.split(path.delimiter).map((place) => path.join(place, "chromium"));
  const executablePath = process.env.CHROMIUM ?? onPath.find(fs.existsSync);
  const [host, browser] = await Promise.all([serve(), chromium.launch({ executablePath, args: ["--disable-quic"] })]);
  return {
    host,
    /** Hands `use` a new visitor's page, and fails on any uncaught error or breach of the policy. */
    async visit(use, { hash = "", ...options } = {}) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ locale: "en-GB", permissions, ...options });
      const [page, complaints] = [await context.newPage(), []];
      page.setDefaultTimeout(60_000);
      page.on("pageerror", (error) => complaints.push(String(error)));
      page.on("console", (message) => {
        if (/Content Security Policy/.test(message.text()) && !message.worker()) complaints.push(message.text());
      });
      try {
        await page.goto(host.url + hash);
        await use(page);
        assert.deepEqual(complaints, []);
      } finally {
        await context.close();
      }
    },
    async close() {
      await browser.close();
      host.close();
    },
  };
}

/** Replaces the text of a field as a user would, through the clipboard. */
export async function paste(page, text, selector = ".cm-content") {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.locator(selector).focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("ControlOrMeta+v");
}

/** Waits for a check to end, and tells how it did. */
export async function outcome(page) {
  await page.locator("#run").waitFor();
  return page.evaluate(() => {
    const panel = document.querySelector("#outcome");
    const { verdict, diagnosis } = panel.dataset.state === "report" ? document.querySelector("#report").dataset : {};
    return { verdict: verdict ?? panel.dataset.state, diagnosis, text: panel.innerText };
  });
}

export async function check(page, code) {
  await paste(page, code);
  await page.click("#run");
  return outcome(page);
}

export function solution(name) {
  return fs.readFileSync(path.join(ROOT, "tests/solutions", name), "utf8");
}
