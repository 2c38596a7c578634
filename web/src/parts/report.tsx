// What the library has put into words.

/** Markup from the library, which has escaped all text in it. Nothing else may come through here. */
export function Report({ html, class: more = "" }: { html: string | null | undefined; class?: string }) {
  if (!html) return null;
  const shown = html
    // A terminal needs backticks to show what is code.
    .replace(/<code>`([^<]*)`<\/code>/g, "<code>$1</code>")
    // What scrolls must be reachable by keyboard.
    .replace(/<(figure|pre|div class="table")>/g, '<$1 tabindex="0">');
  return <div class={`report ${more}`} dangerouslySetInnerHTML={{ __html: shown }} />;
}

/** A sentence in which code stands between backticks. */
export function Sentence({ words }: { words: string }) {
  return <>{words.split(/`([^`]*)`/).map((part, place) => (place % 2 ? <code>{part}</code> : part))}</>;
}
