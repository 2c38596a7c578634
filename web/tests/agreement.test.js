// The page and the command line agree on every example.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { DESKTOP, onPage } from "./support/browser.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const NUMGAME = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/numgame");

/** Runs in the page, and notes the last reply to each command. */
function overhear() {
  const { heard } = Object.assign(window, { heard: /** @type {Record<string, unknown>} */ ({}) });
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {{ request?: { words: string[] } }} */ letter) {
    const note = (/** @type {MessageEvent} */ { data }) => {
      if (!data.reply) return;
      heard[letter.request?.words[0] ?? ""] = data.reply;
      this.removeEventListener("message", note);
    };
    this.addEventListener("message", note);
    post.call(this, letter);
  };
}

// The library is the same in every browser.
onPage(
  "every example gets the same solve, check, table and explain",
  { size: DESKTOP, text: "start 1", only: ["chromium"] },
  async (page) => {
    await page.run(overhear);
    const folder = mkdtempSync(join(tmpdir(), "numgame-"));
    const files = readdirSync(join(ROOT, "examples")).filter((file) => file.endsWith(".game"));
    assert.ok(files.length > 20);
    for (const file of files) {
      const text = readFileSync(join(ROOT, "examples", file), "utf8");
      writeFileSync(join(folder, "draft.game"), text);
      await page.choose("#examples", file.replace(".game", ""));
      assert.equal(await page.value("textarea"), text);
      const views = /^(puzzle|trick)\b/m.test(text) ? ["explain"] : ["explain", "table"];
      await page.tap(...views.map((view) => `#view-${view}`));

      const heard = await page.run(() => Reflect.get(window, "heard"));
      for (const command of ["solve", "check", ...views]) {
        const words = [command, "draft.game", "--json", "--timeout=0", "--lang=en"];
        const { status, stdout } = spawnSync(NUMGAME, words, { cwd: folder, encoding: "utf8" });
        const exit = ["done", "refuted", "wrong", "stopped"][status ?? -1];
        const { exit: ownExit, facts } = heard[command];
        assert.deepEqual(
          { file, command, exit: ownExit, facts },
          { file, command, exit, facts: JSON.parse(stdout) },
        );
      }
    }
    rmSync(folder, { recursive: true });
  },
);
