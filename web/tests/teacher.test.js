import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { onPage } from "./support/browser.js";

const tab = "teacher";

/** @param {import("./support/page.js").Page} page */
const answers = (page) => page.texts(".found strong");

// The answers are the published keys of the demo papers of 2021 and 2025.
for (const language of ["en", "ru"]) {
  onPage(
    `the exam form gives the answers, solution and tree (${language})`,
    { tab, language },
    async (page) => {
      assert.deepEqual(await answers(page), ["18", "31, 34", "30"]);
      await page.shows("#exam-solution", /S = 31/);
      await page.shows("#exam-questions", /19[^]*20[^]*21/);
      assert.deepEqual([await page.value("#tree-start"), await page.count("#exam-tree svg")], ["30", 1]);

      const task = { pile: "", moves: "-2, -5, //3", sign: "≤", luck: "any", target: "19" };
      for (const [key, value] of Object.entries(task)) await page.put(`#exam-${key}`, value);
      await page.settled();
      assert.deepEqual(await answers(page), ["60", "62, 63", "64"]);
      await page.fill("#exam-target", "");
      assert.deepEqual(await answers(page), []);
    },
  );
}

onPage(
  "a task goes from the form to variants, and their answers to marks",
  // Firefox waits for its print dialogue to be closed.
  { tab, language: "ru", only: ["chromium"] },
  async (page) => {
    await page.tap("#to-variants");
    await page.fill("#variants-count", "3");
    await page.tap("#make-variants");
    await page.shows("#made", /Готовы 3 варианта/);
    const [sheets, key] = [await page.download("#save-sheets"), await page.download("#save-key")];
    assert.ok(sheets.text.includes("Вариант 3") && !sheets.text.includes("Ответ"));
    assert.match((await page.download("#save-table")).text, /^PK/);
    await page.tap("#print-key");
    assert.equal(await page.run(() => $("#printed").srcdoc), key.text);

    // The key must still be that of the printed sheets after a reload.
    await page.visit();
    await page.tap("#step-marking");
    const rows = key.text.split("<tbody>")[1]?.split("</tr>") ?? [];
    const right = [...(rows[1] ?? "").matchAll(/<td>(.*?)<\/td>/g)].map(([, cell]) => cell).join(";");
    const table = `ФИО;Вариант;19;20;21\nАня;2;${right}\nБоря;9;1;2;3\n`;
    await page.upload("#open-answers", "11а.csv", Buffer.from(table));
    await page.shows("#marked", /Аня\s+2\s+✓\s+✓\s+✓\s+3/);
    await page.shows("#marked", /Строка 3, столбец B/);
    assert.match((await page.download("#save-marks")).text, /^PK/);

    await page.upload(
      "#open-answers",
      "answers.ods",
      readFileSync(new URL("../../tests/tables/answers.ods", import.meta.url)),
    );
    await page.shows("#marked", /Иванова Аня/);
    await page.upload("#open-key", "variants.html", Buffer.from(sheets.text));
    await page.shows("#marked", /не файл с ответами/);
  },
);

onPage("the program is the task's, and runs", { tab }, async (page) => {
  await page.tap("#to-program");
  const { text } = await page.download("#save-program");
  assert.deepEqual(await page.texts("#exported pre"), [text]);
  assert.equal(
    execFileSync("python3", ["-"], { input: text, encoding: "utf8" }),
    "19: 18\n20: 31 34\n21: 30\n",
  );
});

onPage("dropped files get marks and counter-examples", { tab, "teacher.step": "class" }, async (page) => {
  await page.run(async () => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["start 4\nmoves -1..3\n"], "ann.game"));
    dataTransfer.items.add(new File(["start 6\nmoves -1, -2\nstrategy for Second: -1\n"], "ben.game"));
    dataTransfer.items.add(new File(["not a game"], "notes.docx"));
    const drop = new Event("drop", { bubbles: true, cancelable: true });
    $("#drop-class").dispatchEvent(Object.assign(drop, { dataTransfer }));
  });
  await page.waitFor("#checked");
  await page.settled();
  await page.shows("#checked", /Second can lose[^]*1 of 2 files passed/);
  await page.fill("#class-claims", "expect First wins");
  await page.shows("#checked", /0 of 2 files passed/);
  assert.match((await page.download("#save-class")).text, /^PK/);
});
