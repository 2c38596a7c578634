// The W/L table as buttons: a strip, a grid or a list. It is one stop for Tab, and the arrows move inside it.

import { button, element, report } from "../dom";
import type { Cell, Chart } from "../library/protocol";

const MOST_MOVES = 3;
/** A strip has no room for a move of more characters. */
const LONGEST_MOVE = 6;

/** Pressing the chosen cell again chooses none. */
export function drawChart(chart: Chart, choose: (cell: Cell | null) => void): HTMLElement[] {
  const hasRoom =
    chart.shape === "list" ||
    chart.cells.every(({ moves }) => moves.every((move) => move.length <= LONGEST_MOVE));
  const buttons = new Map<Cell, HTMLButtonElement>();
  const cellButton = (cell: Cell) => {
    const pick = () => {
      const chosen = made.getAttribute("aria-pressed") === "true" ? null : cell;
      for (const [other, drawn] of buttons) {
        drawn.setAttribute("aria-pressed", String(other === chosen));
        drawn.tabIndex = other === cell ? 0 : -1;
      }
      choose(chosen);
    };
    const moves =
      cell.moves.slice(0, MOST_MOVES).join(chart.shape === "list" ? ", " : " ") +
      (cell.moves.length > MOST_MOVES ? " …" : "");
    const parts = [
      element("span.name", cell.name),
      element("span.result", cell.result),
      hasRoom && element("span.moves", moves),
    ];
    const made = button(`cell.${cell.style}`, pick, ...(chart.shape === "grid" ? parts.slice(1, 2) : parts));
    made.title = [`${cell.name}: ${cell.result}`, moves].filter(Boolean).join(", ");
    made.setAttribute("aria-label", made.title);
    made.tabIndex = buttons.size === 0 ? 0 : -1;
    buttons.set(cell, made);
    return made;
  };
  const body = chart.shape === "grid" ? [grid(chart, cellButton)] : chart.cells.map(cellButton);
  const drawn = element(`div.chart.as-${chart.shape}`, ...body);
  drawn.style.setProperty(
    "--widest",
    String(chart.cells.reduce((most, { name }) => Math.max(most, name.length), 0)),
  );
  drawn.onkeydown = (event) => moveFocus(event, [...buttons.values()]);
  return [
    drawn,
    element("div.legend", report(chart.legend), element("p.faint", "Choose a position to see why.")),
  ];
}

function grid({ rows, columns, cells }: Chart, draw: (cell: Cell) => HTMLElement): HTMLElement {
  const byPiles = new Map(cells.map((cell) => [String(cell.piles), cell]));
  const heading = (pile: string, scope: string) => Object.assign(element("th", pile), { scope });
  const body = rows.map((row) => {
    const found = columns.map((column) => byPiles.get(String([row, column])));
    return element("tr", heading(row, "row"), ...found.map((cell) => element("td", cell ? draw(cell) : "·")));
  });
  const head = element("tr", element("th"), ...columns.map((column) => heading(column, "col")));
  return element("table", element("thead", head), element("tbody", ...body));
}

function moveFocus(event: KeyboardEvent, all: HTMLElement[]): void {
  const from = event.target as HTMLElement;
  const at = all.indexOf(from);
  const left = (cell: HTMLElement) => cell.getBoundingClientRect().left;
  const inColumn = (cell: HTMLElement) => Math.abs(left(cell) - left(from)) < 2;
  const to = {
    ArrowLeft: () => all[at - 1],
    ArrowRight: () => all[at + 1],
    ArrowUp: () => all.slice(0, at).findLast(inColumn),
    ArrowDown: () => all.slice(at + 1).find(inColumn),
  }[event.key];
  if (!to) return;
  event.preventDefault();
  to()?.focus();
}
