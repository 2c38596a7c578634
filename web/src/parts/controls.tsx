// Plain controls, with their labels.

import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

/** Keeps a phone from correcting what is typed. */
export const AS_TYPED = { autocomplete: "off", autocapitalize: "off", spellcheck: false } as const;

interface Control<Value> {
  id?: string;
  label: string;
  value: Value;
  set: (value: Value) => void;
  disabled?: boolean;
}

export function TextBox({ label, set, ...rest }: Control<string> & { placeholder?: string }) {
  return (
    <label>
      <span>{label}</span>
      <input {...AS_TYPED} {...rest} onInput={(event) => set(event.currentTarget.value)} />
    </label>
  );
}

/** `options` has the words for each value. */
export function Select({
  label,
  set,
  options,
  ...rest
}: Control<string> & { options: Record<string, string> }) {
  return (
    <label>
      <span>{label}</span>
      <select {...rest} onChange={(event) => set(event.currentTarget.value)}>
        {Object.entries(options).map(([value, words]) => (
          <option value={value}>{words}</option>
        ))}
      </select>
    </label>
  );
}

export function Tick({ label, value, set, ...rest }: Control<boolean>) {
  return (
    <label class="tick">
      <input
        type="checkbox"
        {...rest}
        checked={value}
        onChange={(event) => set(event.currentTarget.checked)}
      />
      {label}
    </label>
  );
}

interface ActionProps {
  id?: string;
  class?: string;
  /** Whether the keyboard comes here when it has lost its place. */
  leads?: boolean;
  /** Without one, the button is greyed. It is not disabled, as that would drop the focus. */
  act: (() => unknown) | false | null;
  children: ComponentChildren;
}

export function Action({ act, leads, ...rest }: ActionProps) {
  return (
    <button
      type="button"
      {...rest}
      data-lead={leads || undefined}
      aria-disabled={!act}
      onClick={() => act && act()}
    />
  );
}

interface FileProps {
  id: string;
  title?: string;
  multiple?: boolean;
  take: (files: File[]) => void;
  children: ComponentChildren;
}

export function FileButton({ id, multiple, take, ...rest }: FileProps) {
  const chooser = useRef<HTMLInputElement>(null);
  const chosen = (input: HTMLInputElement) => {
    take([...(input.files ?? [])]);
    // The same file can then be chosen again.
    input.value = "";
  };
  return (
    <>
      <button id={id} type="button" {...rest} onClick={() => chooser.current?.click()} />
      <input
        id={`${id}-file`}
        ref={chooser}
        type="file"
        multiple={multiple}
        hidden
        onChange={(event) => chosen(event.currentTarget)}
      />
    </>
  );
}
