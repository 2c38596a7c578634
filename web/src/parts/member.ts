// A field for each name that a draft varies, to pick one game out of its family.

import { element, fill } from "../dom";
import type { Draft } from "../draft";

export function offerMembers(place: HTMLElement, draft: Draft): void {
  let inputs: HTMLInputElement[] = [];
  draft.watch(() => {
    const { varied } = draft.reading;
    if (String(varied) !== String(inputs.map(({ name }) => name))) {
      inputs = varied.map((name) => {
        const input = Object.assign(document.createElement("input"), { name, placeholder: "all" });
        input.oninput = () => draft.pick(name, input.value);
        return input;
      });
      const fields = inputs.map((input) => element("label", `${input.name} =`, input));
      fill(place, element("span", "Pick one game"), ...fields);
    }
    for (const input of inputs) input.value = draft.picked.get(input.name) ?? "";
    place.hidden = varied.length === 0;
  });
}
