// Light or dark: as the system has it, until the user chooses.

import { find } from "./dom";
import { keep, recall } from "./storage";

export function offerThemes(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const theme = () => recall("theme") ?? (system.matches ? "dark" : "light");
  const toggle = find("#theme");
  const show = () => {
    document.documentElement.dataset.theme = theme();
    toggle.setAttribute("aria-pressed", String(theme() === "dark"));
  };
  toggle.onclick = () => {
    keep("theme", theme() === "dark" ? "light" : "dark");
    show();
  };
  system.onchange = show;
  show();
}
