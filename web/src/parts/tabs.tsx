// A row of tabs, and the panel of the chosen one.

import type { ComponentChildren } from "preact";
import { moveAlong } from "../gestures";

interface Props {
  id: string;
  label: string;
  tabs: { name: string; label: ComponentChildren }[];
  chosen: string;
  choose: (name: string) => void;
}

export function Tabs({ id, label, tabs, chosen, choose }: Props) {
  return (
    <div
      id={id}
      role="tablist"
      aria-label={label}
      onKeyDown={(event) => moveAlong(event, [...event.currentTarget.querySelectorAll("button")])?.click()}
    >
      {tabs.map(({ name, label }) => (
        <button
          key={name}
          id={`${id}-${name}`}
          role="tab"
          aria-selected={name === chosen}
          tabIndex={name === chosen ? 0 : -1}
          onClick={() => choose(name)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

/** `of` is the id of its row of tabs. */
export function Panel({ of, name, children }: { of: string; name: string; children: ComponentChildren }) {
  return (
    <div key={name} id={name} role="tabpanel" aria-labelledby={`${of}-${name}`}>
      {children}
    </div>
  );
}
