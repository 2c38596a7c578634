// A short message at the foot of the window.

import { button, type Child, element, fill, find } from "../dom";

const SHOWN_MS = 9000;

let timer: number | undefined;

export function notify(...children: Child[]): void {
  const place = find("#notice");
  const close = () => fill(place);
  const closer = button("quiet", close, "×");
  closer.setAttribute("aria-label", "Close");
  fill(place, element("p", ...children), closer);
  clearTimeout(timer);
  timer = window.setTimeout(() => place.matches(":hover, :focus-within") || close(), SHOWN_MS);
}
