// A position that was chosen in the table: its moves, and why it is W or L.

import { type Child, element, fill, find, report } from "../dom";
import type { Draft } from "../draft";
import type { Cell, Drawing, Reply } from "../library/protocol";
import { Answer } from "../parts/answer";
import { isNews } from "../parts/problems";

const STYLES: Record<string, string> = { W: "win", L: "loss", D: "draw" };

export class Position {
  cell: Cell | null = null;
  private readonly panel = find("#position");
  private readonly moves = new Answer(find("#position-moves"), { shows: () => false, draw: drawMoves });
  private readonly reason = new Answer(find("#position-reason"), { shows: isNews, draw: drawReason });

  constructor(private readonly draft: Draft) {}

  show(cell: Cell | null): void {
    this.cell = cell;
    this.panel.hidden = !cell;
    // A finished position has no moves, and `explain` would name a winner that depends on how it was reached.
    const isOpen = cell && cell.result !== "over";
    if (!isOpen) [this.moves, this.reason].forEach((answer) => answer.clear());
    if (!cell) return;
    fill(find("h3", this.panel), `${cell.name} `, element(`span.badge.${cell.style}`, cell.result));
    if (!isOpen) return;
    const moves = this.moves.show(this.draft.command("tree", "--whole", "--depth=1", ...cell.flags));
    void this.reason.show(this.draft.command("explain", ...cell.flags));
    void moves.then(() => find("#position-moves").scrollIntoView({ block: "nearest" }));
  }
}

function drawMoves({ facts }: Reply): Child[] {
  const { nodes = [], edges = [] } = facts as Partial<Drawing>;
  const items = edges.map(({ to, move, best }) => {
    const { position = "", label = "", outcome = null } = nodes[to] ?? {};
    const badge = element(`span.badge.${STYLES[outcome ?? ""] ?? "faint"}`, label);
    const parts = [element("code", move), ` → ${position} `, badge, best && element("small", " best")];
    return element(best ? "li.best" : "li", ...parts);
  });
  return [element("ul.options", ...items, nodes[0]?.cut && element("li.faint", "… and more moves"))];
}

/** The parts under headings are about the whole game, and have a view of their own. */
function drawReason({ html }: Reply): Child[] {
  const drawn = report(html);
  for (const part of drawn.querySelectorAll(":scope > p ~ h3, :scope > p ~ h3 ~ *")) part.remove();
  return [drawn];
}
