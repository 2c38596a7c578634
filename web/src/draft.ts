// A text that is being worked on, and what the library reads in it.

import { batch, computed, type ReadonlySignal, type Signal } from "@preact/signals";
import { type Command, DRAFT } from "./library/engine";
import type { Reading } from "./library/protocol";
import { examples, exampleWith, localised, read } from "./library/quick";
import { kept } from "./storage";

export interface Saved {
  text: string;
  /** The example that the text began as, while it may still hold that example's title and claims. */
  original: string;
}

/** Values for the names that a text varies, as typed. */
export type Picks = Record<string, string>;

export class Draft {
  readonly saved: Signal<Saved>;
  readonly reading: ReadonlySignal<Reading> = computed(() => read(this.text));
  beforeSaving?: (text: string) => void;
  private readonly picked: Signal<{ text: string; picks: Picks }>;

  constructor(key: string, firstExample: string) {
    const text = examples.value.find(({ name }) => name === firstExample)?.text ?? "";
    this.saved = kept(key, { text, original: text }, (saved) => typeof saved.text === "string");
    this.picked = kept(`${key}.picks`, { text: "", picks: {} });
    // An example that is as it was opened follows the language.
    examples.subscribe(() => {
      const [text, picks] = [localised(this.text), this.picks];
      if (text === this.text) return;
      batch(() => {
        this.open(text);
        this.picked.value = { text, picks };
      });
    });
  }

  get text(): string {
    return this.saved.value.text;
  }

  get isExample(): boolean {
    return exampleWith(this.text) !== undefined;
  }

  /** They last only as long as the text that they were made in. */
  get picks(): Picks {
    const { text, picks } = this.picked.value;
    return text === this.text ? picks : {};
  }

  /** The picks, with a value of the library's choosing for each name that has none. */
  get member(): Picks {
    const { varied } = this.reading.value;
    return Object.fromEntries(varied.map(({ name, first }) => [name, this.picks[name]?.trim() || first]));
  }

  open(text: string): void {
    this.change(text, exampleWith(text) ? text : "");
  }

  change(text: string, original = this.saved.value.original): void {
    this.beforeSaving?.(text);
    this.saved.value = { text, original };
    if (this.picked.value.text) this.picked.value = { text: "", picks: {} };
  }

  pick(name: string, value: string): void {
    this.picked.value = { text: this.text, picks: { ...this.picks, [name]: value } };
  }

  command(name: string, ...flags: string[]): Command {
    return { words: [name, DRAFT, ...flags], files: { [DRAFT]: this.text } };
  }
}

/** The flags that lead a command to one member of a family. */
export function settings(picks: Picks): string[] {
  return Object.entries(picks).flatMap(([name, value]) => (value.trim() ? [`--set=${name}=${value}`] : []));
}
