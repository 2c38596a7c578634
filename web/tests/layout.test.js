import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { DESKTOP, onPage, PHONE } from "./support/browser.js";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Taps that lead through every tab, and its views. */
const TOUR = [
  [".cell"],
  ["#position .close", "#view-explain"],
  ["#view-tree"],
  ["#examples"],
  ["dialog .close", "#tabs-play", ".move", "#hint"],
  ["#resign"],
  ["#tabs-puzzles", "#hint"],
  ["#puzzle-search"],
  ["#tabs-tricks"],
  ["#tabs-quiz"],
  ["#topic-nim", "#skip"],
  ["#tabs-teacher"],
  ["#to-variants", "#make-variants"],
  ["#step-marking"],
  ["#step-program"],
  ["#step-class"],
];

/** @param {import("./support/page.js").Page} page @param {(stop: string) => Promise<void>} look */
async function tour(page, look) {
  for (const taps of TOUR) {
    await page.tap(...taps);
    await look(String(taps));
  }
}

for (const [theme, size] of Object.entries({ light: PHONE, dark: DESKTOP })) {
  onPage(
    `axe-core finds no serious fault on any tab, in the ${theme} theme`,
    { theme, size, only: ["chromium"] },
    async (page) => {
      await page.driver.run(AXE);
      await tour(page, async (stop) => {
        /** @type {import("axe-core").Result[]} */
        const faults = await page.run(
          async () => (await Reflect.get(window, "axe").run({ resultTypes: ["violations"] })).violations,
        );
        const serious = faults.filter(({ impact }) => impact === "serious" || impact === "critical");
        assert.deepEqual(
          serious.map(({ id, nodes }) => `${stop}: ${id} at ${nodes[0]?.html}`),
          [],
        );
      });
    },
  );
}

onPage(
  "in Russian at 320 px no tab is too wide, or has English or a flag in it",
  { language: "ru", size: { width: 320, height: 640 } },
  async (page) => {
    const overflow = (/** @type {string} */ selector) => $(selector).scrollWidth - $(selector).clientWidth;
    assert.equal(await page.run(overflow, "#examples span"), 0);
    await tour(page, async (stop) => {
      assert.deepEqual(
        [stop, await page.run(overflow, "html"), await page.run(overflow, "#tabs")],
        [stop, 0, 0],
      );
      const prose = await page.run(() => {
        const copy = document.body.cloneNode(true);
        for (const code of /** @type {Element} */ (copy).querySelectorAll(
          "code, pre, script, noscript, #editor, h1",
        ))
          code.remove();
        return String(copy.textContent);
      });
      assert.equal(/.{0,30}([a-z]{2,} [a-z]{2,} |--[a-z]|[│╭├]).{0,30}/i.exec(prose)?.[0], undefined, stop);
    });
  },
);

onPage(
  "the page follows the browser's language and theme until others are chosen",
  { only: ["chromium"] },
  async (page) => {
    const puppet = /** @type {import("puppeteer-core").Page} */ (page.driver.puppet);
    const look = () =>
      page.run(() => [document.documentElement.lang, getComputedStyle(document.documentElement).colorScheme]);
    const script = await puppet.evaluateOnNewDocument(() =>
      Object.defineProperty(navigator, "languages", { value: ["kk", "ru-KZ", "en"] }),
    );
    await puppet.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
    try {
      await page.visit();
      assert.deepEqual(await look(), ["ru", "dark"]);
      await page.tap("#language", "#theme");
      await page.run(() => sessionStorage.clear());
      await page.visit();
      assert.deepEqual(await look(), ["en", "light"]);
    } finally {
      await puppet.removeScriptToEvaluateOnNewDocument(script.identifier);
      await puppet.emulateMediaFeatures([]);
    }
  },
);

onPage(
  "a picture follows the dark theme, and printing is black on white",
  { theme: "dark", view: "graph", only: ["chromium"] },
  async (page) => {
    const look = () =>
      page.run(() => [
        getComputedStyle($(".picture .fill-paper")).fill,
        getComputedStyle(document.body).color,
      ]);
    assert.equal((await look())[0], await page.run(() => getComputedStyle($("#views")).backgroundColor));
    await page.driver.puppet?.emulateMediaType("print");
    const printed = await look();
    await page.driver.puppet?.emulateMediaType();
    assert.deepEqual(printed, ["rgb(255, 255, 255)", "rgb(0, 0, 0)"]);
  },
);

const LONG = `# ${"a long remark, ".repeat(30)}\nstart 0\n\n\tmoves ${"+1,".repeat(60)}+2\ntarget = 5\n`;

onPage(
  "the editor grows with long lines, so that its two layers stay together",
  { text: LONG },
  async (page) => {
    assert.ok((await page.run(() => $("textarea").scrollHeight - $("textarea").clientHeight)) <= 1);
  },
);

onPage("the arrow keys work the tabs, and reach an example", {}, async (page) => {
  await page.run(() => $("#examples").focus());
  await page.press("ArrowDown", "ArrowDown");
  assert.match(await page.value("textarea"), /Race to 21/);
  await page.press("Enter");
  assert.match(await page.value("textarea"), /= 99/);
  await page.hasFocus("#examples");
  await page.run(() => $("#tabs-analyse").focus());
  await page.press("ArrowRight");
  await page.visit();
  assert.equal(await page.count("#play .stage"), 1);
});
