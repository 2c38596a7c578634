// Finding and making elements. A string that is given as a child is only ever text.

export type Child = Node | string | false | null | undefined;

export function find<Found extends HTMLElement = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): Found {
  const found = within.querySelector<Found>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

/** `element("p.faint", "Some words")` */
export function element(tagAndClasses: string, ...children: Child[]): HTMLElement {
  const [tag = "", ...classes] = tagAndClasses.split(".");
  const made = document.createElement(tag);
  made.classList.add(...classes.filter(Boolean));
  return fill(made, ...children);
}

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return parent;
}

export function button(
  classes: string,
  press: (event: Event) => unknown,
  ...children: Child[]
): HTMLButtonElement {
  const made = element(`button.${classes}`, ...children) as HTMLButtonElement;
  made.type = "button";
  made.onclick = press;
  return made;
}

export function onSubmit(form: HTMLElement, submit: () => unknown): void {
  form.onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
}

/** Markup from the library, which has escaped all text in it. Nothing else may come through here. */
export function report(html: string): HTMLElement {
  const made = element("div.report");
  made.innerHTML = html;
  // A terminal needs backticks to show what is code.
  for (const code of made.querySelectorAll("code")) {
    code.textContent = code.textContent.replace(/^`(.*)`$/, "$1");
  }
  // What scrolls must be reachable by keyboard.
  for (const wide of made.querySelectorAll("figure")) wide.tabIndex = 0;
  return made;
}

/** A sentence in which code stands between backticks. */
export function sentence(words: string): Child[] {
  return words.split(/`([^`]*)`/).map((part, index) => (index % 2 ? element("code", part) : part));
}

export function capitalised(words: string): string {
  return words.charAt(0).toUpperCase() + words.slice(1);
}
