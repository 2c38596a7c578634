// The frame of the page, and its tabs.

import { effect } from "@preact/signals";
import type { ComponentType } from "preact";
import { Draft } from "./draft";
import { guardOtherWindows, replaceText } from "./earlier";
import { followLink, textOf } from "./files";
import { Header } from "./header";
import { working } from "./library/engine";
import { Icon, type IconName } from "./parts/icon";
import { Notice, notify } from "./parts/notice";
import { Panel, Tabs } from "./parts/tabs";
import { Working } from "./parts/working";
import { isLasting, kept } from "./storage";
import { Analyse } from "./tabs/analyse";
import { Play } from "./tabs/play";
import { Puzzles } from "./tabs/puzzles";
import { Quiz } from "./tabs/quiz";
import { Teacher } from "./tabs/teacher";
import { Tricks } from "./tabs/tricks";
import { say } from "./words";

export interface Drafts {
  /** The text in the editor. */
  draft: Draft;
  /** The text behind the form of the Puzzles tab. */
  puzzle: Draft;
}

interface Tab {
  label: () => string;
  icon: IconName;
  Body: ComponentType<Drafts>;
  /** Whether it works on the editor's text, and so has the controls for files. */
  hasFiles?: boolean;
}

const TABS: Record<string, Tab> = {
  analyse: { label: () => say("page-analyse"), icon: "table", Body: Analyse, hasFiles: true },
  play: { label: () => say("page-play"), icon: "play", Body: Play, hasFiles: true },
  puzzles: { label: () => say("page-puzzles"), icon: "signs", Body: Puzzles },
  tricks: { label: () => say("page-tricks"), icon: "wand", Body: Tricks },
  quiz: { label: () => say("page-quiz"), icon: "tick", Body: Quiz },
  teacher: { label: () => say("classroom-tab"), icon: "cap", Body: Teacher, hasFiles: true },
};

const tab = kept("tab", "analyse", (name) => Object.hasOwn(TABS, name));

/** Makes the drafts, and listens for texts that come from outside. */
export function setUp(): Drafts {
  const draft = new Draft("draft", "race21");
  guardOtherWindows(draft);
  const showText = () => TABS[tab.value]?.hasFiles || (tab.value = "analyse");
  window.onhashchange = () => followLink(draft) && showText();
  if (followLink(draft)) showText();
  document.ondragover = (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
  document.ondrop = async (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    replaceText(draft, (await textOf(file)) ?? draft.text);
    showText();
  };
  effect(() => void (document.title = [draft.reading.value.title, "numgame"].filter(Boolean).join(" – ")));
  isLasting.subscribe((lasts) => lasts || notify(say("page-not-kept")));
  return { draft, puzzle: new Draft("puzzle", "four4s") };
}

export function App({ drafts }: { drafts: Drafts }) {
  const { Body, hasFiles } = TABS[tab.value] as Tab;
  const labels = Object.entries(TABS).map(([name, { label, icon }]) => ({
    name,
    label: (
      <>
        <Icon name={icon} />
        {label()}
      </>
    ),
  }));
  const choose = (name: string) => {
    tab.value = name;
    scrollTo(0, 0);
  };
  return (
    <>
      <Header draft={hasFiles ? drafts.draft : null}>
        <Tabs id="tabs" label={say("page-tabs")} tabs={labels} chosen={tab.value} choose={choose} />
      </Header>
      <main tabIndex={-1} aria-busy={working.value.length > 0}>
        <Panel of="tabs" name={tab.value}>
          <Body {...drafts} />
        </Panel>
      </main>
      <div id="alerts">
        <Working />
        <Notice />
      </div>
    </>
  );
}
