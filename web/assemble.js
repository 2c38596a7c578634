// Joins the markup, styles, scripts and WebAssembly into one file: node assemble.js LIBRARY.wasm PAGE.html

import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const MOST_BYTES = 3_000_000;

const source = (/** @type {string} */ name) => fileURLToPath(new URL(`src/${name}`, import.meta.url));

/** @param {string} entry @param {Record<string, string>} define */
function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [source(entry)],
    target: ["chrome105", "firefox121", "safari16.4"],
    bundle: true,
    minify: true,
    write: false,
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

const [library, destination] = process.argv.slice(2);
if (!library || !destination) throw new Error("Name the WebAssembly file, and the page to write.");

const script = bundle("main.ts", { WORKER_SOURCE: JSON.stringify(bundle("worker.ts")) });
/** @type {Record<string, string>} */
const parts = {
  hash: createHash("sha256").update(script).digest("base64"),
  style: `<style>${bundle("styles/all.css")}</style>`,
  library: gzipSync(readFileSync(library), { level: 9 }).toString("base64"),
  script: `<script>${script}</script>`,
};
const markup = readFileSync(source("page.html"), "utf8");
const page = markup.replace(/\{\{(\w+)\}\}|<!-- (\w+) -->/g, (all, a, b) => parts[a ?? b] ?? all);

const bytes = Buffer.byteLength(page);
if (bytes >= MOST_BYTES) throw new Error(`The page has ${bytes} bytes, and must stay under ${MOST_BYTES}.`);
writeFileSync(destination, page);
console.log(`Wrote ${destination} (${(bytes / 1e6).toFixed(2)} MB).`);
