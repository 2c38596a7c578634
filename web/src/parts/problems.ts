// Errors, warnings and notes, each with its fix.

import { button, capitalised, element, sentence } from "../dom";
import type { Problem, Stretch } from "../library/protocol";

const MOST_SHOWN = 20;

/** With `goTo`, a problem that has a place gets a button that leads there. */
export function problemList(problems: Problem[], goTo?: (place: Stretch) => void): HTMLElement | false {
  const items = problems
    .slice(0, MOST_SHOWN)
    .map(({ severity, message, help, places: [place] }) =>
      element(
        `li.problem.${severity}`,
        element(
          "p",
          element("strong", capitalised(severity)),
          goTo && place && button("link", () => goTo(place), `line ${place.line}`),
          ...sentence(message),
        ),
        help && element("p.help", ...sentence(help)),
      ),
    );
  const more = problems.length - items.length;
  return (
    items.length > 0 &&
    element("ul.problems", ...items, more > 0 && element("li.faint", `… and ${more} more.`))
  );
}

/** For a further command on the editor's text, whose warnings are marked there already. */
export function isNews({ severity, places }: Problem): boolean {
  return severity === "error" || places.length === 0;
}
