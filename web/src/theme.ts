// Light or dark: as the system has it, until the user chooses.

import { computed, effect, signal } from "@preact/signals";
import { kept } from "./storage";

const system = matchMedia("(prefers-color-scheme: dark)");
const isSystemDark = signal(system.matches);
system.onchange = () => (isSystemDark.value = system.matches);

const chosen = kept("theme", "");
export const isDark = computed(() => (chosen.value ? chosen.value === "dark" : isSystemDark.value));

effect(() => void (document.documentElement.dataset.theme = isDark.value ? "dark" : "light"));

export function switchTheme(): void {
  chosen.value = isDark.value ? "light" : "dark";
}
