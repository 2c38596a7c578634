// A text that is being worked on, and what the library reads in it.

import type { Command } from "./library/engine";
import { DRAFT, type Reading } from "./library/protocol";
import { read } from "./library/quick";

export class Draft {
  reading: Reading;
  /** Values for the names that it varies, as typed. */
  readonly picked = new Map<string, string>();
  private readonly listeners: (() => void)[] = [];

  constructor(public text: string) {
    this.reading = read(text);
  }

  change(text: string): void {
    if (text === this.text) return;
    this.text = text;
    this.reading = read(text);
    this.listeners.forEach((listener) => listener());
  }

  pick(name: string, value: string): void {
    this.picked.set(name, value);
    this.listeners.forEach((listener) => listener());
  }

  /** A command on this text, and on the member of its family that has been picked. */
  command(name: string, ...flags: string[]): Command {
    const picked = [...this.picked].filter(
      ([name, value]) => this.reading.varied.includes(name) && value.trim(),
    );
    const settings = picked.map(([name, value]) => `--set=${name}=${value}`);
    return { words: [name, DRAFT, ...settings, ...flags], text: this.text };
  }

  /** Calls the listener now, and after each change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }
}
