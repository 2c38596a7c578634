// A position that was chosen in the table, or a game picked from a family: who wins there, and why.

import { type Command, viewOf } from "../../library/engine";
import type { Cell } from "../../library/protocol";
import { Query, TYPING_PAUSE } from "../../library/query";
import { Answer } from "../../parts/answer";
import { isNews } from "../../parts/diagnostics";
import { Report } from "../../parts/report";
import { say } from "../../words";

const [pickedReason, reason, options] = [new Query(), new Query(), new Query()];

export function Picked({ command }: { command: Command | null }) {
  const answered = pickedReason.use(command, TYPING_PAUSE);
  return (
    <Answer to={answered} shows={isNews}>
      <Report html={viewOf(answered.reply, "reason")?.html} />
    </Answer>
  );
}

interface Props {
  cell: Cell;
  /** A command on that position. */
  command: (name: string, ...flags: string[]) => Command | null;
  close: () => void;
}

/** It keeps to the foot of the window while the table is in view, so that the table never has to move. */
export function Position({ cell, command, close }: Props) {
  // Who has won in a finished position depends on how it was reached, so nothing is asked about one.
  const why = reason.use(cell.is_over ? null : command("explain"));
  const tree = options.use(cell.is_over ? null : command("tree", "--whole", "--depth=1", "--format=svg"));
  const picture = viewOf(tree.fresh, "picture");
  return (
    <section id="position" aria-live="polite" aria-label={cell.name} tabIndex={0}>
      <button class="quiet close" aria-label={say("page-close")} onClick={close}>
        ×
      </button>
      <h2>
        {cell.name} <span class={`badge ${cell.style}`}>{cell.result}</span>
      </h2>
      {cell.is_over ? (
        <p>{say("page-over-here", { position: cell.name })}</p>
      ) : (
        <Answer to={why} shows={isNews}>
          <Report html={viewOf(why.fresh, "reason")?.html} />
        </Answer>
      )}
      <ul class="options">
        {picture?.options.map(({ label, position, result, style, worth }) => (
          <li class={worth}>
            <code>{label}</code> → {position} <span class={`badge ${style}`}>{result}</span>{" "}
            {worth !== "other" && <small>{say("page-worth", { worth })}</small>}
          </li>
        ))}
        {picture?.has_more_options && <li class="faint">{say("page-more-moves")}</li>}
      </ul>
    </section>
  );
}
