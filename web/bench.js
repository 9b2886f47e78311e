// Prints the playground's figures: what it downloads, and its time to a verdict beside the command's.
// Run web/build and `cargo build --release` first. DROPWALK names another binary.
// Usage: node web/bench.js [ROUNDS [SOLUTION...]]

import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { check, DIST, openSite, pasteOver, ROOT, solution } from "./tests/site.js";

const SOLUTIONS = [
  "pickup/right/doubled_bfs.py",
  "pickup/wrong/no_doubling.py",
  "drop/right/rotors.py",
  "drop/wrong/unsorted.py",
  "pickup/right/top_level_call.js",
  "drop/right/arrow.js",
  "drop/wrong/text_sort.js",
];
const binary = process.env.DROPWALK ?? path.join(ROOT, "target/release/dropwalk");
const [rounds = 3, ...chosen] = process.argv.slice(2);

const row = (...cells) => console.log(`| ${cells.join(" | ")} |`);
const header = (...cells) => console.log(`\n| ${cells.join(" | ")} |\n${"|---".repeat(cells.length)}|`);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

function timeCommand(name) {
  const start = performance.now();
  const { stdout, error } = spawnSync(binary, ["check", "--json", path.join(ROOT, "tests/solutions", name)]);
  if (error) throw error;
  return { seconds: (performance.now() - start) / 1000, verdict: JSON.parse(stdout).verdict };
}

/** From the press of the button to the report, by the page's own clock. */
function timePage(page) {
  return page.evaluate(async () => {
    const start = performance.now();
    document.querySelector("#run").click();
    await new Promise((resolve) => new MutationObserver(resolve).observe(document.querySelector("#stop"), { attributes: true }));
    return { seconds: (performance.now() - start) / 1000, verdict: document.querySelector("#report").dataset.verdict };
  });
}

async function downloads(page, served) {
  header("Step", "Downloads (kB gzipped)");
  const counted = new Set();
  const count = (step) => {
    const fresh = [...new Set(served)].filter((name) => !counted.has(name));
    for (const name of fresh) counted.add(name);
    const bytes = fresh.map((name) => gzipSync(fs.readFileSync(path.join(DIST, name))).length);
    row(step, Math.round(bytes.reduce((sum, size) => sum + size, 0) / 1000));
  };
  count("The first view");
  await check(page, solution("drop/wrong/text_sort.js"));
  count("The engine, and a check of JavaScript");
  await check(page, solution("pickup/wrong/not_halved.py"));
  count("A check of Python");
}

async function verdicts(page) {
  header("Solution", "Verdict", "Page (s)", "Command (s)", "Ratio");
  for (const name of chosen.length > 0 ? chosen : SOLUTIONS) {
    await pasteOver(page, solution(name));
    const [inPage, byCommand] = [[], []];
    for (let round = 0; round < Number(rounds); round++) {
      inPage.push(await timePage(page));
      byCommand.push(timeCommand(name));
    }
    const { verdict } = byCommand[0];
    if (inPage.some((run) => run.verdict !== verdict)) throw new Error(`the verdicts on ${name} differ`);
    const [ours, theirs] = [inPage, byCommand].map((runs) => median(runs.map(({ seconds }) => seconds)));
    row(name, verdict, ours.toFixed(2), theirs.toFixed(2), `${(ours / theirs).toFixed(1)}x`);
  }
}

const site = await openSite();
try {
  await site.visit(async (page) => {
    await downloads(page, site.host.served);
    await verdicts(page);
  });
} finally {
  await site.close();
}
