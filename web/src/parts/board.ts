// A game being played: the players, the piles with a button for each move, and the log.

import { button, type Child, element } from "../dom";
import type { Match } from "../library/protocol";

/** A larger pile is shown by its number alone. */
const MOST_STONES = 120;

export function drawBoard(match: Match, say: (line: string) => unknown): Child[] {
  const moves = (pile: number | null) => {
    const own = match.moves.filter((move) => (match.piles.length > 1 ? move.pile : null) === pile);
    const buttons = own.map(({ line, move, piles }) => {
      const after =
        pile === null ? piles.join(", ") : piles.length === match.piles.length && String(piles[pile]);
      const made = button(
        "move",
        () => say(line),
        element("b", move),
        after && element("small", `→ ${after}`),
      );
      made.classList.toggle("hinted", match.hinted?.includes(line) ?? false);
      made.dataset.line = line;
      return made;
    });
    return buttons.length > 0 && element("div.moves", ...buttons);
  };
  const piles = match.piles.map((size, index) => {
    const target = match.piles.length === 1 ? match.target : null;
    const name = match.pile_names[index];
    return element(
      "div.pile",
      name && element("span.faint", name),
      element("span.size", String(size)),
      stones(Number(size), Number(target)),
      moves(index),
    );
  });
  const state = match.state.map(({ name, value }) =>
    element(
      "div.state",
      element("span.faint", name),
      ...[value].flat().map((item) => element("span.card-face", String(item))),
    ),
  );
  const more =
    match.more_moves && element("p.faint", "There are more moves than buttons. You can type any of them.");
  return [players(match), piles.length > 0 && element("div.piles", ...piles), ...state, moves(null), more];
}

export function drawLog({ log, players }: Match): HTMLElement {
  if (log.length === 0) return element("p.faint", "No moves yet.");
  const row = (tag: string, cells: Child[]) => element("tr", ...cells.map((cell) => element(tag, cell)));
  const rows = log.map(({ player, move, position }, index) =>
    row("td", [String(index + 1), players[player - 1], element("code", move), position]),
  );
  return element(
    "table",
    element("thead", row("th", ["#", "Player", "Move", "Position"])),
    element("tbody", ...rows),
  );
}

function players({ players, to_move, scores, winner }: Match): HTMLElement {
  const badges = players.map((name, index) => {
    const role = index + 1 === to_move ? "to move" : index + 1 === winner && "winner";
    const score = scores && element("span.score", String(scores[index]));
    return element(
      role ? "div.player.active" : "div.player",
      element("b", name),
      score,
      role && element("small", role),
    );
  });
  return element("div.players", ...badges);
}

/** In fives, with empty places up to the target. */
function stones(size: number, target: number): HTMLElement | false {
  const places = Math.max(size, target <= MOST_STONES ? target : 0);
  if (places > MOST_STONES) return false;
  const all = Array.from({ length: places }, (_, index) => element(index < size ? "i.stone" : "i.place"));
  const fives = Array.from({ length: Math.ceil(places / 5) }, (_, five) =>
    element("span", ...all.slice(5 * five, 5 * five + 5)),
  );
  const drawn = element("div.stones", ...fives);
  drawn.setAttribute("aria-hidden", "true");
  return drawn;
}
