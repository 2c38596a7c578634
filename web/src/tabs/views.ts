// The views under the verdict: the table, the explanation and the pictures.

import { button, type Child, element, find, onSubmit, report } from "../dom";
import type { Draft } from "../draft";
import { download, fileName } from "../files";
import { type Cell, type Chart, type Drawing, type Reply } from "../library/protocol";
import { Answer } from "../parts/answer";
import { drawChart } from "../parts/chart";
import { Tabs } from "../parts/tabs";

const OFFERED = { game: ["table", "explain", "tree", "graph"], puzzle: ["explain"], trick: ["explain"] };
const AS_SVG = ["--format", "svg"];

export class Views {
  private readonly tabs = new Tabs(find("#view-tabs"), () => this.showChosen());
  private readonly window = find<HTMLInputElement>("#window input");
  private readonly options = { besideEditor: true, draw: (reply: Reply) => this.draw(reply) };
  private readonly answers = new Map(
    OFFERED.game.map((name) => [name, new Answer(find(`#view-${name} .place`), this.options)]),
  );
  private readonly moves = new Answer(find("#position-moves"), { besideEditor: true, draw: drawMoves });
  private readonly reason = new Answer(find("#position-reason"), { besideEditor: true });
  private isSolved = false;
  /** The flags of the position that was clicked. The pictures start from it. */
  private flags: string[] = [];
  private kind = "";

  constructor(private readonly draft: Draft) {
    onSubmit(find("#window"), () => this.showChosen());
  }

  expire(): void {
    this.isSolved = false;
    this.window.value = "";
    this.flags = [];
    find("#position").hidden = true;
    [...this.answers.values()].forEach((answer) => answer.expire());
    [this.moves, this.reason].forEach((answer) => answer.clear());
  }

  show(isSolved: boolean): void {
    const { kind } = this.draft.reading;
    this.isSolved = isSolved;
    if (kind !== this.kind) this.tabs.chosen = "";
    this.kind = kind;
    this.tabs.offer(OFFERED[kind]);
  }

  private showChosen(): void {
    const { chosen } = this.tabs;
    const window = this.window.value.trim() && `--window=${this.window.value}`;
    const more = { table: window ? [window] : [], explain: [] }[chosen] ?? [...AS_SVG, ...this.flags];
    if (this.isSolved) void this.answers.get(chosen)?.show(this.draft.command(chosen, ...more));
  }

  private draw({ html, chart }: Reply): Child[] {
    if (chart) return this.drawTable(chart);
    const drawn = report(html);
    const picture = drawn.querySelector("svg");
    const save = () =>
      download(
        `${fileName(this.draft.reading.title)}.svg`,
        new XMLSerializer().serializeToString(picture as Node),
      );
    return [drawn, picture && button("quiet", save, "Download the picture")];
  }

  private drawTable(chart: Chart): Child[] {
    this.window.placeholder = chart.window ?? "";
    find("#window").hidden = !chart.window && !this.window.value;
    return drawChart(chart, (cell) => this.showPosition(cell));
  }

  private showPosition({ name, result, style, flags }: Cell): void {
    if (!this.isSolved) return;
    const panel = find("#position");
    this.flags = flags;
    panel.hidden = false;
    find("h3", panel).replaceChildren(`${name} `, element(`span.badge.${style}`, result));
    const moves = this.moves.show(this.draft.command("tree", "--whole", "--depth=1", ...flags));
    const reason = this.reason.show(this.draft.command("explain", ...flags));
    void Promise.all([moves, reason]).then(() =>
      find("#position-moves").scrollIntoView({ block: "nearest" }),
    );
  }
}

/** Each move from a position, with where it leads. */
function drawMoves({ facts }: Reply): Child[] {
  const { nodes = [], edges = [] } = facts as Partial<Drawing>;
  const items = edges.map(({ to, move, best }) => {
    const { position = "", label = "", outcome = null } = nodes[to] ?? {};
    const style = { W: "win", L: "loss", D: "draw" }[outcome ?? ""] ?? "faint";
    const badge = element(`span.badge.${style}`, label);
    return element(
      best ? "li.best" : "li",
      element("code", move),
      ` → ${position} `,
      badge,
      best && element("small", " best"),
    );
  });
  return [element("ul.options", ...items)];
}
