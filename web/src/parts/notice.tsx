// A short message that lies over everything else, and goes by itself.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { say } from "../words";

const SHOWN_MS = 9000;

const notice = signal<ComponentChildren>(null);
let timer: number | undefined;

export function notify(words: ComponentChildren): void {
  notice.value = words;
  clearTimeout(timer);
  const isInUse = () => document.querySelector("#notice:is(:hover, :focus-within)");
  timer = window.setTimeout(() => isInUse() || (notice.value = null), SHOWN_MS);
}

export function Notice() {
  return (
    <div id="notice" role="status">
      {notice.value && (
        <div class="alert">
          <div>{notice.value}</div>
          <button class="quiet" aria-label={say("page-close")} onClick={() => (notice.value = null)}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
