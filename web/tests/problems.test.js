// The list of problems, which of them some code solves, and a problem that the learner describes.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { check, choose, offScreen, openSite, outcome, paste, pasteOver, PHONE, pick, run, shownCode, shownSlot } from "./site.js";

const site = await openSite();
after(() => site.close());

const BALANCED = `function solution(s) {
  let depth = 0;
  for (const bracket of s) if ((depth += bracket === "(" ? 1 : -1) < 0) return false;
  return depth === 0;
}`;
const TABLE = "scores\tleast\tresult\n[5, 1, 7]\t3\t2\n[2]\t9\t0\n";
const COUNT = "def solution(scores, least):\n    return sum(score >= least for score in scores)\n";
const OFF_BY_ONE = "function solution(scores, least) {\n  return scores.filter((score) => score > least).length;\n}\n";
const GENERATOR = "def generate(random):\n    scores = [random.randint(1, 9) for _ in range(random.randint(1, 20))]\n    return [scores, random.randint(1, 9)]\n";

const listed = (page) => page.$$eval("#problems button", (buttons) => buttons.map((button) => button.value));

test("the list is searched by title, topic, number and address, and gives starter code and a link", () =>
  site.visit(async (page) => {
    await page.tap("#problem");
    assert.equal((await listed(page)).length, 49);
    assert.deepEqual(await offScreen(page, "#picker"), []);
    const address = "https://school.programmers.co.kr/learn/courses/30/lessons/12909";
    for (const query of ["올바른괄호", "12909", `${address}?language=python3`]) {
      await page.fill("#search", query);
      assert.deepEqual(await listed(page), ["12909", "custom"]);
    }
    await page.fill("#search", "heap");
    assert.deepEqual(await listed(page), ["42626", "42627", "42628", "custom"]);
    await page.keyboard.press("Escape");
    await page.keyboard.press("Escape");
    await pick(page, "괄호");
    assert.equal(await shownCode(page), "def solution(s):\n    answer = True\n    return answer\n");
    assert.equal(await page.getAttribute("#statement", "href"), address);
    await paste(page, "# 메모");
    await page.tap("#problem");
    assert.deepEqual(await page.$$eval("#problems button:has(.badge)", (buttons) => buttons.map((button) => button.value)), ["12909"]);
  }, PHONE));

test("pasted code finds its problem by its names, or by passing the examples", () =>
  site.visit(async (page) => {
    await paste(page, "function solution(participant, completion) {\n  return participant.find((name) => !completion.includes(name));\n}");
    assert.deepEqual(await shownSlot(page), ["42576", "javascript"]);
    assert.equal((await run(page)).verdict, "wrong-answer");
    assert.equal((await check(page, BALANCED)).verdict, "pass");
    assert.deepEqual(await shownSlot(page), ["12909", "javascript"]);
    await pick(page, "42576");
    assert.match(await shownCode(page), /participant\.find/);
  }));

test("in doubt the page asks, judges nothing, and remembers the answer", () =>
  site.visit(async (page) => {
    await paste(page, "function solution(s) {\n  return s.length % 2 === 0;\n}");
    assert.equal((await run(page)).verdict, "doubt");
    await page.getByRole("button", { name: "올바른 괄호" }).click();
    assert.equal((await outcome(page)).verdict, "wrong-answer");
    await page.reload();
    assert.equal((await run(page)).verdict, "wrong-answer");
    assert.equal((await check(page, "function solution(a, b, c, d, e, f, g) {}")).verdict, "doubt");
    assert.deepEqual(await page.locator("#candidates button").allInnerTexts(), ["Another problem"]);
  }));

test("code that is pasted after picking its problem is checked as that one, whatever its names", () =>
  site.visit(async (page) => {
    await pick(page, "기능개발");
    await paste(page, "function solution(p, s) {\n  return [p.length];\n}");
    assert.equal((await run(page)).verdict, "wrong-answer");
    assert.deepEqual(await shownSlot(page), ["42586", "javascript"]);
  }));

test("another problem is checked on its pasted table, then searched with a reference and a generator", () =>
  site.visit(async (page) => {
    const write = async (part, text) => {
      await choose(page, part);
      await pasteOver(page, text);
    };
    await pick(page, "no such title");
    await paste(page, "just some words");
    await write("code", OFF_BY_ONE);
    assert.equal((await run(page)).verdict, "refused");
    assert.equal(await shownCode(page), "just some words");
    await pasteOver(page, TABLE);
    assert.match((await run(page)).text, /examples only/);
    await page.click("#starter button");
    assert.match(await shownCode(page), /^def generate\(random\):[^]*scores = /);

    await write("reference", COUNT.replace(">=", "<"));
    await write("generator", GENERATOR);
    const wrongReference = await run(page);
    assert.deepEqual([wrongReference.verdict, /reference\.py/.test(wrongReference.text)], ["refused", true], wrongReference.text);
    await write("reference", COUNT);
    await write("generator", "def generate(random):\n    return [[], 1 // 0]\n");
    assert.match((await run(page)).text, /generator\.py[^]*ZeroDivisionError/);
    await write("generator", GENERATOR);
    await page.reload();
    const found = await run(page);
    assert.equal(found.verdict, "wrong-answer", found.text);
    assert.match(found.text, /\[1\], 1/);
    assert.doesNotMatch(found.text, /--[a-z]/);
  }));
