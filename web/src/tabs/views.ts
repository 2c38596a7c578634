// The views under the verdict: the table, the explanation and the pictures.

import { button, type Child, element, find, onSubmit, report } from "../dom";
import type { Draft } from "../draft";
import { download, fileName } from "../files";
import type { Chart, Reply } from "../library/protocol";
import { Answer } from "../parts/answer";
import { drawChart } from "../parts/chart";
import { isNews } from "../parts/problems";
import { Tabs } from "../parts/tabs";
import { Position } from "./position";

/** Each view is named after its command. */
const OFFERED = { game: ["table", "explain", "tree", "graph"], puzzle: ["explain"], trick: ["explain"] };

export class Views {
  private readonly tabs = new Tabs(find("#view-tabs"), () => this.showChosen());
  private readonly window = find<HTMLInputElement>("#window input");
  private readonly answers = new Map<string, Answer>();
  private readonly position: Position;
  private isSolved = false;
  private kind = "";

  constructor(private readonly draft: Draft) {
    this.position = new Position(draft);
    for (const name of OFFERED.game) {
      const options = { shows: isNews, draw: (reply: Reply) => this.draw(reply) };
      this.answers.set(name, new Answer(find(`#view-${name} .place`), options));
    }
    onSubmit(find("#window"), () => this.showChosen());
  }

  expire(): void {
    this.isSolved = false;
    this.window.value = "";
    this.position.show(null);
    this.answers.forEach((answer) => answer.expire());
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
    const window = this.window.value.trim() ? [`--window=${this.window.value}`] : [];
    const forPictures = ["--format=svg", ...(this.position.cell?.flags ?? [])];
    const flags = { table: window, explain: [] }[chosen] ?? forPictures;
    if (this.isSolved) void this.answers.get(chosen)?.show(this.draft.command(chosen, ...flags));
  }

  private draw({ html, chart }: Reply): Child[] {
    if (chart) return this.drawTable(chart);
    const drawn = report(html);
    const picture = drawn.querySelector("svg");
    return [drawn, picture && this.pictureControls(drawn, picture)];
  }

  private drawTable(chart: Chart): Child[] {
    this.position.show(null);
    this.window.placeholder = chart.window ?? "";
    find("#window").hidden = !chart.window && !this.window.value;
    return drawChart(chart, (cell) => this.isSolved && this.position.show(cell));
  }

  private pictureControls(drawn: HTMLElement, picture: SVGElement): HTMLElement {
    const name = `${fileName(this.draft.reading.title)}.svg`;
    const fit = button(
      "",
      () => (fit.textContent = drawn.classList.toggle("fitted") ? "Full size" : "Fit"),
      "Fit",
    );
    const fromStart = () => {
      find(".cell[aria-pressed=true]").click();
      this.showChosen();
    };
    return element(
      "div.choices",
      fit,
      button("", () => download(name, new XMLSerializer().serializeToString(picture)), "Download"),
      this.position.cell && button("", fromStart, "Back to the start"),
    );
  }
}
