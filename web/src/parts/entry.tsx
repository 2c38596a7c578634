// A box for a typed answer.

import { useRef, useState } from "preact/hooks";
import { say } from "../words";
import { AS_TYPED } from "./controls";

interface Props {
  label: string;
  /** The words on its button. */
  verb?: string;
  placeholder?: string;
  /** Signs that a phone's keyboard hides, as buttons. */
  keys?: string[];
  /** Tells whether the line was taken. One that was not stays, to be put right. */
  send: (line: string) => Promise<boolean> | boolean;
  leads?: boolean;
}

export function Entry({
  label,
  verb = say("page-enter"),
  placeholder = label,
  keys = [],
  send,
  leads,
}: Props) {
  const [line, setLine] = useState("");
  const box = useRef<HTMLInputElement>(null);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (await send(line)) setLine((now) => (now === line ? "" : now));
  };
  /** Types at the caret. With no key, rubs out what is before it. */
  const press = (key: string) => {
    const input = box.current as HTMLInputElement;
    const [from, to] = [input.selectionStart ?? line.length, input.selectionEnd ?? line.length];
    input.setRangeText(key, key || from < to ? from : Math.max(from - 1, 0), to, "end");
    setLine(input.value);
  };
  return (
    <form class="entry" onSubmit={(event) => void submit(event)}>
      <input
        ref={box}
        {...AS_TYPED}
        aria-label={label}
        placeholder={placeholder}
        value={line}
        data-lead={leads || undefined}
        onInput={(event) => setLine(event.currentTarget.value)}
      />
      <button class="primary">{verb}</button>
      {keys.length > 0 && (
        <div class="keys" data-repeats onMouseDown={(event) => event.preventDefault()}>
          {keys.map((key) => (
            <button type="button" tabIndex={-1} onClick={() => press(key)}>
              {key}
            </button>
          ))}
          <button type="button" tabIndex={-1} aria-label={say("page-rub-out")} onClick={() => press("")}>
            ⌫
          </button>
        </div>
      )}
    </form>
  );
}
