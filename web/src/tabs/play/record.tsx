// The moves of a game: as a log while it lasts, and afterwards as a strip to go back along.

import type { Board, Ply } from "../../library/protocol";
import { say } from "../../words";
import type { Props } from "./board";

/** Each move is coloured by who stood to win after it, and has a bar on that player's side of the number line. */
export function Review({ board: { plies, players }, send }: Props) {
  if (plies.length === 0) return null;
  const standing = (leader: Ply["leader"]) =>
    typeof leader === "number"
      ? say("page-leader", { name: players[leader]?.name ?? "" })
      : say("page-no-leader", { leader });
  const leaders = [...new Set(plies.map(({ leader }) => leader))].sort();
  return (
    <div id="review">
      <ol class="strip">
        {plies.map(({ side, label, leader, is_slip }, place) => {
          const name = players[side]?.name ?? "";
          const title = say("page-ply", { number: place + 1, name, label, stood: standing(leader) });
          return (
            <li>
              <button
                class={`lead side-${leader} ${is_slip ? "slip" : ""}`}
                title={title}
                onClick={() => send(`undo ${place + 1}`)}
              >
                <small>{is_slip ? say("page-slip") : place + 1}</small>
                <b class={`side-${side}`}>{label}</b>
              </button>
            </li>
          );
        })}
      </ol>
      <p class="faint">
        {leaders.map((leader) => (
          <span class={`lead side-${leader}`}>{standing(leader)}</span>
        ))}
        <br />
        {say("page-strip")}
      </p>
    </div>
  );
}

export function Log({ board: { plies, players } }: { board: Board }) {
  if (plies.length === 0) return <p class="faint">{say("page-no-moves")}</p>;
  return (
    <table id="log">
      <thead>
        <tr>
          <th>{say("page-log-number")}</th>
          <th>{say("page-log-player")}</th>
          <th>{say("page-log-move")}</th>
          <th>{say("page-log-position")}</th>
        </tr>
      </thead>
      <tbody>
        {plies.map(({ side, label, position }, place) => (
          <tr>
            <td>{place + 1}</td>
            <td>{players[side]?.name}</td>
            <td>
              <code>{label}</code>
            </td>
            <td>{position}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
