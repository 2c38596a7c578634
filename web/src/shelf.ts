// Keeps the draft in the browser, and the user's earlier drafts when another text takes its place.

import { Draft } from "./draft";
import { examples } from "./library/quick";
import { notify } from "./parts/notice";
import { keep, recall } from "./storage";

const FIRST_EXAMPLE = "race21";
const MOST_EARLIER = 12;

export class Shelf {
  readonly draft: Draft;
  /** The text as it was opened, if it can be opened again. */
  private original: string;

  constructor() {
    const first = examples.find(({ name }) => name === FIRST_EXAMPLE)?.text ?? "";
    const kept = recall("draft");
    this.draft = new Draft(typeof kept?.text === "string" ? kept.text : first);
    this.original = kept?.original ?? first;
    let hasWarned = false;
    this.draft.watch(() => {
      if (keep("draft", { text: this.draft.text, original: this.original }) || hasWarned) return;
      hasWarned = true;
      notify("This browser will not keep your text. Download it before you close the page.");
    });
  }

  get earlier(): string[] {
    const kept = recall("earlier");
    return Array.isArray(kept) ? kept : [];
  }

  open(text: string): void {
    const old = this.draft.text;
    if (text === old) return;
    if (old !== this.original && old.trim()) {
      keep("earlier", [...new Set([old, ...this.earlier])].slice(0, MOST_EARLIER));
      notify("What you had written is kept at the end of the Examples menu.");
    }
    this.original = text;
    this.draft.picked.clear();
    this.draft.change(text);
  }
}
