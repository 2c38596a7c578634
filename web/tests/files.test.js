import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { ADDRESS, choose, onPage, press, settled, shows, type } from "./browser.js";

const MINE = 'game "Моя игра"\nstart 0 # 100% & more\nmoves +1, *2\ntarget ≥ 30\n';

onPage("the draft survives a reload, and the choice of an example", async (page) => {
  await type(page, "textarea", MINE);
  await page.reload();
  await settled(page);
  assert.equal(await page.inputValue("textarea"), MINE);
  await choose(page, "#examples", "nim");
  await choose(page, "#examples", "earlier:0");
  assert.equal(await page.inputValue("textarea"), MINE);
});

onPage("a link carries the game, and a reload does not undo later changes", async (page) => {
  await type(page, "textarea", MINE);
  await page.click("#link");
  const link = await page.inputValue("#notice input");
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.goto(link);
  await settled(page);
  assert.equal(await page.inputValue("textarea"), MINE);
  await type(page, "#target", "40");
  await page.reload();
  await settled(page);
  assert.equal(await page.inputValue("#target"), "40");
});

for (const title of ["<script>", "</title><script>alert(1)</script><img src=x onerror=alert(1)>"]) {
  onPage(`a link's title is only text: ${title}`, async (page) => {
    const text = `game "${title}"\nstart 0\nmove "${title}": pile += 1\ntarget = 3\nask "${title}": plies`;
    await page.goto(`${ADDRESS}#game=${encodeURIComponent(text)}`);
    await page.locator("#verdict h3", { hasText: title }).waitFor();
    await press(page, ".cell");
    for (const tab of ["explain", "tree", "graph", "play"]) await press(page, `[data-name=${tab}]`);
    assert.equal(await page.innerText("#play-title"), title);
    assert.equal(await page.title(), `${title} – numgame`);
    assert.equal(await page.locator("main script, img").count(), 0);
  });
}

onPage("a file is opened in any encoding, and downloaded as UTF-8", async (page) => {
  const buffer = Buffer.from(`\uFEFF${MINE.replaceAll("\n", "\r\n")}`, "utf16le");
  await page.setInputFiles("#file", { name: "mine.game", mimeType: "text/plain", buffer });
  await page.locator("#verdict h3", { hasText: "Моя игра" }).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  assert.match(download.suggestedFilename(), /\.game$/);
  assert.equal(await readFile(await download.path(), "utf8"), MINE);
});

onPage("a file that is not text is refused, and the draft stays", async (page) => {
  await type(page, "textarea", MINE);
  await page.setInputFiles("#file", {
    name: "a.game",
    mimeType: "text/plain",
    buffer: Buffer.from([1, 0, 0, 2, 3]),
  });
  await shows(page, "#notice p", /binary file/);
  assert.equal(await page.inputValue("textarea"), MINE);
});

onPage("the page works where the browser keeps nothing", async (page) => {
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { value: null }));
  await page.reload();
  await settled(page);
  await shows(page, "#notice", /will not keep your text/);
  await shows(page, "#verdict", /First wins in 6/);
});
