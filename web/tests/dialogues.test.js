import assert from "node:assert/strict";
import { choose, onPage, press, say, settled, shows, type } from "./browser.js";

onPage("the race to 21 is won by moving to 1, 5, 9 and so on", async (page) => {
  await press(page, "[data-name=play]");
  await press(page, "button[value=hint]");
  await shows(page, ".hinted", /\+1/);
  await press(page, '.move[data-line="+2"]');
  await press(page, "button[value=undo]");
  for (let landmark = 1; landmark <= 21; landmark += 4) {
    const total = Number(await page.innerText(".size"));
    assert.equal(await page.locator(".stone").count(), total);
    await press(page, `.move[data-line="+${landmark - total}"]`);
  }
  await shows(page, ".player.active", /You\s*winner/);
  assert.equal(await page.locator("#log tbody tr").count(), 11);
});

onPage("two friends play Nim, with a button for each move", async (page) => {
  await choose(page, "#examples", "nim");
  await press(page, "[data-name=play]");
  await choose(page, "#opponent", "--friend");
  assert.equal(await page.locator(".move").count(), 5 + 3 + 1);
  await press(page, ".pile:nth-child(2) .move:has-text('-2')");
  assert.deepEqual(await page.locator(".size").allTextContents(), ["5", "1", "1"]);
});

onPage("a pile too large for JavaScript's numbers is shown exactly", async (page) => {
  await type(page, "textarea", "start 10^18 + 1\nmoves +1\ntarget = 10^18 + 3");
  await press(page, "[data-name=play]");
  await shows(page, ".size", /^1000000000000000001$/);
});

onPage("a puzzle is searched, marked and practised", async (page) => {
  await press(page, "[data-name=puzzles]");
  await page.click(".chip:has-text('The 24 game')");
  await page.fill("#numbers", "1, 3, 4, 6");
  await page.getByText("24 = 6 ÷ (1 − 3 ÷ 4)").waitFor();
  await press(page, "[data-name=mark]");
  await say(page, "24 = 6 * 4");
  await shows(page, "#puzzle-mark", /1 and 3/);
  await press(page, "[data-name=practise]");
  await say(page, "6/(1-3/4)");
  await shows(page, "#puzzle-practise", /You made every target/);
});

onPage("a trick reads the user's mind", async (page) => {
  await type(page, "textarea", "trick\npick n in 1..7\ncards 1, 2, 4\nexpect reveals n");
  await press(page, "[data-name=play]");
  for (const answer of ["No", "Yes", "Yes"]) await press(page, `.choice:visible:text-is("${answer}")`);
  await shows(page, "#play-talk .turn:last-child", /\b6\b/);
});

onPage("a quiz round is finished, and its XP outlasts a reload", async (page) => {
  // With the same seed, a second round asks what the first has given away.
  await page.addInitScript(() => {
    const { answers } = Object.assign(window, { answers: /** @type {unknown[]} */ ([]) });
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {{ words?: string[] }} */ work) {
      work.words?.push("--seed=1");
      if (work.words) this.addEventListener("message", ({ data }) => answers.push(data.reply?.facts.answer));
      post.call(this, work);
    };
  });
  const begin = async () => {
    await page.reload();
    await settled(page);
    await press(page, "[data-name=quiz]");
  };
  await begin();
  await press(page, ".chip:text-is('Races')");
  for (let question = 0; question < 5; question++) await press(page, ".choice:text-is('Skip')");
  assert.equal(await page.locator("#marks .loss").count(), 5);
  const answers = await page.evaluate(() => Reflect.get(window, "answers").filter(Boolean));

  await begin();
  await press(page, ".chip:text-is('Races')");
  for (const answer of answers) await say(page, answer);
  assert.equal(await page.locator("#marks .win").count(), 5);

  await begin();
  await shows(page, "#xp", /^150$/);
  await shows(page, "#accuracy", /Races\s+5 of 10 right/);
});
