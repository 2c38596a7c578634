// The ways in and out for a text: the menu of examples, files and links.

import { element, fill, find, sentence } from "./dom";
import { Engine } from "./library/engine";
import { DRAFT } from "./library/protocol";
import { decode, examples, read } from "./library/quick";
import { notify } from "./parts/notice";
import type { Shelf } from "./shelf";

const LINK = "#game=";
/** One byte more than the library takes, so that it can say that the file is too large. */
const MOST_BYTES = 2 ** 20 + 1;
const KINDS = ["game", "puzzle", "trick"];

export function offerFiles(shelf: Shelf): void {
  const { draft } = shelf;
  const chooser = find<HTMLInputElement>("#file");
  find("#open").onclick = () => chooser.click();
  chooser.onchange = () => void openFile(shelf, chooser.files?.[0]).then(() => (chooser.value = ""));
  document.ondragover = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
  document.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    void openFile(shelf, file);
  };
  find("#download").onclick = () => download(`${fileName(draft.reading.title)}.game`, draft.text);
  find("#link").onclick = () => void shareLink(draft.text);
  window.onhashchange = () => followLink(shelf);
  followLink(shelf);
  offerExamples(shelf);
}

export function download(name: string, contents: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function fileName(title: string | null): string {
  const words = title?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["mine"];
  return words.join("-").slice(0, 60);
}

function offerExamples(shelf: Shelf): void {
  const menu = find<HTMLSelectElement>("#examples");
  const group = (label: string, options: HTMLOptionElement[]) =>
    options.length > 0 && Object.assign(element("optgroup", ...options), { label });
  const ofKind = (kind: string) =>
    examples.filter((each) => each.kind === kind).map(({ name, title }) => new Option(title || name, name));
  let earlier: string[] = [];
  const list = () => {
    if (menu.length > 0 && String(earlier) === String(shelf.earlier)) return;
    earlier = shelf.earlier;
    fill(
      menu,
      new Option("Examples", ""),
      group(
        "Start afresh",
        KINDS.map((kind) => new Option(`New ${kind}`, `new:${kind}`)),
      ),
      group("Games", ofKind("game")),
      group("Puzzles", ofKind("puzzle")),
      group("Tricks", ofKind("trick")),
      group(
        "Your earlier texts",
        earlier.map((text, index) => new Option(read(text).title ?? "Untitled", `earlier:${index}`)),
      ),
    );
  };
  shelf.draft.watch(() => {
    list();
    menu.value = examples.find(({ text }) => text === shelf.draft.text)?.name ?? "";
  });
  const engine = new Engine();
  const chosen = async ([name, which = ""]: string[]) => {
    if (name === "earlier") return earlier[Number(which)];
    if (name === "new") return (await engine.run({ words: ["new", DRAFT, "--kind", which] }))?.written[DRAFT];
    return examples.find((example) => example.name === name)?.text;
  };
  menu.onchange = async () => shelf.open((await chosen(menu.value.split(":"))) ?? shelf.draft.text);
}

async function openFile(shelf: Shelf, file: File | undefined): Promise<void> {
  if (!file) return;
  const bytes = await file
    .slice(0, MOST_BYTES)
    .arrayBuffer()
    .catch(() => null);
  if (!bytes) return notify(`${file.name} could not be read.`);
  const { text, problems } = decode(file.name, new Uint8Array(bytes));
  if (text !== null) shelf.open(text);
  for (const { message, help } of problems) notify(...sentence(`${message} ${help ?? ""}`));
}

async function shareLink(text: string): Promise<void> {
  // Chat programs end a link before a closing bracket or a full stop.
  const fragment = new URLSearchParams({ game: text }).toString().replace(/\*/g, "%2A").replace(/\.$/, "%2E");
  const link = `${location.href.replace(/#.*/, "")}#${fragment}`;
  const reach = location.protocol === "file:" ? " It works where this page is saved in the same place." : "";
  const shown = Object.assign(document.createElement("input"), {
    value: link,
    readOnly: true,
    ariaLabel: "Link",
  });
  try {
    await navigator.clipboard.writeText(link);
    notify(`The link is copied.${reach}`, shown);
  } catch {
    notify(`Copy this link.${reach}`, shown);
    shown.select();
  }
}

/** The fragment is then dropped, or a reload would undo the user's changes. */
function followLink(shelf: Shelf): void {
  if (!location.hash.startsWith(LINK)) return;
  const text = new URLSearchParams(location.hash.slice(1)).get("game") ?? "";
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
  shelf.open(text.replace(/\r\n?/g, "\n"));
}
