// A browser behind its own WebDriver server. Playwright drives only its own builds of Firefox and WebKit.

import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** It ends a test that has failed, and is far beyond what a loaded machine needs. */
const TIMEOUT = Number(process.env.TIMEOUT ?? 600_000);
const CONTROL = "\ue009";

export const BROWSERS = {
  Firefox: { driver: "geckodriver", capabilities: { "moz:firefoxOptions": { args: ["-headless"] } } },
  WebKit: { driver: "WebKitWebDriver", capabilities: {} },
};

async function freePort() {
  const server = net.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function until(isSo, what) {
  for (const start = Date.now(); Date.now() - start < TIMEOUT; await sleep(200)) {
    if (await isSo()) return;
  }
  throw new Error(`never came true: ${what}`);
}

export async function openBrowser({ driver, capabilities }) {
  const port = await freePort();
  const server = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  await once(server, "spawn");
  let address = `http://127.0.0.1:${port}`;
  const send = async (path, body, method = body ? "POST" : "GET") => {
    const { value } = await (await fetch(address + path, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  try {
    await until(() => send("/status").catch(() => false), `${driver} answers`);
    address += `/session/${(await send("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  } catch (error) {
    server.kill();
    throw error;
  }

  const evaluate = (action, ...args) => send("/execute/sync", { script: `return (${action})(...arguments)`, args });
  const act = (source) => send("/actions", { actions: [source] });
  const mouse = (...actions) => act({ type: "pointer", id: "mouse", actions });
  const moveTo = ([x, y]) => ({ type: "pointerMove", x: Math.round(x), y: Math.round(y) });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const control = (key) => {
    const strokes = [["keyDown", CONTROL], ["keyDown", key], ["keyUp", key], ["keyUp", CONTROL]];
    return act({ type: "key", id: "keyboard", actions: strokes.map(([type, value]) => ({ type, value })) });
  };
  const click = async (selector) => {
    const origin = await send("/element", { using: "css selector", value: selector });
    await send(`/element/${Object.values(origin)[0]}/click`, {});
  };
  await send("/window/rect", { width: 1280, height: 900 });
  return {
    evaluate,
    click,
    control,
    goto: (url) => send("/url", { url }),
    reload: () => send("/refresh", {}),
    waitFor: (action, ...args) => until(() => evaluate(action, ...args), `${action} of ${args}`),
    drag: (from, to) => mouse(moveTo(from), down, moveTo(to), up),
    screenshot: async () => Buffer.from(await send("/screenshot"), "base64"),
    /** Puts text on the clipboard with the keys, from a box that is there for the purpose. */
    async copy(text) {
      await evaluate((value) => document.body.appendChild(Object.assign(document.createElement("textarea"), { id: "source", value })).focus({ preventScroll: true }), text);
      await control("a");
      await control("c");
      await evaluate(() => document.querySelector("#source").remove());
    },
    async close() {
      await send("", undefined, "DELETE").finally(() => server.kill());
    },
  };
}
