// How far long work has got, and the button that stops it.

import { button, element } from "../dom";
import type { Progress } from "../library/instance";

/** Work that is done sooner than this shows no bar. */
const PATIENCE_MS = 400;

export class ProgressBar {
  readonly element: HTMLElement;
  private readonly bar = document.createElement("progress");
  private readonly words = element("span.faint");
  private timer: number | undefined;
  private began = 0;

  constructor(stop: () => void) {
    this.bar.setAttribute("aria-label", "Working");
    this.element = element("div.progress", this.bar, this.words, button("stop", stop, "Stop"));
    this.element.hidden = true;
  }

  begin(): void {
    this.began = performance.now();
    this.element.classList.add("busy");
    this.show({ positions: 0, share: -1 });
    this.timer = window.setTimeout(() => (this.element.hidden = false), PATIENCE_MS);
  }

  show({ positions, share }: Progress): void {
    if (share < 0) this.bar.removeAttribute("value");
    else this.bar.value = share;
    const seconds = Math.floor((performance.now() - this.began) / 1000);
    const held = positions > 0 ? `${positions.toLocaleString("en")} positions, ` : "";
    this.words.textContent = `Working: ${held}${seconds} s`;
  }

  end(): void {
    clearTimeout(this.timer);
    this.element.classList.remove("busy");
    this.element.hidden = true;
  }
}
