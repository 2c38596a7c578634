import assert from "node:assert/strict";
import { choose, onPage, press, type } from "./browser.js";

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true };

/** @param {import("./browser.js").Page} page */
const overflow = (page) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

onPage(
  "no tab is wider than a phone",
  async (page) => {
    await choose(page, "#examples", "wythoff");
    for (const tab of ["table", "explain", "tree", "graph", "play", "puzzles", "tricks", "quiz"]) {
      await press(page, `[data-name=${tab}]`);
      assert.equal(await overflow(page), 0, tab);
    }
  },
  PHONE,
);

onPage(
  "the editor grows with long lines, so that its two layers stay together",
  async (page) => {
    await type(
      page,
      "textarea",
      `# ${"a long remark, ".repeat(30)}\nstart 0\n\n\tmoves ${"+1,".repeat(60)}+2\ntarget = 5\n`,
    );
    assert.equal(await page.locator("textarea").evaluate((area) => area.scrollHeight - area.clientHeight), 0);
  },
  PHONE,
);

onPage("the tabs are worked by the arrow keys", async (page) => {
  for (const key of ["Tab", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await page.isVisible("#quiz"), true);
});

onPage(
  "the theme follows the system until one is chosen",
  async (page) => {
    const scheme = () => page.evaluate(() => getComputedStyle(document.documentElement).colorScheme);
    assert.equal(await scheme(), "dark");
    await page.click("#theme");
    await page.reload();
    assert.equal(await scheme(), "light");
  },
  { colorScheme: "dark" },
);
