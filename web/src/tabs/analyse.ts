// Analyse: the form and the editor on one side, and what the library makes of them on the other.

import { element, fill, find, report } from "../dom";
import type { Draft } from "../draft";
import { type Claim, DRAFT, Exit, type Problem, type Reply } from "../library/protocol";
import { guide } from "../library/quick";
import { Answer } from "../parts/answer";
import { Editor } from "../parts/editor";
import { bindForm, type Field } from "../parts/form";
import { offerMembers } from "../parts/member";
import { problemList } from "../parts/problems";
import { Views } from "./views";

/** The work starts after this long a pause in the typing. */
const PAUSE_MS = 300;
const SIGNS: Record<string, string> = { "==": "=", ">=": "≥", "⩾": "≥", "<=": "≤", "⩽": "≤" };

export function analyseTab(draft: Draft): void {
  const editor = new Editor(find("#editor"), draft);
  const results = find("#results");
  bindForm(find("#game-form"), draft, { target: targetField() });

  offerMembers(find("#analyse .member"), draft);

  const mark = (problems: Problem[], claims: Claim[]) => {
    editor.mark(problems, claims);
    const placed = problems.filter(({ places }) => places.length > 0);
    fill(
      find("#problems"),
      problemList(placed, (place) => editor.select(place)),
    );
  };
  const views = new Views(draft);
  const claims = new Answer(find("#claims"), {
    shows: hasNoPlace,
    draw: ({ claims = [] }) => (claims.length > 0 ? [element("h3", "Claims"), ...claims.map(claimItem)] : []),
    heard: (reply) => reply.claims && mark(reply.problems, reply.claims),
  });
  const verdict = new Answer(find("#verdict"), { shows: hasNoPlace, draw: drawVerdict, heard: solved });

  function solved({ exit, problems }: Reply): void {
    mark(problems, []);
    const goesOn = exit === Exit.Done;
    results.classList.toggle("halted", !goesOn);
    if (goesOn) void claims.show({ words: ["check", DRAFT], text: draft.text });
    else claims.clear();
    views.show(goesOn);
  }

  let kind = "";
  let timer: number | undefined;
  draft.watch(() => {
    find("#game-form").hidden = draft.reading.kind !== "game";
    if (kind !== draft.reading.kind) fill(find("#guide div"), report(guide(draft.reading.kind)));
    kind = draft.reading.kind;
    [verdict, claims, views].forEach((part) => part.expire());
    results.classList.add("waiting");
    clearTimeout(timer);
    const solve = () => {
      results.classList.remove("waiting");
      void verdict.show(draft.command("solve"));
    };
    timer = window.setTimeout(solve, timer === undefined ? 0 : PAUSE_MS);
  });
}

/** The others are marked in the editor, and listed above the verdict. */
const hasNoPlace = ({ places }: Problem) => places.length === 0;

function drawVerdict({ html, exit, problems }: Reply): HTMLElement[] {
  if (html) return [report(html)];
  const isMarked = exit === Exit.Wrong && problems.some(({ places }) => places.length > 0);
  return isMarked
    ? [element("p.faint", "The answer will be here once the marked mistakes are put right.")]
    : [];
}

function claimItem({ status, html }: Claim): HTMLElement {
  return element(`div.claim.${status}`, report(html));
}

/** A sign and a number. A target that watches something other than the total is left to the editor. */
function targetField(): Field {
  const [sign, goal] = [find<HTMLSelectElement>("#target-sign"), find<HTMLInputElement>("#target")];
  return {
    show(value) {
      const [, typed = "=", rest = ""] = /^([=<>≥≤⩾⩽]+)?\s*(.*)$/.exec(value) ?? [];
      sign.value = SIGNS[typed] ?? typed;
      goal.value = rest;
      return sign.value !== "" && !/[=<>≥≤⩾⩽]/.test(rest);
    },
    value: () => (goal.value.trim() ? `${sign.value} ${goal.value}` : ""),
  };
}
