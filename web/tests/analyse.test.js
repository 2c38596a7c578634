import assert from "node:assert/strict";
import { DESKTOP, onPage } from "./support/browser.js";

/** It would end at an odd perfect number. */
const ENDLESS = "start 2\nmoves +1, +2\nwin if odd(total) and sum(divisors(total)) = 2 × total\n";
const LOSING = ".cell.loss .name";

onPage("the table follows the text, and so does the form", {}, async (page) => {
  assert.deepEqual(await page.texts(LOSING), ["1", "5", "9", "13", "17"]);
  await page.fill("textarea", "start 0\nmoves +1..4\ntarget >= 20");
  assert.deepEqual(await page.texts(LOSING), ["0", "5", "10", "15"]);
  await page.shows("#verdict", /Second wins in 4/);
  await page.inView("#start", "#editor", "#verdict strong");
  assert.deepEqual([await page.value("#moves"), await page.value("#target-sign")], ["+1..4", "≥"]);
});

onPage(
  "claims are ticked or refuted, but the form drops those that the user never wrote",
  {},
  async (page) => {
    assert.equal(await page.count(".claim.holds"), 5);
    await page.fill("textarea", `${await page.value("textarea")}last move loses\nexpect plies > 1\n`);
    assert.deepEqual(await page.texts(LOSING), ["0", "4", "8", "12", "16", "20"]);
    assert.deepEqual([await page.count(".claim.refuted"), await page.count(".line.refuted")], [5, 5]);

    await page.fill("#target", "30");
    await page.fill("#ending", "");
    const { name, text } = await page.download("#download");
    assert.deepEqual(
      [name, text],
      ["mine.game", "start 0\nmoves +1, +2, +3\ntarget = 30\n\nexpect plies > 1\n"],
    );
    assert.equal(await page.run(() => document.title), "numgame");
  },
);

onPage(
  "typing in a field leaves no junk, and emptying one loses nothing",
  { text: "start 0 # here\nmoves +2\ntarget ≥ 9\n" },
  async (page) => {
    await page.fill("#moves", "");
    await page.driver.type("+1 # one");
    await page.fill("#start", "");
    await page.shows(".copy", /^# here/);
    await page.driver.type("5");
    await page.put("#target", "");
    await page.driver.type("12");
    await page.settled();
    assert.equal(await page.value("textarea"), "start 5 # here\nmoves +1 # one\ntarget ≥ 12\n");
  },
);

onPage(
  "an error is marked in its place, in view",
  { text: 'game "Петя 🎲"\nstart 0\nmoves +1, ×2+1\ntarget ≥ 9' },
  async (page) => {
    assert.equal((await page.texts(".marked-error")).join(""), "×2+1");
    await page.shows("#diagnostics", /Error\s*line 3/);
    await page.inView(".diagnostic");
    assert.equal(await page.count("#views"), 0);
    await page.tap("#diagnostics .link");
    await page.driver.type("x2");
    await page.settled();
    assert.equal(await page.count(".diagnostic, .marked-error"), 0);
  },
);

onPage("a fix is taken with one tap", { text: "start 0\nmovs +1..3\ntarget = 21\n" }, async (page) => {
  await page.inView(".fix");
  await page.tap(".fix");
  assert.equal(await page.value("textarea"), "start 0\nmoves +1..3\ntarget = 21\n");
  await page.shows("#verdict", /First wins in 6/);
});

onPage("a position shows its reason and its moves, and the table stays where it is", {}, async (page) => {
  await page.run(() => $(".cell").scrollIntoView({ block: "start" }));
  await page.run(() => $(".cell").focus());
  const before = await page.places(".cell");
  await page.press("ArrowRight", "ArrowRight", "Enter");
  // Firefox may round the scroll by a pixel when the focus moves.
  const after = (await page.places(".cell")).flat();
  assert.equal(after.length, before.flat().length);
  assert.ok(before.flat().every((place, index) => Math.abs(place - Number(after[index])) < 2));
  await page.shows("#position h2", /^2 W5/);
  await page.inView("#position .report", ".cell[aria-pressed=true]");
  assert.equal(await page.count(".options li"), 3);
  await page.shows(".options .best", /\+3 → 5 L4/);
  await page.tap("#view-tree");
  assert.equal(await page.count("#tree svg"), 1);
  await page.tap("#view-explain");
  await page.shows("#explain", /mod 4/);
});

onPage(
  "a slower win is not the best, and a finished position has no winner",
  { text: "start 6\nmoves +1, (×2 if even(pile))\ntarget ≥ 12" },
  async (page) => {
    await page.tap('.cell[title^="6:"]');
    assert.deepEqual(await page.texts(".options .best code"), ["×2"]);
    assert.deepEqual(await page.texts(".options .slower code"), ["+1"]);
    await page.tap("#position .close", '.cell[title^="12:"]', "#view-tree");
    await page.shows("#tree", /the game is over/);
    assert.equal(await page.count("#tree svg"), 0);
  },
);

onPage("two piles make a grid: Wythoff's losing pairs", {}, async (page) => {
  await page.choose("#examples", "wythoff");
  const pairs = await page.run(() => $$(".as-grid .loss").map(({ title }) => title.split(":")[0]));
  assert.deepEqual(pairs.slice(0, 5), ["(1, 2)", "(2, 1)", "(3, 5)", "(4, 7)", "(5, 3)"]);
});

onPage(
  "a family of two names is a grid, and the table can show Grundy values",
  { text: "vary A, B in 1..3\nstart A, B\nmoves -any" },
  async (page) => {
    assert.deepEqual(await page.run(() => $$(".as-grid .loss").map(({ title }) => title.split(":")[0])), [
      "A = 1, B = 1",
      "A = 2, B = 2",
      "A = 3, B = 3",
    ]);
    await page.tap("#grundy");
    // In Nim it is the exclusive or of the piles.
    assert.equal((await page.texts(".grundy")).join(""), "032301210");
  },
);

onPage("a bad window keeps the table", { text: "start 0\nmoves +1, +2\ntarget = 3000" }, async (page) => {
  const cells = await page.texts(".cell .name");
  await page.enter("from here");
  assert.deepEqual(await page.texts(".cell .name"), cells);
  await page.shows("#window .bad", /100\.\.140/);
  await page.enter("1500..1505");
  assert.deepEqual(await page.texts(LOSING), ["1500", "1503"]);
});

onPage("a pick changes no answer, and does not outlive its text", { size: DESKTOP }, async (page) => {
  await page.choose("#examples", "exam-two-piles");
  await page.fill(".picks input", "31");
  assert.deepEqual(await page.texts("#verdict .answer strong"), ["18", "31, 34", "30"]);
  await page.shows("#member", /\(7, 31\).* winning position/);
  await page.fill("textarea", (await page.value("textarea")).replace("77", "78"));
  assert.equal(await page.value(".picks input"), "");
  await page.tap("#view-tree");
  assert.equal(await page.count("#tree svg"), 1);
});

onPage("an endless solve can be stopped, and neither the text nor the focus is lost", {}, async (page) => {
  await page.put("textarea", ENDLESS);
  await page.waitFor(".stop");
  await page.inView(".stop");
  await page.driver.press("Tab");
  await page.run(() => $(".stop").focus());
  await page.press("Enter");
  await page.shows("#verdict", /You stopped/);
  await page.hasFocus("main, .again");
  assert.equal(await page.value("textarea"), ENDLESS);
  await page.touch("#verdict .again");
  await page.waitFor(".stop");
  await page.fill("textarea", "start 0\nmoves +1\ntarget = 3");
  await page.shows("#verdict", /First wins in 2/);
});

onPage("a worker that breaks is replaced, and nothing is lost", {}, async (page) => {
  const text = "start 0\nmoves +1\ntarget = 3";
  await page.run(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function () {
      Worker.prototype.postMessage = post;
      post.call(this, { request: "what JSON cannot hold", size: 1n });
    };
  });
  await page.fill("textarea", text);
  await page.shows("#verdict", /broke off/);
  assert.equal(await page.value("textarea"), text);
  await page.fill("#target", "4");
  await page.shows("#verdict", /Second wins in 2/);
});
