import assert from "node:assert/strict";
import { browser, onPage } from "./support/browser.js";
import { Page } from "./support/page.js";

const MINE = 'game "Моя игра"\nstart 0 # 100% & more\nmoves +1, *2\ntarget ≥ 30\n';

onPage("the text survives a reload, and the choice of an example", {}, async (page) => {
  await page.fill("textarea", MINE);
  await page.visit();
  assert.equal(await page.value("textarea"), MINE);
  await page.choose("#examples", "nim");
  await page.inView("#notice .alert");
  await page.choose("#examples", "earlier-0");
  assert.equal(await page.value("textarea"), MINE);
});

onPage("a second window destroys nothing of the first", {}, async (page) => {
  const window = await browser.open();
  try {
    const second = new Page(window);
    await second.visit();
    await page.driver.puppet?.bringToFront();
    await page.fill("textarea", MINE);
    await window.puppet?.bringToFront();
    await second.choose("#examples", "nim");
  } finally {
    await window.close();
  }
  await page.driver.puppet?.bringToFront();
  await page.visit();
  assert.equal(await page.value("textarea"), MINE);
  await page.run(() => sessionStorage.clear());
  await page.visit();
  await page.choose("#examples", "earlier-0");
  assert.equal(await page.value("textarea"), MINE);
});

const FULL = Array.from({ length: 40 }, (_, place) => `start ${place}\nmoves -1`);

onPage("a reopened text is not the next to be dropped", { text: MINE, earlier: FULL }, async (page) => {
  await page.choose("#examples", "earlier-39");
  const earlier = await page.run(() => JSON.parse(localStorage["numgame.earlier"]));
  assert.deepEqual(earlier.slice(0, 2), [MINE, FULL[39]]);
});

onPage("a link carries the game, which is then kept like any other text", { text: MINE }, async (page) => {
  await page.tap("#link");
  const { hash } = new URL(await page.value("#notice input"));
  await page.visitWith({ tab: "quiz" });
  await page.visit(hash);
  assert.equal(await page.value("textarea"), MINE);
  assert.equal(await page.run(() => location.hash), "");
  await page.choose("#examples", "nim");
  await page.choose("#examples", "earlier-0");
  assert.equal(await page.value("textarea"), MINE);
});

/** As release 1.0 wrote them. */
const RELEASED = {
  draft: { text: MINE, original: '# Start from 0.\ngame "Race to 21"\n' },
  earlier: ['game "Older"\nstart 5\nmoves -1'],
  data: {
    "data/progress.json":
      '{\n  "version": 1,\n  "xp": 60,\n  "topics": {\n    "nim": {\n      "asked": 3,\n      "right": 2\n    }\n  }\n}\n',
  },
  theme: "dark",
};

onPage("what the first release saved still opens", RELEASED, async (page) => {
  assert.equal(await page.value("textarea"), MINE);
  assert.equal(await page.run(() => document.documentElement.dataset.theme), "dark");
  await page.choose("#examples", "earlier-0");
  await page.shows("#verdict", /First wins in 3/);
  await page.tap("#tabs-quiz");
  await page.shows("#progress", /60\s+Nim\s+2 of 3 right/);
  await page.visit("#game=start+1%0D%0Amoves+%2B1%2C+%2A2%0Atarget+%E2%89%A5+9+%23+end%2E");
  assert.equal(await page.value("textarea"), "start 1\nmoves +1, *2\ntarget ≥ 9 # end.");
});

onPage("a link's title is only text", {}, async (page) => {
  const title = "</title><script>alert(1)</script><img src=x onerror=alert(1)>";
  const text = `game "${title}"\nstart 0\nmove "${title}": pile += 1\ntarget = 3\nask "${title}": plies`;
  await page.visit(`#game=${encodeURIComponent(text)}`);
  for (const button of [".cell", "#view-explain", "#view-tree", "#view-graph", "#tabs-play", ".move"]) {
    await page.tap(button);
    assert.equal(await page.count("main script, img"), 0);
  }
  assert.deepEqual(await page.texts(".head h2"), [title]);
  assert.equal(await page.run(() => document.title), `${title} – numgame`);
});

onPage("a file is opened in any encoding, and one that is not text is refused", {}, async (page) => {
  await page.upload("#open", "mine.game", Buffer.from(`\uFEFF${MINE.replaceAll("\n", "\r\n")}`, "utf16le"));
  await page.upload("#open", "a.game", Buffer.from([1, 0, 0, 2, 3]));
  await page.shows("#notice", /not plain text/);
  assert.deepEqual(await page.download("#download"), { name: "моя-игра.game", text: MINE });
});

onPage("the page works where the browser keeps nothing, and says so", {}, async (page) => {
  await page.run(() => {
    localStorage.clear();
    for (let size = 2 ** 23, key = 0; size >= 1;) {
      try {
        localStorage.setItem(String(key++), "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await page.visit();
  await page.shows("#notice", /will not keep your text/);
  await page.shows("#verdict", /First wins in 6/);
  await page.tap("#tabs-quiz");
  await page.shows("#lasting", /will not keep your XP/);
});
