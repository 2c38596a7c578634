// A text that is being worked on, and what the library reads in it.

import type { Reading } from "./library/protocol";
import { read } from "./library/quick";

export class Draft {
  reading: Reading;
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

  /** Calls the listener now, and after each change. */
  watch(listener: () => void): void {
    this.listeners.push(listener);
    listener();
  }
}
