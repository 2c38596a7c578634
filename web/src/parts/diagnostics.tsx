// Errors, warnings and notes, each with what to do about it.

import type { Draft } from "../draft";
import type { Diagnostic, Place } from "../library/protocol";
import { say } from "../words";
import { Sentence } from "./report";

const MOST_SHOWN = 20;

interface Props {
  all: Diagnostic[];
  /** The text that they are about, if their fixes can be taken. */
  draft?: Draft;
  /** Where the text is in view, this leads to a place in it. */
  goTo?: (place: Place) => void;
}

export function Diagnostics({ all, draft, goTo }: Props) {
  if (all.length === 0) return null;
  return (
    <ul class="diagnostics">
      {all.slice(0, MOST_SHOWN).map(({ severity, message, help, places: [place], fix }) => (
        <li class={`diagnostic ${severity}`}>
          <p>
            <strong>{say("page-severity", { severity })}</strong>
            {place && goTo && (
              <button class="link" onClick={() => goTo(place)}>
                {say("page-line", { line: String(place.line) })}
              </button>
            )}
            <Sentence words={message} />
          </p>
          {help && (
            <p>
              <Sentence words={help} />
            </p>
          )}
          {fix && draft && (
            <button class="fix" onClick={() => draft.change(fix.whole)}>
              {fix.lines.trim() ? say("page-fix") : say("page-fix-remove")}{" "}
              {fix.lines.trim() && <code>{fix.lines}</code>}
            </button>
          )}
        </li>
      ))}
      {all.length > MOST_SHOWN && (
        <li class="faint">{say("page-more", { more: all.length - MOST_SHOWN })}</li>
      )}
    </ul>
  );
}

/** For a further command on a text whose warnings are shown already. */
export function isNews({ severity, places }: Diagnostic): boolean {
  return severity === "error" || places.length === 0;
}
