// A form whose fields are lines of a draft: each shows its line, and writes it.

import type { Draft } from "../draft";
import { write } from "../library/quick";

/** How the controls of a field make up the rest of its line. */
export interface Field {
  /** Gives false for a value that the controls cannot show. */
  show(value: string): boolean;
  value(): string;
}

type Control = HTMLInputElement | HTMLSelectElement;

/** Each element with a `data-field` holds the controls of that field. By default that is one plain control. */
export function bindForm(form: HTMLElement, draft: Draft, special: Record<string, Field> = {}): void {
  form.onsubmit = (event) => event.preventDefault();
  for (const group of form.querySelectorAll<HTMLElement>("[data-field]")) {
    const name = group.dataset.field ?? "";
    const controls = [...group.querySelectorAll<Control>("input, select")];
    const field = special[name] ?? plain(controls[0] as Control);
    let isWriting = false;
    group.oninput = () => {
      isWriting = true;
      draft.change(write(draft.text, name, field.value()));
      isWriting = false;
    };
    draft.watch(() => {
      if (isWriting) return;
      const value = draft.reading.fields[name];
      const isShown = typeof value === "string" && field.show(value);
      if (!isShown) field.show("");
      group.classList.toggle("locked", !isShown);
      for (const control of controls) control.disabled = !isShown;
    });
  }
}

function plain(control: Control): Field {
  return {
    show(value) {
      if (control instanceof HTMLInputElement) control.value = value;
      else
        control.selectedIndex = Math.max(
          0,
          [...control.options].findIndex((option) => option.value === value.toLowerCase()),
        );
      return true;
    },
    value: () => control.value,
  };
}
