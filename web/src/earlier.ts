// The user's own texts that another has replaced, in this window or in another.

import type { Draft, Saved } from "./draft";
import { exampleWith } from "./library/quick";
import { notify } from "./parts/notice";
import { keep, recall } from "./storage";
import { say } from "./words";

const MOST_EARLIER = 40;

/** The latest first. */
export function earlierTexts(): string[] {
  const texts = recall<unknown[]>("earlier");
  return Array.isArray(texts) ? texts.filter((text) => typeof text === "string") : [];
}

export function replaceText(draft: Draft, text: string): void {
  if (text === draft.text) return;
  // To the front, or keeping the old text could push it off the end.
  if (earlierTexts().includes(text)) setAside(text);
  if (setAside(draft.text)) notify(say("page-text-kept"));
  draft.open(text);
}

/** All windows save their texts in one place, so a window first sets aside what another has left there. */
export function guardOtherWindows(draft: Draft): void {
  let own = draft.text;
  draft.beforeSaving = (text) => {
    const found = recall<Saved>("draft")?.text;
    if (typeof found === "string" && found !== own && found !== text) setAside(found);
    own = text;
  };
}

/** Tells whether the text was worth keeping. */
function setAside(text: string): boolean {
  if (!text.trim() || exampleWith(text)) return false;
  keep("earlier", [...new Set([text, ...earlierTexts()])].slice(0, MOST_EARLIER));
  return true;
}
