// The page and the command line agree on every example.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { choose, onPage, press, settled } from "./browser.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const NUMGAME = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug/numgame");

const folder = mkdtempSync(join(tmpdir(), "numgame-"));
after(() => rmSync(folder, { recursive: true }));

/** Runs in the page, and notes the last reply to each command. */
function overhear() {
  const heard = Object.assign(window, { heard: /** @type {Record<string, unknown>} */ ({}) }).heard;
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {{ words?: string[] }} */ work) {
    const note = (/** @type {MessageEvent} */ { data }) => {
      if (!data.reply) return;
      heard[work.words?.[0] ?? ""] = data.reply;
      this.removeEventListener("message", note);
    };
    this.addEventListener("message", note);
    post.call(this, work);
  };
}

onPage("every example gets the same solve, check, table and explain", async (page) => {
  await page.addInitScript(overhear);
  await page.reload();
  await settled(page);
  const files = readdirSync(join(ROOT, "examples")).filter((file) => file.endsWith(".game"));
  assert.ok(files.length > 20);
  for (const file of files) {
    const text = readFileSync(join(ROOT, "examples", file), "utf8");
    writeFileSync(join(folder, "draft.game"), text);
    await choose(page, "#examples", file.replace(".game", ""));
    assert.equal(await page.inputValue("textarea"), text);
    const views = /^(puzzle|trick)\b/m.test(text) ? ["explain"] : ["explain", "table"];
    for (const view of views) await press(page, `[data-name=${view}]`);

    const heard = await page.evaluate(() => Reflect.get(window, "heard"));
    for (const command of ["solve", "check", ...views]) {
      const words = [command, "draft.game", "--json", "--timeout=0"];
      const { status, stdout } = spawnSync(NUMGAME, words, { cwd: folder, encoding: "utf8" });
      const { exit, facts } = heard[command];
      assert.deepEqual(
        { file, command, exit, facts },
        { file, command, exit: status, facts: JSON.parse(stdout) },
      );
    }
  }
});
