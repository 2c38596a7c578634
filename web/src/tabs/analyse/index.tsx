// Analyse: the form and the editor on one side, and what the library makes of them on the other.

import { useMemo } from "preact/hooks";
import type { Draft } from "../../draft";
import { viewOf } from "../../library/engine";
import type { Diagnostic } from "../../library/protocol";
import { Query, TYPING_PAUSE } from "../../library/query";
import { guide } from "../../library/quick";
import { Answer } from "../../parts/answer";
import { Diagnostics } from "../../parts/diagnostics";
import { Editor, selectInEditor } from "../../parts/editor";
import { Report } from "../../parts/report";
import { language, say } from "../../words";
import { GameForm } from "./form";
import { Views } from "./views";

const [solving, checking] = [new Query(), new Query()];

/** The others are marked in the editor, and listed above the verdict. */
const hasNoPlace = ({ places }: Diagnostic) => places.length === 0;

export function Analyse({ draft }: { draft: Draft }) {
  const { kind } = draft.reading.value;
  // Always of the whole family: a pick must never change the answers.
  const solved = solving.use(draft.command("solve"), TYPING_PAUSE);
  const isSolved = solved.fresh?.exit === "done";
  const checked = checking.use(isSolved ? draft.command("check") : null);
  const goesOn = solved.reply?.exit === "done";

  const [solution, claims] = [
    viewOf(solved.reply, "solution"),
    viewOf(checked.reply, "claims")?.claims ?? [],
  ];
  const diagnostics = (viewOf(checked.fresh, "claims") ? checked.fresh : solved.fresh)?.diagnostics;
  const placed = (diagnostics ?? solved.reply?.diagnostics ?? []).filter((each) => !hasNoPlace(each));
  const statements = useMemo(() => guide(kind), [kind, language.value]);
  return (
    <div class="columns">
      <div class="stack">
        {kind === "game" && <GameForm draft={draft} />}
        <Editor draft={draft} diagnostics={diagnostics ?? []} claims={checked.fresh ? claims : []} />
        {goesOn && (claims.length > 0 || checked.fresh?.exit === "stopped") && (
          <div id="claims" class="card">
            <h2>{say("page-claims")}</h2>
            <Answer to={checked} shows={hasNoPlace}>
              {claims.map(({ status, html }) => (
                <Report class={`claim ${status}`} html={html} />
              ))}
            </Answer>
          </div>
        )}
        <details id="guide" class="card">
          <summary>{say("page-guide")}</summary>
          <Report html={statements} />
        </details>
      </div>
      <div class="stack">
        <div id="diagnostics" aria-live="polite">
          <Diagnostics all={placed} draft={diagnostics && draft} goTo={selectInEditor} />
        </div>
        <div id="verdict" class="card" aria-live="polite">
          <Answer to={solved} shows={hasNoPlace}>
            <Report html={solution?.findings ?? solved.reply?.html} />
            <Report class="restated" html={solution?.rules} />
            {solved.reply?.exit === "wrong" && placed.length > 0 && (
              <p class="faint">{say("page-mend-first")}</p>
            )}
          </Answer>
        </div>
        {goesOn && <Views draft={draft} isSolved={isSolved} />}
      </div>
    </div>
  );
}
