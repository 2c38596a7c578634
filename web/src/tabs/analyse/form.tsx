// The form for a simple game.

import { useState } from "preact/hooks";
import type { Draft } from "../../draft";
import { AS_TYPED, Select, TextBox } from "../../parts/controls";
import { useField } from "../../parts/field";
import { say } from "../../words";

const SPELLINGS: Record<string, string> = { "==": "=", ">=": "≥", "⩾": "≥", "<=": "≤", "⩽": "≤" };
const SIGNS = { "=": "exactly", "≥": "least", "≤": "most", ">": "over", "<": "under" };

export function GameForm({ draft }: { draft: Draft }) {
  const [start, moves, last] = [useField(draft, "start"), useField(draft, "moves"), useField(draft, "last")];
  const hint = (field: { disabled: boolean }, usual: string) =>
    field.disabled ? say("page-see-text") : usual;
  const endings = { "": say("page-last-wins"), loses: say("page-last-loses") };
  return (
    <div id="game-form" class="card fields">
      <TextBox id="start" label={say("page-start")} placeholder={hint(start, "7, 5")} {...start} />
      <TextBox id="moves" label={say("page-moves")} placeholder={hint(moves, "+1, +2, x2")} {...moves} />
      <Target draft={draft} />
      <Select
        id="ending"
        label={say("page-last-move")}
        {...last}
        options={last.disabled ? { "": say("page-see-text") } : endings}
        value={last.value === "loses" ? "loses" : ""}
      />
    </div>
  );
}

/** A sign and a number. A target that watches something other than the total is left to the editor. */
function Target({ draft }: { draft: Draft }) {
  const field = useField(draft, "target");
  // With no number there is no line to hold the sign.
  const [lastSign, setLastSign] = useState("=");
  const [, written, goal = ""] = /^([=<>≥≤⩾⩽]+)? ?(.*)$/.exec(field.value) ?? [];
  const sign = written ? (SPELLINGS[written] ?? written) : field.value ? "=" : lastSign;
  const disabled = field.disabled || !(sign in SIGNS) || (!written && /[=<>≥≤⩾⩽]/.test(goal));
  const set = (sign: string, goal: string) => {
    setLastSign(sign);
    field.set(goal.trim() ? `${sign} ${goal}` : "");
  };
  return (
    <div>
      <label for="target">
        <span>{say("page-target")}</span>
      </label>
      <div class="pair">
        <select
          id="target-sign"
          aria-label={say("page-target-how")}
          disabled={disabled}
          value={sign}
          onChange={(event) => set(event.currentTarget.value, goal)}
        >
          {Object.entries(SIGNS).map(([value, name]) => (
            <option value={value}>{say("page-sign", { name })}</option>
          ))}
        </select>
        <input
          id="target"
          {...AS_TYPED}
          disabled={disabled}
          placeholder={disabled ? say("page-see-text") : say("page-no-target")}
          value={disabled ? "" : goal}
          onInput={(event) => set(sign, event.currentTarget.value)}
        />
      </div>
    </div>
  );
}
