import assert from "node:assert/strict";
import { onPage } from "./support/browser.js";

const tab = "play";
const move = (/** @type {string} */ label) => `.move[data-move="${label}"]`;

onPage("the race to 21 is won by moving to 1, 5, 9 and so on, and no button moves", { tab }, async (page) => {
  const buttons = await page.places(".move, .controls button");
  await page.tap("#hint");
  assert.deepEqual(await page.texts(".hinted b"), ["+1"]);
  await page.tap(move("+2"), "#undo");
  for (let landmark = 1; landmark <= 21; landmark += 4) {
    assert.deepEqual(await page.places(".move, .controls button"), buttons);
    await page.inView(".rules", ".race", ".verdict", "#resign");
    await page.tap(move(`+${landmark - Number(await page.texts(".size"))}`));
  }
  await page.shows(".player.active", /You\s*winner/);
  assert.deepEqual([await page.count(".step.side-0"), await page.count(".step.side-1")], [6, 5]);
  assert.equal(await page.count("#log tbody tr"), 11);
});

onPage("a double tap is one move, and resigning can be undone", { tab }, async (page) => {
  await page.touch(move("+1"), 1);
  await page.settled();
  // The second tap comes after the computer has replied, unless the machine is too slow for that.
  const isInTime = Date.now() - page.lastTap.at < 200;
  if (isInTime) await page.driver.tap(page.lastTap.x, page.lastTap.y, 1);
  await page.settled();
  assert.equal(await page.count("#log tbody tr"), 2);
  await page.touch("#resign", 2);
  await page.settled();
  await page.shows(".verdict", /You resign/);
  await page.tap("#undo");
  assert.deepEqual([await page.count("#log tbody tr"), await page.count(".move")], [2, 3]);
});

onPage(
  "after the game a strip marks the slip, and leads back to it",
  { tab, text: "start 14\nmoves +1..3\ntarget = 21" },
  async (page) => {
    await page.tap(move("+1"), move("+2"));
    assert.deepEqual(
      await page.run(() => $$(".strip button").map(({ className }) => className.replace("lead", "").trim())),
      ["side-1 slip", "side-1", "side-1", "side-1"],
    );
    await page.inView(".strip", ".verdict");
    await page.tap(".slip");
    assert.deepEqual(await page.texts(".size"), ["14"]);
    await page.tap(move("+3"));
    await page.tap(move(`+${21 - Number(await page.texts(".size"))}`));
    await page.shows(".verdict", /You win/);
  },
);

onPage(
  "a lost game has no starred move, and offers to let the computer begin",
  { tab, text: "start 0\nmoves +1..3\ntarget = 8" },
  async (page) => {
    await page.tap("#hint");
    await page.shows(".verdict", /Every move loses/);
    assert.equal(await page.count(".hinted"), 0);
    await page.tap("#swap");
    await page.shows(".verdict", /The computer plays \+/);
    assert.equal(await page.count("#swap"), 0);
  },
);

onPage(
  "a game outlasts a reload, another opponent, another language and a change to its text",
  { tab, opponent: "easy" },
  async (page) => {
    await page.tap(move("+1"), move("+2"));
    const log = () => page.texts("#log td:nth-child(n + 3)");
    const played = await log();
    await page.visit();
    await page.fill("#opponent", "friend");
    await page.tap("#language");
    await page.shows(".players", /Первый\s+Второй/);
    await page.tap("#tabs-analyse");
    await page.fill("#target", "30");
    await page.tap("#tabs-play");
    assert.deepEqual(await log(), played);
    await page.tap("#renew");
    assert.deepEqual([await log(), await page.texts(".goal")], [[], ["30"]]);
  },
);

onPage(
  "two friends play Nim, with a whole button for each move",
  { tab, opponent: "friend" },
  async (page) => {
    await page.choose("#examples", "nim");
    assert.equal(await page.count(".move"), 5 + 3 + 1);
    await page.inView(`.pile:nth-child(1) ${move("-5")}`, `.pile:nth-child(3) ${move("-1")}`);
    await page.tap(`.pile:nth-child(2) ${move("-2")}`);
    assert.deepEqual(await page.texts(".size"), ["5", "1", "1"]);
  },
);

onPage(
  "cards are taken by tapping them, and what is used up is shown",
  { tab, opponent: "friend" },
  async (page) => {
    await page.choose("#examples", "cards");
    assert.deepEqual([await page.texts("button.card-face"), await page.count(".move")], [["1", "6"], 0]);
    await page.tap("button.card-face:last-child");
    assert.deepEqual([await page.texts(".taken"), await page.texts(".score")], [["6"], ["6", "0"]]);
    await page.choose("#examples", "thirty-one");
    await page.tap(move("+6"), move("+6"), move("+6"), move("+6"));
    assert.deepEqual(await page.texts(".move[aria-disabled=true] b"), ["+6"]);
    await page.shows(move("+5"), /4 left/);
  },
);

onPage(
  "the author's own rules stand in place of restated ones",
  { tab, text: 'rules "Eat a sweet or two."\nstart 7\nmoves -1, -2' },
  async (page) => {
    await page.shows(".rules", /^Eat a sweet or two\.\s*$/);
  },
);

onPage(
  "a hint far down a long list of moves is brought into view",
  { tab, text: "start 40, 45\nmoves -any" },
  async (page) => {
    await page.tap("#hint");
    assert.deepEqual(await page.texts(".hinted b"), ["-5"]);
    await page.inView(".hinted", ".rules", ".verdict");
  },
);

onPage("a family starts with a member chosen", { tab }, async (page) => {
  await page.choose("#examples", "exam-two-piles");
  assert.deepEqual([await page.texts(".size"), await page.count(".diagnostic")], [["7", "1"], 0]);
  await page.fill(".picks input", "31");
  await page.tap("#language");
  assert.deepEqual(await page.texts(".size"), ["7", "31"]);
});

onPage(
  "a pile too large for JavaScript's numbers is shown exactly",
  { tab, text: "start 10^18 + 1\nmoves +1\ntarget = 10^18 + 3" },
  async (page) => {
    await page.shows(".size", /^1000000000000000001$/);
  },
);

onPage(
  "a game is played by keyboard, and the focus is never dropped",
  { tab, text: "start 0\nmoves +1, +2\ntarget = 4" },
  async (page) => {
    await page.press("Tab");
    await page.run(() => $("#resign").focus());
    await page.press("Enter");
    await page.hasFocus("#again");
    await page.press("Enter");
    await page.run(() => $(".move").focus());
    await page.press("Enter");
    await page.run(() => $$(".move")[3 - Number($(".size").textContent)].focus());
    await page.press("Enter");
    await page.shows(".verdict", /You win/);
    await page.hasFocus("#again");
  },
);
