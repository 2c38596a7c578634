// A game being played: the players, the piles and cards, and a button for each move.

import type { Board as BoardView, Card, Offer, Row } from "../../library/protocol";
import { say } from "../../words";
import { Race } from "./race";

/** A larger pile is shown by its number alone. */
const MOST_STONES = 60;

export interface Props {
  board: BoardView;
  send: (line: string) => unknown;
}

export function Board({ board, send }: Props) {
  const { piles, rows, target, race } = board;
  const moves = (offers: Offer[]) =>
    !board.is_over &&
    offers.length > 0 && (
      <div class="moves">
        {offers.map((offer) => (
          <Move key={offer.label} offer={offer} send={send} />
        ))}
      </div>
    );
  const isDealt = ({ cards }: Row) => cards.some(({ line, taken_by }) => line !== null || taken_by !== null);
  const row = (each: Row) => (
    <div class={isDealt(each) ? "row dealt" : "row"}>
      <span class="faint">{each.name}</span>
      {each.cards.map((card) => (
        <CardFace card={card} send={send} />
      ))}
    </div>
  );
  return (
    <div id="board">
      <Players board={board} />
      {piles.length > 0 && (
        <div class="piles">
          {piles.map(({ name, size, largest, offers }) => (
            <div class="pile">
              {piles.length > 1 && <span class="faint">{name}</span>}
              <span class="size">{size}</span>
              {race ? (
                <Race race={race} plies={board.plies} />
              ) : (
                <Stones size={Number(size)} largest={Number(largest)} />
              )}
              {moves(offers)}
            </div>
          ))}
        </div>
      )}
      {target && !race && <p class="target">{say("page-goal", { goal: target })}</p>}
      {rows.filter(isDealt).map(row)}
      {moves(board.offers)}
      {/* What may grow stands under the buttons, and so cannot move them. */}
      {rows.filter((each) => !isDealt(each)).map(row)}
      {board.has_more_moves && <p class="faint">{say("page-more-buttons")}</p>}
    </div>
  );
}

function Players({ board: { players, to_move, winner } }: { board: BoardView }) {
  return (
    <div class="players">
      {players.map(({ name, score }, side) => (
        <div
          class={`player side-${side} ${side === (to_move ?? winner) ? "active" : ""}`}
          aria-current={side === to_move}
        >
          <b>{name}</b>
          {score !== null && <span class="score">{score}</span>}
          {side === winner && <small>{say("page-winner")}</small>}
        </div>
      ))}
    </div>
  );
}

/** A move that is not legal now keeps its place, greyed, so that the others keep theirs. */
function Move({
  offer: { label, line, after, uses_left, is_hinted },
  send,
}: {
  offer: Offer;
  send: Props["send"];
}) {
  return (
    <button
      class={is_hinted ? "move hinted" : "move"}
      data-move={label}
      data-lead={line ? true : undefined}
      aria-disabled={!line}
      onClick={() => line && send(line)}
    >
      <b>{label}</b>
      {after !== null && <small>{line ? `→ ${after}` : "–"}</small>}
      {uses_left !== null && <small class="uses">{say("page-uses-left", { uses: uses_left })}</small>}
    </button>
  );
}

function CardFace({ card: { value, line, taken_by, is_hinted }, send }: { card: Card; send: Props["send"] }) {
  const classes = `card-face ${taken_by === null ? "" : `taken side-${taken_by}`} ${is_hinted ? "hinted" : ""}`;
  if (!line) return <span class={classes}>{taken_by === null ? value : <s>{value}</s>}</span>;
  return (
    <button class={classes} data-lead onClick={() => send(line)}>
      {value}
    </button>
  );
}

/** In fives. Those that have been taken leave their places. */
function Stones({ size, largest }: { size: number; largest: number }) {
  if (largest > MOST_STONES || size < 0) return null;
  const stone = (place: number) => place < largest && <i class={place < size ? "stone" : ""} />;
  return (
    <div class="stones" aria-hidden="true">
      {Array.from({ length: Math.ceil(largest / 5) }, (_, five) => (
        <span>{[0, 1, 2, 3, 4].map((place) => stone(5 * five + place))}</span>
      ))}
    </div>
  );
}
