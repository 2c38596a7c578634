// A row of tabs. Each has a `data-name`, and shows the panel that its `aria-controls` names.

import { find } from "../dom";

export class Tabs {
  chosen = "";
  private readonly all: HTMLElement[];

  constructor(
    list: HTMLElement,
    private readonly shown: (name: string) => void,
  ) {
    this.all = [...list.querySelectorAll<HTMLElement>("[role=tab]")];
    for (const tab of this.all) tab.onclick = () => this.choose(tab.dataset.name ?? "");
    list.onkeydown = (event) => {
      const offered = this.all.filter((tab) => !tab.hidden);
      const at = offered.findIndex((tab) => tab.dataset.name === this.chosen);
      const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % offered.length, Home: 0, End: -1 }[event.key];
      if (to === undefined) return;
      event.preventDefault();
      offered.at(to)?.focus();
      offered.at(to)?.click();
    };
  }

  choose(name: string): void {
    this.chosen = name;
    for (const tab of this.all) {
      const isChosen = tab.dataset.name === name;
      tab.setAttribute("aria-selected", String(isChosen));
      tab.tabIndex = isChosen ? 0 : -1;
      find(`#${tab.getAttribute("aria-controls")}`).hidden = !isChosen;
    }
    this.shown(name);
  }

  /** Hides the other tabs, and shows the chosen one again, or else the first. */
  offer(names: string[]): void {
    for (const tab of this.all) tab.hidden = !names.includes(tab.dataset.name ?? "");
    this.choose(names.includes(this.chosen) ? this.chosen : (names[0] ?? ""));
  }
}
