// The form that sets a puzzle.

import type { Draft } from "../../draft";
import { TextBox, Tick } from "../../parts/controls";
import { useField } from "../../parts/field";
import { say } from "../../words";

const USUAL_OPERATIONS = ["+", "-", "×", "÷"];

/** As the language spells each, with the name of its words. */
const FURTHER_OPERATIONS = {
  "^": "power",
  sqrt: "root",
  factorial: "factorial",
  "!!": "double",
  "%": "percent",
  join: "join",
  decimal: "decimal",
  recurring: "recurring",
  negate: "negate",
};

export function PuzzleForm({ draft }: { draft: Draft }) {
  const [brackets, steps] = [useField(draft, "no"), useField(draft, "whole")];
  return (
    <div id="puzzle-form" class="card stack">
      <Numbers draft={draft} />
      <TextBox id="targets" label={say("page-targets")} placeholder="0..100" {...useField(draft, "make")} />
      <Operations draft={draft} />
      <fieldset>
        <legend>{say("page-further-rules")}</legend>
        <Tick
          id="no-brackets"
          label={say("page-no-brackets")}
          value={brackets.value !== ""}
          set={(on) => brackets.set(on ? "brackets" : "")}
        />
        <Tick
          id="whole-steps"
          label={say("page-whole-steps")}
          value={steps.value !== ""}
          set={(on) => steps.set(on ? "steps" : "")}
        />
      </fieldset>
    </div>
  );
}

function Numbers({ draft }: { draft: Draft }) {
  const field = useField(draft, "use");
  const [, some = "", numbers = "", order = ""] = /^(some of )?(.*?)( in order)?$/i.exec(field.value) ?? [];
  return (
    <div>
      <TextBox
        id="numbers"
        label={say("page-numbers")}
        placeholder="4, 4, 4, 4"
        value={numbers}
        set={(numbers) => field.set(some + numbers + order)}
      />
      <Tick
        id="in-order"
        label={say("page-in-order")}
        value={order !== ""}
        set={(on) => field.set(some + numbers + (on ? " in order" : ""))}
      />
      <Tick
        id="some"
        label={say("page-some")}
        value={some !== ""}
        set={(on) => field.set((on ? "some of " : "") + numbers + order)}
      />
    </div>
  );
}

function Operations({ draft }: { draft: Draft }) {
  const field = useField(draft, "allow");
  // With no `allow` line the usual four are allowed, and the boxes must say so.
  const allowed = field.value ? field.value.split(/[\s,]+/) : USUAL_OPERATIONS;
  const tick = (operation: string, label: string) => {
    const others = allowed.filter((each) => each !== operation);
    const set = (on: boolean) => field.set((on ? [...others, operation] : others).join(", "));
    return <Tick id={`allow-${operation}`} label={label} value={allowed.includes(operation)} set={set} />;
  };
  return (
    <fieldset>
      <legend>{say("page-operations")}</legend>
      {USUAL_OPERATIONS.map((sign) => tick(sign, sign.replace("-", "−")))}
      {Object.entries(FURTHER_OPERATIONS).map(([operation, name]) =>
        tick(operation, say("page-operation", { name })),
      )}
    </fieldset>
  );
}
