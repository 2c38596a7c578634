// The editor: a see-through text area over a coloured copy of its text.

import { element, fill, find } from "../dom";
import type { Draft } from "../draft";
import type { Claim, Problem, Stretch } from "../library/protocol";

const SIGNS: Record<string, string> = { holds: "✓", refuted: "✗", undecided: "?", error: "✗", warning: "!" };
/** A text with more lines than this is drawn plain. */
const MOST_LINES = 2000;

export class Editor {
  private readonly input: HTMLTextAreaElement;
  private readonly copy: HTMLElement;

  constructor(
    place: HTMLElement,
    private readonly draft: Draft,
  ) {
    this.input = find("textarea", place);
    this.copy = find(".copy", place);
    this.input.oninput = () => draft.change(this.input.value);
    draft.watch(() => {
      if (this.input.value !== draft.text) this.input.value = draft.text;
      this.mark([], []);
    });
  }

  select({ from, to }: Stretch): void {
    this.input.focus();
    this.input.setSelectionRange(from, to);
  }

  mark(problems: Problem[], claims: Claim[]): void {
    const { text, reading } = this.draft;
    const lines = text.split("\n");
    if (lines.length > MOST_LINES) return void fill(this.copy, element("div", `${text}\n`));

    // The classes of each character. A line end stands for what is missing there.
    const classes = new Array<string>(text.length + 1).fill("");
    const signs = new Map<number, string>(claims.map(({ line, status }) => [line, status]));
    for (const { from, to, kind } of reading.tokens) classes.fill(kind, from, to);
    const colours = [...classes];
    for (const severity of ["warning", "error"]) {
      for (const { from, to, line } of problems.flatMap((each) =>
        each.severity === severity ? each.places : [],
      )) {
        for (let at = from; at < Math.max(to, from + 1); at++)
          classes[at] = `${colours[at]}.marked-${severity}`;
        signs.set(line, severity);
      }
    }

    let start = 0;
    const drawn = lines.map((line, index) => {
      const sign = signs.get(index + 1) ?? "";
      const row = element(
        `div.line.${sign}`,
        ...runs(`${line} `, classes.slice(start, start + line.length + 1)),
      );
      row.dataset.sign = SIGNS[sign] ?? String(index + 1);
      start += line.length + 1;
      return row;
    });
    fill(this.copy, ...drawn);
  }
}

/** A span for each stretch of characters with the same classes. */
function runs(line: string, classes: string[]): HTMLElement[] {
  const spans = [];
  for (let from = 0, to = 1; to <= line.length; to++) {
    if (to < line.length && classes[to] === classes[from]) continue;
    spans.push(element(`span.${classes[from]}`, line.slice(from, to)));
    from = to;
  }
  return spans;
}
