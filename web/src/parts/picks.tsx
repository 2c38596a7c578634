// A box for each name that a draft varies, to pick one game out of its family.

import type { Draft } from "../draft";
import { say } from "../words";
import { AS_TYPED } from "./controls";

/** With `needsOne`, an empty box stands for a value of the library's choosing, and else for all. */
export function Picks({ draft, needsOne }: { draft: Draft; needsOne?: boolean }) {
  const { varied } = draft.reading.value;
  if (varied.length === 0) return null;
  return (
    <div class="picks">
      <span>{say("page-pick")}</span>
      {varied.map(({ name, first }) => (
        <label key={name}>
          {name} =
          <input
            {...AS_TYPED}
            value={draft.picks[name] ?? (needsOne ? first : "")}
            placeholder={needsOne ? first : say("page-pick-all")}
            onInput={(event) => draft.pick(name, event.currentTarget.value)}
          />
        </label>
      ))}
    </div>
  );
}
