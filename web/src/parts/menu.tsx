// A button that opens a list to choose from. Unlike a `select`, it chooses nothing while the arrows pass over.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { moveAlong } from "../gestures";
import { say } from "../words";
import { Icon } from "./icon";

export interface Group {
  label: string;
  items: { name: string; label: string; isChosen: boolean; choose: () => void }[];
}

export function Menu({ id, label, groups }: { id: string; label: string; groups: () => Group[] }) {
  const [isOpen, setOpen] = useState(false);
  const openByArrow = (event: KeyboardEvent) => {
    if (event.key !== "ArrowDown" && event.key !== "ArrowUp") return;
    event.preventDefault();
    setOpen(true);
  };
  return (
    <>
      <button
        id={id}
        class="opener"
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
        onKeyDown={openByArrow}
      >
        <span>{label}</span>
        <Icon name="down" />
      </button>
      {isOpen && <List label={label} groups={groups()} closed={() => setOpen(false)} />}
    </>
  );
}

function List({ label, groups, closed }: { label: string; groups: Group[]; closed: () => void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const items = () => [...(dialog.current?.querySelectorAll<HTMLElement>(".item") ?? [])];
  const close = () => {
    dialog.current?.close();
    closed();
  };
  useLayoutEffect(() => {
    dialog.current?.showModal();
    (items().find((item) => item.matches("[aria-current=true]")) ?? items()[0])?.focus();
  }, []);
  return (
    <dialog
      ref={dialog}
      aria-label={label}
      onClose={closed}
      onClick={({ target }) => target === dialog.current && close()}
      onKeyDown={(event) => moveAlong(event, items())}
    >
      <div>
        <button class="quiet close" aria-label={say("page-close")} onClick={close}>
          ×
        </button>
        {groups
          .filter(({ items }) => items.length > 0)
          .map(({ label, items }) => (
            <section>
              <h2>{label}</h2>
              {items.map(({ name, label, isChosen, choose }) => (
                <button
                  class="item"
                  data-name={name}
                  aria-current={isChosen}
                  onClick={() => (close(), choose())}
                >
                  {label}
                </button>
              ))}
            </section>
          ))}
      </div>
    </dialog>
  );
}
