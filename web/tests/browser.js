// Opens the built page from its file, in the Chromium that is on the PATH or named by $CHROMIUM.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { after, test } from "node:test";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const ADDRESS = new URL("../../target/web/numgame.html", import.meta.url).href;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

/**
 * A test on a first visit. It fails if the page logs an error or asks for anything but itself.
 * @param {string} name
 * @param {(page: Page) => Promise<void>} visit
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export function onPage(name, visit, options = {}) {
  test(name, async () => {
    const context = await browser.newContext({ offline: true, ...options });
    const page = await context.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^(file|blob|data):/.test(request.url()) || faults.push(request.url()));
    try {
      await page.goto(ADDRESS);
      await settled(page);
      await visit(page);
      assert.deepEqual(faults, []);
    } finally {
      await context.close();
    }
  });
}

/** Waits until no work is running or about to. @param {Page} page */
export async function settled(page) {
  await page.locator("#loading, .waiting, .busy").first().waitFor({ state: "detached", timeout: 60_000 });
}

/** @param {Page} page @param {string} selector */
export async function press(page, selector) {
  await page.click(selector);
  await settled(page);
}

/** @param {Page} page @param {string} selector @param {string} text */
export async function type(page, selector, text) {
  await page.fill(selector, text);
  await settled(page);
}

/** Gives a line to the dialogue that is in view. @param {Page} page @param {string} line */
export async function say(page, line) {
  await page.fill(".reply input:visible", line);
  await page.keyboard.press("Enter");
  await settled(page);
}

/** @param {Page} page @param {string} selector @param {string} value */
export async function choose(page, selector, value) {
  await page.selectOption(selector, value);
  await settled(page);
}

/** @param {Page} page @param {string} selector @param {RegExp} words */
export async function shows(page, selector, words) {
  assert.match(await page.innerText(selector), words);
}
