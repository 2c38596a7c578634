// The table as buttons: a strip, a grid or a list. It is one stop for Tab, and the arrows move inside it.

import type { VNode } from "preact";
import type { Cell, Chart as ChartView } from "../../library/protocol";
import { Report } from "../../parts/report";
import { say } from "../../words";

const MOST_MOVES = 3;
/** A strip has no room for a move of more characters. */
const LONGEST_MOVE = 6;

interface Props {
  chart: ChartView;
  chosen: Cell | null;
  /** Pressing the chosen cell again chooses none. */
  choose: (cell: Cell | null) => unknown;
}

export function Chart({ chart, chosen, choose }: Props) {
  const { cells, shape } = chart;
  const hasRoom =
    shape === "list" || cells.every(({ moves }) => moves.every((move) => move.length <= LONGEST_MOVE));
  const identity = (cell: Cell | null) => JSON.stringify([cell?.flags, cell?.member]);
  const pressed = cells.find((cell) => identity(cell) === identity(chosen));
  const draw = (cell: Cell) => {
    const more = cell.moves.length > MOST_MOVES ? " …" : "";
    const moves = cell.moves.slice(0, MOST_MOVES).join(shape === "list" ? ", " : " ") + more;
    const title = [`${cell.name}: ${cell.result}`, cell.grundy, moves].filter(Boolean).join(", ");
    return (
      <button
        class={`cell ${cell.style}`}
        title={title}
        aria-label={shape === "grid" ? title : undefined}
        aria-pressed={cell === pressed}
        tabIndex={cell === (pressed ?? cells[0]) ? 0 : -1}
        onClick={() => choose(cell === pressed ? null : cell)}
      >
        {shape !== "grid" && <span class="name">{cell.name}</span>}
        {(shape !== "grid" || cell.grundy === null) && <span class="result">{cell.result}</span>}
        {cell.grundy !== null && <span class="grundy">{cell.grundy}</span>}
        {shape !== "grid" && hasRoom && <span class="moves">{moves}</span>}
      </button>
    );
  };
  const widest = cells.reduce((most, { name }) => Math.max(most, name.length), 0);
  return (
    <>
      <div class={`chart as-${shape}`} style={{ "--widest": widest }} onKeyDown={moveFocus}>
        {shape === "grid" ? <Grid chart={chart} draw={draw} /> : cells.map(draw)}
      </div>
      <div class="legend">
        <Report html={chart.legend} />
        <p class="faint">{cells.length > 0 ? say("page-choose-cell") : say("page-window-empty")}</p>
      </div>
    </>
  );
}

function Grid({ chart: { rows, columns, cells }, draw }: { chart: ChartView; draw: (cell: Cell) => VNode }) {
  const byPlace = new Map(cells.map((cell) => [String(cell.place), cell]));
  return (
    <table>
      <thead>
        <tr>
          <td />
          {columns.map((column) => (
            <th scope="col">{column}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr>
            <th scope="row">{row}</th>
            {columns
              .map((column) => byPlace.get(String([row, column])))
              .map((cell) => (
                <td>{cell ? draw(cell) : "·"}</td>
              ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function moveFocus(event: KeyboardEvent): void {
  const all = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const from = event.target as HTMLButtonElement;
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
