import assert from "node:assert/strict";
import { onPage } from "./support/browser.js";

const tab = "puzzles";

onPage(
  "Puzzles opens on practice, where a typo stays in the box and a tick drops nothing",
  { tab },
  async (page) => {
    await page.shows(".make", /Make\s+0/);
    await page.enter("44 - 44");
    await page.enter("44 /* 44");
    assert.equal(await page.value(".entry input"), "44 /* 44");
    await page.tap("#hint");
    await page.inView(".rules", ".make", ".hint", ".entry input");
    await page.tap("#allow-recurring");
    await page.visit();
    await page.shows(".make", /Make\s+1\s+Made so far: 1/);
    for (const key of [1, 1, 5, 1, 1]) await page.touch(`.keys button:nth-child(${key})`);
    await page.tap(".entry .primary");
    await page.shows(".verdict", /Right! 1 = 44 ÷ 44/);
  },
);

onPage("an answer is marked against the target", { tab, "puzzle.view": "mark" }, async (page) => {
  await page.choose("#puzzle-examples", "make24");
  await page.enter("3+3+8+8");
  await page.shows("#mark", /It equals 22, not 24/);
  assert.equal(await page.count("#mark .good"), 0);
  await page.inView("#mark .bad");
  await page.enter("8/(3-8/3)");
  assert.equal(await page.count("#mark .good"), 1);
});

onPage("numbers and targets are read as pupils type them", { tab, "puzzle.view": "search" }, async (page) => {
  await page.choose("#puzzle-examples", "make24");
  await page.fill("#numbers", "1 3 4 6");
  await page.shows("#search", /24 = 6 ÷ \(1 − 3 ÷ 4\)/);
  await page.fill("#targets", "0-20");
  await page.shows("#search", /\b19 = /);
  await page.fill("#numbers", "2012");
  await page.tap(".fix");
  assert.equal(await page.value("#numbers"), "digits 2012");
});

onPage("Countdown deals one target at a time", { tab }, async (page) => {
  await page.choose("#puzzle-examples", "countdown");
  const first = await page.texts(".size");
  assert.match(String(first), /^\d{3}$/);
  await page.tap("#skip");
  assert.notDeepEqual(await page.texts(".size"), first);
});

onPage("what is special about a number", { tab, "puzzle.view": "special" }, async (page) => {
  await page.enter("6");
  await page.shows("#special", /perfect/);
  await page.enter("six");
  await page.shows("#special .bad", /whole number/);
});

onPage(
  "a trick in the editor reads the user's mind",
  { tab: "play", text: "trick\npick n in 1..7\ncards 1, 2, 4\nexpect reveals n" },
  async (page) => {
    await page.tap(".choice:nth-child(2)", ".choice:nth-child(1)");
    await page.visit();
    await page.tap(".choice:nth-child(1)");
    await page.shows(".latest", /\b6\b/);
    await page.tap("#secret");
    assert.equal(await page.count(".scene .outcome .report"), 1);
  },
);

onPage("Enter goes on with a trick that has just been chosen", { tab: "tricks" }, async (page) => {
  await page.choose("#trick", "kangaroo");
  await page.press("Enter");
  await page.shows(".latest", /starts an animal/);
  await page.press("Enter");
  await page.shows(".latest", /kangaroo/);
});
