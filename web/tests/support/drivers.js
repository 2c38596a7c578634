// The few things that the tests ask of a browser, done for each browser that they run in.

import { execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";

/**
 * @typedef {object} Driver One window.
 * @property {(address: string) => Promise<unknown>} goto
 * @property {(script: string) => Promise<any>} run Gives the value of an expression, once it has settled.
 * @property {(x: number, y: number, times: number) => Promise<unknown>} tap
 * @property {(key: "Enter" | "Tab" | "ArrowLeft" | "ArrowRight" | "ArrowDown" | "Backspace") => Promise<unknown>} press
 * @property {(text: string) => Promise<unknown>} type
 * @property {(width: number, height: number) => Promise<unknown>} resize
 * @property {import("puppeteer-core").Page} [puppet] For what only some browsers can be made to do.
 *
 * @typedef {{ open: () => Promise<Driver & { close: () => Promise<unknown> }>, close: () => Promise<unknown> }} Browser
 */

/** @param {string} variable @param {string} names */
function program(variable, names) {
  const search = `for name in ${names}; do command -v $name && break; done`;
  return process.env[variable] ?? execSync(search, { encoding: "utf8" }).trim();
}

/** @type {Record<string, () => Promise<Browser>>} */
export const BROWSERS = {
  chromium: () =>
    puppeteered({
      executablePath: program("CHROMIUM", "chromium chromium-browser google-chrome"),
      // Chromium has no sandbox for root.
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--lang=en",
        ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
      ],
    }),
  firefox: () =>
    puppeteered({
      browser: "firefox",
      executablePath: program("FIREFOX", "firefox-esr firefox"),
      // Optimising the whole library again at every visit would take longer than the tests.
      extraPrefsFirefox: { "javascript.options.wasm_optimizingjit": false },
    }),
  webkit,
};

/** @param {import("puppeteer-core").LaunchOptions} options @returns {Promise<Browser>} */
async function puppeteered(options) {
  const browser = await puppeteer.launch(options);
  return {
    async open() {
      const page = await browser.newPage();
      return {
        puppet: page,
        goto: (address) => page.goto(address, { timeout: 120_000 }),
        run: (script) => page.evaluate(script),
        tap: (x, y, count) => page.mouse.click(x, y, { count }),
        press: (key) => page.keyboard.press(key),
        type: (text) => page.keyboard.type(text),
        resize: (width, height) => page.setViewport({ width, height }),
        close: () => page.close(),
      };
    },
    close: () => browser.close(),
  };
}

const KEYS = {
  Backspace: "\uE003",
  Tab: "\uE004",
  Enter: "\uE007",
  ArrowLeft: "\uE012",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/** WebKit speaks only classic WebDriver, and needs a display. @returns {Promise<Browser>} */
async function webkit() {
  const port = await freePort();
  const words = [
    "-a",
    "-s",
    "-screen 0 1400x1000x24",
    program("WEBKIT_DRIVER", "WebKitWebDriver"),
    `--port=${port}`,
  ];
  // With no graphics card, drawing through one is very slow.
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const server = spawn("xvfb-run", words, { env, stdio: "ignore", detached: true });
  server.unref();
  // The display and the browser must not outlive the tests, however those end.
  process.on("exit", () => process.kill(-Number(server.pid)));
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));
  /** @param {string} path @param {object} body @returns {Promise<any>} */
  const call = async (path, body = {}, method = "POST") => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, {
      method,
      body: JSON.stringify(body),
    });
    const { value } = /** @type {{ value: any }} */ (await response.json());
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  const isReady = () => fetch(`http://127.0.0.1:${port}/status`).then(Boolean, () => false);
  for (let tries = 0; tries < 200 && !(await isReady()); tries++) await sleep(100);
  const { sessionId } = await call("", { capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } } });

  let current = "";
  return {
    async open() {
      const { handle } = await call(`/${sessionId}/window/new`, { type: "window" });
      /** @param {string} path @param {object} body */
      const ask = async (path, body = {}, method = "POST") => {
        if (current !== handle) await call(`/${sessionId}/window`, { handle: (current = handle) });
        return call(`/${sessionId}/${path}`, body, method);
      };
      const run = (/** @type {string} */ script) =>
        ask("execute/sync", { script: `return ${script}`, args: [] });
      /** @param {string} type @param {object[]} actions */
      const act = (type, actions) => ask("actions", { actions: [{ type, id: type, actions }] });
      const type = (/** @type {string} */ text) =>
        act(
          "key",
          [...text].flatMap((value) => [
            { type: "keyDown", value },
            { type: "keyUp", value },
          ]),
        );
      const click = [
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return {
        goto: (url) => ask("url", { url }),
        run,
        tap: (x, y, times) =>
          act("pointer", [{ type: "pointerMove", x, y }, ...Array(times).fill(click).flat()]),
        press: (key) => type(KEYS[key]),
        type,
        async resize(width, height) {
          const [inner, outer] = await run("[innerHeight, outerHeight]");
          await ask("window/rect", { width, height: height + outer - inner });
        },
        close: () => ask("window", {}, "DELETE"),
      };
    },
    close: () => call(`/${sessionId}`, {}, "DELETE"),
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}
