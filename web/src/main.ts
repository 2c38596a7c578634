// Loads the library, and joins up the parts of the page.

import { find } from "./dom";
import { offerFiles } from "./files";
import { load } from "./library/quick";
import { Tabs } from "./parts/tabs";
import { Shelf } from "./shelf";
import { analyseTab } from "./tabs/analyse";
import { playTab } from "./tabs/play";
import { puzzlesTab } from "./tabs/puzzles";
import { quizTab } from "./tabs/quiz";
import { tricksTab } from "./tabs/tricks";
import { offerThemes } from "./theme";

async function main(): Promise<void> {
  offerThemes();
  await load();
  const shelf = new Shelf();
  const { draft } = shelf;
  offerFiles(shelf);
  analyseTab(draft);
  const shown: Record<string, () => void> = {
    play: playTab(draft),
    puzzles: puzzlesTab(),
    tricks: tricksTab(),
    quiz: quizTab(draft),
  };
  const tabs = new Tabs(find("#tabs"), (name) => {
    document.body.dataset.tab = name;
    shown[name]?.();
  });
  draft.watch(() => {
    document.title = [draft.reading.title, "numgame"].filter(Boolean).join(" – ");
    tabs.choose(tabs.chosen === "play" ? "play" : "analyse");
  });
  find("#loading").remove();
}

main().catch((error: unknown) => {
  console.error(error);
  find("#loading").textContent =
    "numgame could not start. It needs WebAssembly, in a browser from 2023 or later.";
});
