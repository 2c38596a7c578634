// A field of a form, which stands for one line of a draft.

import { useRef } from "preact/hooks";
import type { Draft } from "../draft";
import type { Field } from "../library/protocol";
import { disown, write } from "../library/quick";

interface Bound {
  value: string;
  set: (value: string) => void;
  /** Whether the text says more than a field can show. */
  disabled: boolean;
}

/**
 * While one field is typed in, each key is written into the text as it was before the first.
 * So what is half typed leaves no trace, and a line that is emptied and typed again keeps its place.
 */
export function useField(draft: Draft, field: Field): Bound {
  const typing = useRef<{ before: string; after: string; value: string }>(null);
  const present = () => (typing.current?.after === draft.text ? typing.current : null);
  const read = draft.reading.value.fields[field];
  const set = (value: string) => {
    const before = present()?.before ?? disown(draft.text, draft.saved.value.original ?? "");
    typing.current = { before, after: write(before, field, value), value };
    draft.change(typing.current.after, "");
  };
  return { value: present()?.value ?? read ?? "", set, disabled: !present() && typeof read !== "string" };
}
