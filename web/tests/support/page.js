// The built page, opened from its file, as a user has it.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

export const ADDRESS = new URL("../../../target/web/numgame.html", import.meta.url).href;

/** The page takes a second tap on the same spot within this time for part of the first. */
const DOUBLE_TAP_MS = 460;

export class Page {
  lastTap = { x: 0, y: 0, at: 0 };

  /** @param {import("./drivers.js").Driver} driver */
  constructor(driver) {
    this.driver = driver;
  }

  /**
   * Runs a function in the page, where `$` finds an element and `$$` all of them.
   * @template {unknown[]} Arguments @template Result
   * @param {(...values: Arguments) => Result} work @param {Arguments} values
   * @returns {Promise<Awaited<Result>>}
   */
  run(work, ...values) {
    const $$ = "(selector) => [...document.querySelectorAll(selector)]";
    const $ =
      "(selector) => document.querySelector(selector) ?? (() => { throw new Error('No ' + selector) })()";
    return this.driver.run(`(($, $$) => (${work})(...${JSON.stringify(values)}))(${$}, ${$$})`);
  }

  /** Loads the page afresh, as a reload does. */
  async visit(fragment = "") {
    await this.driver.goto("about:blank");
    await this.driver.goto(ADDRESS + fragment);
    await this.run(() => {
      const faults = Object.assign(window, { faults: /** @type {string[]} */ ([]) }).faults;
      console.error = (fault) => faults.push(String(fault));
      addEventListener("error", ({ message }) => faults.push(message));
      addEventListener("unhandledrejection", ({ reason }) => faults.push(String(reason)));
      addEventListener("securitypolicyviolation", ({ blockedURI }) => faults.push(blockedURI));
    });
    await this.settled();
  }

  /** Visits with only this in the browser's storage. @param {Record<string, unknown>} kept */
  async visitWith(kept) {
    if ((await this.driver.run("location.protocol")) !== "file:") await this.visit();
    await this.run((kept) => {
      localStorage.clear();
      sessionStorage.clear();
      for (const [key, value] of Object.entries(kept))
        localStorage.setItem(`numgame.${key}`, JSON.stringify(value));
    }, kept);
    await this.visit();
  }

  /** Waits until no work is running or about to, and fails if the page has met a fault. */
  async settled() {
    const faults = await this.run(async () => {
      const began = Date.now();
      for (let quiet = 0; quiet < 3;) {
        await new Promise((resolve) => setTimeout(resolve, 8));
        quiet = $$("main[aria-busy=false]").length > 0 ? quiet + 1 : 0;
        if (Date.now() - began > 90_000) return ["The page never came to rest."];
      }
      return Reflect.get(window, "faults");
    });
    assert.deepEqual(faults, []);
  }

  /** @param {string} selector */
  waitFor(selector) {
    return this.run(async (selector) => {
      for (let tries = 0; tries < 3000 && $$(selector).length === 0; tries++)
        await new Promise((go) => setTimeout(go, 10));
      $(selector);
    }, selector);
  }

  /** With the mouse, where the element is: whatever covers it gets the tap. @param {string} selector */
  async touch(selector, times = 1) {
    const { x, y } = await this.run((selector) => {
      const middle = () => {
        const { x, y, width, height } = $(selector).getBoundingClientRect();
        return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
      };
      const isReached = $(selector).contains(document.elementFromPoint(middle().x, middle().y));
      if (!isReached) $(selector).scrollIntoView({ block: "center", inline: "center" });
      return middle();
    }, selector);
    const isNear = Math.hypot(x - this.lastTap.x, y - this.lastTap.y) < 40;
    if (isNear) await sleep(Math.max(0, this.lastTap.at + DOUBLE_TAP_MS - Date.now()));
    await this.driver.tap(x, y, times);
    this.lastTap = { x, y, at: Date.now() };
  }

  /** @param {string[]} selectors */
  async tap(...selectors) {
    for (const selector of selectors) {
      await this.touch(selector);
      await this.settled();
    }
  }

  /** @param {Parameters<import("./drivers.js").Driver["press"]>[0][]} keys */
  async press(...keys) {
    for (const key of keys) {
      await this.driver.press(key);
      await this.settled();
    }
  }

  /** Puts a value into a box or a `select`, all at once. @param {string} selector @param {string} value */
  put(selector, value) {
    return this.run(
      (selector, value) => {
        $(selector).focus();
        $(selector).value = value;
        for (const kind of ["input", "change"]) $(selector).dispatchEvent(new Event(kind, { bubbles: true }));
      },
      selector,
      value,
    );
  }

  /** @param {string} selector @param {string} value */
  async fill(selector, value) {
    await this.put(selector, value);
    await this.settled();
  }

  /** Types a line into the box for answers, and sends it. @param {string} line */
  async enter(line) {
    await this.fill(".entry input", line);
    await this.press("Enter");
  }

  /** Chooses from a menu. @param {string} menu @param {string} name */
  choose(menu, name) {
    return this.tap(menu, `dialog [data-name="${name}"]`);
  }

  /** Hands a file to a button that asks for one. @param {string} button @param {string} name @param {Buffer} contents */
  async upload(button, name, contents) {
    const give = async (
      /** @type {string} */ input,
      /** @type {string} */ name,
      /** @type {number[]} */ bytes,
    ) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      $(input).files = transfer.files;
      $(input).dispatchEvent(new Event("change"));
      await new Promise((resolve) => setTimeout(resolve, 200));
    };
    await this.run(give, `${button}-file`, name, [...contents]);
    await this.settled();
  }

  /** The name and the text of the file that a button gives. @param {string} button */
  async download(button) {
    await this.run(() => {
      const address = URL.createObjectURL;
      URL.createObjectURL = (blob) => (Reflect.set(window, "blob", blob), address(blob));
      HTMLAnchorElement.prototype.click = function () {
        Reflect.set(window, "savedAs", this.download);
      };
    });
    await this.tap(button);
    return this.run(async () => ({
      name: Reflect.get(window, "savedAs"),
      text: await Reflect.get(window, "blob").text(),
    }));
  }

  /** @param {string} selector @returns {Promise<string[]>} */
  texts(selector) {
    return this.run((selector) => $$(selector).map((each) => each.textContent), selector);
  }

  /** @param {string} selector @returns {Promise<string>} */
  value(selector) {
    return this.run((selector) => $(selector).value, selector);
  }

  /** @param {string} selector */
  async count(selector) {
    return (await this.texts(selector)).length;
  }

  /** @param {string} selector @param {RegExp} words */
  async shows(selector, words) {
    assert.match(await this.run((selector) => $(selector).innerText, selector), words);
  }

  /** @param {string} selector @returns {Promise<number[][]>} */
  places(selector) {
    return this.run(
      (selector) =>
        $$(selector)
          .map((each) => each.getBoundingClientRect())
          .map(({ x, y }) => [x, y]),
      selector,
    );
  }

  /** Fails unless the start of each is in the window, with nothing over it. @param {string[]} selectors */
  async inView(...selectors) {
    const hidden = await this.run(
      (selectors) =>
        selectors.filter((selector) => {
          const { x, y, width, height } = $(selector).getBoundingClientRect();
          return !$(selector).contains(
            document.elementFromPoint(x + width / 2, y + Math.min(height / 2, 14)),
          );
        }),
      selectors,
    );
    assert.deepEqual(hidden, []);
  }

  /** @param {string} selector */
  async hasFocus(selector) {
    assert.ok(
      await this.run((selector) => document.activeElement?.matches(selector), selector),
      `${selector} has no focus`,
    );
  }
}
