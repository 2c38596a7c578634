import assert from "node:assert/strict";
import { onPage } from "./support/browser.js";

const tab = "quiz";
const PROGRESS = JSON.stringify({ version: 1, xp: 90, topics: { race: { asked: 4, right: 3 } } });

/** A round that is the same each time. @param {string} topic */
const round = (topic) => ({
  subject: { words: ["quiz", `--topic=${topic}`] },
  flags: ["--seed=1"],
  lines: [],
});

/** Skips so many questions, and gives their answers. @param {import("./support/page.js").Page} page @returns {Promise<string[]>} */
async function giveAway(page, questions = 5) {
  await page.run(() => {
    const { answers } = Object.assign(window, { answers: /** @type {unknown[]} */ ([]) });
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (/** @type {unknown} */ letter) {
      this.addEventListener("message", ({ data: { reply } }) => {
        if (reply?.facts.answer) answers[reply.facts.marks.length - 1] = reply.facts.answer;
      });
      post.call(this, letter);
    };
  });
  for (let question = 0; question < questions; question++) await page.tap("#skip", "#next");
  return page.run(() => Reflect.get(window, "answers"));
}

onPage("a verdict waits for Next, and a double tap skips one question", { tab }, async (page) => {
  await page.tap("#topic-exam");
  const question = await page.texts(".question");
  await page.touch("#skip", 2);
  await page.settled();
  assert.deepEqual([await page.texts(".question"), await page.count("#marks .wrong")], [question, 1]);
  await page.inView(".verdict", "#next");
  assert.equal(await page.count(".entry"), 0);
  await page.tap("#next");
  assert.notDeepEqual(await page.texts(".question"), question);
  await page.inView(".rules", ".question", ".entry input");
});

onPage(
  "a round outlasts a reload, and its XP is counted once",
  { tab, round: round("race") },
  async (page) => {
    const answers = await giveAway(page);
    await page.shows(".question", /0 of 5 right/);

    await page.visitWith({ tab, round: round("race") });
    for (const [place, answer] of answers.entries()) {
      const choices = await page.texts(".choice");
      await (choices.length > 0
        ? page.tap(`.choice:nth-child(${choices.indexOf(answer) + 1})`)
        : page.enter(answer));
      if (place === 2) await page.visit();
      await page.tap("#next");
    }
    assert.equal(await page.count("#marks .right"), 5);
    await page.shows("#xp", /^150$/);
    await page.shows("#accuracy", /Races\s+5 of 5 right/);
  },
);

onPage(
  "another round on the editor's game uses its text as it now is",
  { tab, text: "start 0\nmoves +1..3\ntarget = 21" },
  async (page) => {
    await page.tap("#topic-editor", "#tabs-analyse");
    await page.fill("#target", "47");
    await page.tap("#tabs-quiz");
    await page.shows(".rules", /21/);
    for (let question = 0; question < 5; question++) await page.tap("#skip", "#next");
    await page.tap("#again");
    await page.shows(".rules", /47/);
  },
);

onPage(
  "progress is downloaded and loaded, and a bad or poorer file takes nothing away",
  { tab, data: { "data/progress.json": PROGRESS } },
  async (page) => {
    assert.deepEqual(await page.download("#save-progress"), { name: "progress.json", text: PROGRESS });
    await page.upload("#load-progress", "homework.txt", Buffer.from("start 0"));
    await page.shows("#notice", /not a file of progress/);
    await page.upload("#load-progress", "progress.json", Buffer.from(PROGRESS.replace("90", "30")));
    await page.shows("#notice", /you already have 90/);
    await page.shows("#xp", /^90$/);
    await page.upload("#load-progress", "progress.json", Buffer.from(PROGRESS.replace("90", "120")));
    await page.visit();
    await page.shows("#xp", /^120$/);
  },
);

onPage(
  "an answer is read as a pupil words it, and one that cannot be read costs nothing",
  { tab, round: round("exam") },
  async (page) => {
    const [first, second = ""] = await giveAway(page, 2);
    await page.visitWith({ tab, round: round("exam") });
    await page.enter("no idea");
    assert.deepEqual([await page.value(".entry input"), await page.count("#marks .open")], ["no idea", 5]);
    await page.enter(`S = ${first}`);
    await page.tap("#next");
    await page.enter(second.replace(/^(\d+)\D+(\d+)$/, "S1=$1, S2=$2"));
    assert.equal(await page.count("#marks .right"), 2);
  },
);
