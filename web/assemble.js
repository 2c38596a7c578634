// Joins the markup, styles, scripts and WebAssembly into one file: node assemble.js LIBRARY.wasm PAGE.html

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

/** An unoptimised library, as a developer may use, needs more. */
const MOST_BYTES = Number(process.env.MOST_BYTES ?? 5_000_000);
/** The files of the catalogue that hold the page's own words. */
const WORDS = ["page.ftl", "classroom.ftl"];

const source = (/** @type {string} */ name) => fileURLToPath(new URL(`src/${name}`, import.meta.url));

/** @param {string} entry @param {Record<string, string>} define */
function bundle(entry, define = {}) {
  const { outputFiles } = buildSync({
    entryPoints: [source(entry)],
    target: ["chrome105", "firefox121", "safari16.4"],
    bundle: true,
    minify: true,
    charset: "utf8",
    write: false,
    define,
  });
  return outputFiles.map((file) => file.text).join("");
}

const cannotStart = (/** @type {string} */ text) => /^page-cannot-start = (.*)/m.exec(text)?.[1];

const [library, destination] = process.argv.slice(2);
if (!library || !destination) throw new Error("Name the WebAssembly file, and the page to write.");

const locales = source("../../locales");
const catalogue = readdirSync(locales).map((code) => {
  const files = WORDS.map((name) => readFileSync(`${locales}/${code}/${name}`, "utf8"));
  return /** @type {const} */ ([code, files.join("\n")]);
});

const script = bundle("main.tsx", {
  WORKER_SOURCE: JSON.stringify(bundle("worker.ts")),
  CATALOGUE: JSON.stringify(Object.fromEntries(catalogue)),
});
/** @type {Record<string, string>} */
const parts = {
  hash: createHash("sha256").update(script).digest("base64"),
  // With no script there is no telling the language, so this is said in all of them.
  noscript: catalogue.map(([code, text]) => `<p lang="${code}">${cannotStart(text)}</p>`).join(""),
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
