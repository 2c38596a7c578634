// Every test in one process, so that the browser starts once.

import { readdirSync } from "node:fs";
import { describe } from "node:test";
import { BROWSER } from "./support/browser.js";

describe(BROWSER, async () => {
  for (const file of readdirSync(import.meta.dirname))
    if (file.endsWith(".test.js")) await import(`./${file}`);
});
