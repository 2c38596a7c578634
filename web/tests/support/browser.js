// Runs tests in the browser that $TEST_BROWSER names: chromium, firefox or webkit.

import { after, test } from "node:test";
import { BROWSERS } from "./drivers.js";
import { Page } from "./page.js";

export const BROWSER = process.env.TEST_BROWSER ?? "chromium";

export const PHONE = { width: 390, height: 720 };
export const DESKTOP = { width: 1280, height: 800 };

const launch = BROWSERS[BROWSER];
if (!launch) throw new Error(`$TEST_BROWSER must be one of ${Object.keys(BROWSERS).join(", ")}.`);
export const browser = await launch();
after(() => browser.close());
const page = new Page(await browser.open());

/**
 * A test on a first visit, or on one with something in the browser's storage. Most are on a phone.
 * @param {string} name
 * @param {{ size?: typeof PHONE, text?: string, only?: string[] } & Record<string, unknown>} setting
 * `text` is that of the editor, `only` names browsers, and any other key is one of the storage.
 * @param {(page: Page) => Promise<unknown>} visit
 */
export function onPage(name, { size = PHONE, text, only = [BROWSER], ...kept }, visit) {
  test(name, { skip: !only.includes(BROWSER) }, async () => {
    await page.driver.resize(size.width, size.height);
    await page.visitWith({ ...kept, ...(text && { draft: { text, original: "" } }) });
    await visit(page);
  });
}
