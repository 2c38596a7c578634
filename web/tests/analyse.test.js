import assert from "node:assert/strict";
import { choose, onPage, press, settled, shows, type } from "./browser.js";

/** It would end at an odd perfect number. */
const ENDLESS = "start 2\nmoves +1, +2\nwin if odd(total) and sum(divisors(total)) = 2 × total\n";

/** @param {import("./browser.js").Page} page */
const losing = (page) => page.locator(".cell.loss .name").allTextContents();

onPage("the table follows the text, and so does the form", async (page) => {
  assert.deepEqual(await losing(page), ["1", "5", "9", "13", "17"]);
  await type(page, "textarea", "start 0\nmoves +1..4\ntarget >= 20");
  assert.deepEqual(await losing(page), ["0", "5", "10", "15"]);
  await shows(page, "#verdict", /Second wins in 4/);
  assert.equal(await page.inputValue("#moves"), "+1..4");
  assert.equal(await page.inputValue("#target-sign"), "≥");
});

onPage("the form writes into the text, and claims are ticked or refuted", async (page) => {
  assert.equal(await page.locator(".claim.holds").count(), 5);
  await choose(page, "#ending", "loses");
  assert.match(await page.inputValue("textarea"), /\ntarget = 21\nlast move loses\n/);
  assert.deepEqual(await losing(page), ["0", "4", "8", "12", "16", "20"]);
  assert.equal(await page.locator(".claim.refuted").count(), 5);
  assert.equal(await page.locator(".line.refuted").count(), 5);
});

onPage("a field can be emptied and typed into, key by key", async (page) => {
  await type(page, "textarea", "start 0\nmoves +1\ntarget = 9\n");
  await page.fill("#moves", "");
  await page.locator("#moves").pressSequentially("+1, +2");
  assert.equal(await page.inputValue("textarea"), "start 0\nmoves +1, +2\ntarget = 9\n");
});

onPage("an error is marked in its place", async (page) => {
  await type(page, "textarea", 'game "Петя 🎲"\nstart 0\nmoves +1, ×2+1\ntarget ≥ 9');
  assert.equal((await page.locator(".marked-error").allTextContents()).join(""), "×2+1");
  await shows(page, "#problems", /Error\s*line 3/);
  assert.equal(await page.isVisible("#views"), false);
  await page.click("#problems button");
  await page.keyboard.type("×2");
  await settled(page);
  assert.equal(await page.locator(".problem, .marked-error").count(), 0);
});

onPage("a position shows its moves, and the explanation and the tree are a click away", async (page) => {
  await press(page, "[data-name=explain]");
  await shows(page, "#view-explain", /mod 4/);
  await press(page, "[data-name=table]");
  await page.focus(".cell");
  for (const key of ["ArrowRight", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await settled(page);
  await shows(page, "#position h3", /^2 W5/);
  assert.equal(await page.locator(".options li").count(), 3);
  await shows(page, ".options .best", /\+3 → 5 L4/);
  await press(page, "[data-name=tree]");
  assert.equal(await page.isVisible("#view-tree svg"), true);
});

onPage("two piles make a grid: Wythoff's losing pairs", async (page) => {
  await choose(page, "#examples", "wythoff");
  const titles = await page
    .locator(".as-grid .loss")
    .evaluateAll((all) => all.map((cell) => cell.getAttribute("title") ?? ""));
  const pairs = titles.slice(0, 5).map((title) => title.split(":")[0]);
  assert.deepEqual(pairs, ["(1, 2)", "(2, 1)", "(3, 5)", "(4, 7)", "(5, 3)"]);
});

onPage("an exam task is answered, and one of its games can be picked", async (page) => {
  await choose(page, "#examples", "exam-two-piles");
  assert.deepEqual(await page.locator("#verdict .answer strong").allTextContents(), ["18", "31, 34", "30"]);
  await press(page, "[data-name=tree]");
  await shows(page, "#view-tree", /family/);
  await type(page, "#analyse .member input", "31");
  await shows(page, "#verdict", /Petya wins in 2/);
  assert.equal(await page.isVisible("#view-tree svg"), true);
});

onPage("an endless solve can be stopped, and nothing is lost", async (page) => {
  await page.fill("textarea", ENDLESS);
  await page.getByText(/Working: [\d,]+ positions/).waitFor();
  await press(page, "#verdict .stop");
  await shows(page, "#verdict", /You stopped/);
  assert.equal(await page.inputValue("textarea"), ENDLESS);
  await page.click("#verdict .again");
  await page.locator("#verdict .stop").waitFor();
  await type(page, "textarea", "start 0\nmoves +1\ntarget = 3");
  await shows(page, "#verdict", /First wins in 2/);
});

onPage("a worker that breaks is replaced, and nothing is lost", async (page) => {
  const text = "start 0\nmoves +1\ntarget = 3";
  await page.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = post;
      post.call(this, { do: "what JSON cannot hold", size: 1n });
    };
  });
  await type(page, "textarea", text);
  await shows(page, "#verdict", /broke off/);
  assert.equal(await page.inputValue("textarea"), text);
  await type(page, "#target", "4");
  await shows(page, "#verdict", /Second wins in 2/);
});
