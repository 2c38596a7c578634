// The editor: a see-through text area over a coloured copy of its text.

import type { Draft } from "../draft";
import type { Claim, Diagnostic, Place, Token } from "../library/protocol";
import { say } from "../words";
import { AS_TYPED } from "./controls";

const SIGNS: Record<string, string> = { holds: "✓", refuted: "✗", undecided: "?", error: "✗", warning: "!" };
/** A text with more lines than this is drawn plain. */
const MOST_LINES = 2000;

interface Marks {
  diagnostics: Diagnostic[];
  claims: Claim[];
}

export function Editor({ draft, ...marks }: { draft: Draft } & Marks) {
  return (
    <div id="editor" class="card">
      <div class="copy" aria-hidden="true">
        {lines(draft.text, draft.reading.value.tokens, marks)}
      </div>
      <textarea
        {...AS_TYPED}
        aria-label={say("page-text")}
        value={draft.text}
        onInput={(event) => draft.change(event.currentTarget.value)}
      />
    </div>
  );
}

export function selectInEditor({ from, to, line }: Place): void {
  const area = document.querySelector<HTMLTextAreaElement>("#editor textarea");
  area?.setSelectionRange(from, to);
  area?.focus();
  document.querySelectorAll("#editor .line")[line - 1]?.scrollIntoView({ block: "nearest" });
}

function lines(text: string, tokens: Token[], { diagnostics, claims }: Marks) {
  const all = text.split("\n");
  if (all.length > MOST_LINES) return <div>{`${text}\n`}</div>;

  // The classes of each character. A line end stands for what is missing there.
  const classes = new Array<string>(text.length + 1).fill("");
  const signs = new Map<number, string>(claims.map(({ line, status }) => [line, status]));
  for (const { from, to, kind } of tokens) classes.fill(kind, from, to);
  const colours = [...classes];
  for (const severity of ["warning", "error"]) {
    const places = diagnostics.flatMap((each) => (each.severity === severity ? each.places : []));
    for (const { from, to, line } of places) {
      for (let at = from; at < Math.max(to, from + 1); at++)
        classes[at] = `${colours[at]} marked-${severity}`;
      signs.set(line, severity);
    }
  }

  let start = 0;
  return all.map((line, index) => {
    const sign = signs.get(index + 1) ?? "";
    const own = classes.slice(start, (start += line.length + 1));
    return (
      <div class={`line ${sign}`} data-sign={SIGNS[sign] ?? index + 1}>
        {runs(`${line} `, own)}
      </div>
    );
  });
}

/** A span for each stretch of characters with the same classes. */
function runs(line: string, classes: string[]) {
  const spans = [];
  for (let from = 0, to = 1; to <= line.length; to++) {
    if (to < line.length && classes[to] === classes[from]) continue;
    spans.push(<span class={classes[from]}>{line.slice(from, to)}</span>);
    from = to;
  }
  return spans;
}
