// The header: the tabs, the examples and files, the language and the theme.

import type { ComponentChildren } from "preact";
import type { Draft } from "./draft";
import { earlierTexts, replaceText } from "./earlier";
import { download, fileName, shareLink, textOf } from "./files";
import type { Kind } from "./library/protocol";
import { examples, read } from "./library/quick";
import { FileButton } from "./parts/controls";
import { Icon } from "./parts/icon";
import { type Group, Menu } from "./parts/menu";
import { isDark, switchTheme } from "./theme";
import { language, LANGUAGES, say } from "./words";

export function Header({ draft, children }: { draft: Draft | null; children: ComponentChildren }) {
  const next = LANGUAGES[(LANGUAGES.indexOf(language.value) + 1) % LANGUAGES.length] ?? "en";
  return (
    <header>
      <h1>
        <svg viewBox="0 0 16 16" aria-hidden="true">
          <circle cx="8" cy="4.5" r="3.5" />
          <circle cx="4" cy="11.5" r="3.5" />
          <circle cx="12" cy="11.5" r="3.5" />
        </svg>
        numgame
      </h1>
      {children}
      {draft && <Files draft={draft} />}
      <button
        id="language"
        class="quiet"
        lang={next}
        title={say("page-language", {}, next)}
        onClick={() => (language.value = next)}
      >
        {next.toUpperCase()}
      </button>
      <button
        id="theme"
        class="quiet"
        aria-label={say("page-dark")}
        title={say("page-dark")}
        aria-pressed={isDark.value}
        onClick={switchTheme}
      >
        <Icon name="theme" />
      </button>
    </header>
  );
}

function Files({ draft }: { draft: Draft }) {
  const open = async (file: File) => replaceText(draft, (await textOf(file)) ?? draft.text);
  const save = () => download(`${fileName(draft.reading.value.title)}.game`, draft.text);
  return (
    <div id="files">
      <Menu id="examples" label={say("page-examples")} groups={() => groups(draft)} />
      <FileButton id="open" title={say("page-open")} take={([file]) => file && void open(file)}>
        <Icon name="open" />
        <span>{say("page-open")}</span>
      </FileButton>
      <button id="download" title={say("page-download")} onClick={save}>
        <Icon name="download" />
        <span>{say("page-download")}</span>
      </button>
      <button id="link" title={say("page-link")} onClick={() => void shareLink(draft.text)}>
        <Icon name="link" />
        <span>{say("page-link")}</span>
      </button>
    </div>
  );
}

function groups(draft: Draft): Group[] {
  const item = (name: string, label: string, text: string) => ({
    name,
    label,
    isChosen: text === draft.text,
    choose: () => replaceText(draft, text),
  });
  const ofKind = (kind: Kind) => ({
    label: say("page-kinds", { kind }),
    items: examples.value
      .filter((example) => example.kind === kind && !example.is_template)
      .map(({ name, title, text }) => item(name, title, text)),
  });
  const templates = examples.value.filter(({ is_template }) => is_template);
  const earlier = earlierTexts().map((text, place) => {
    const firstLines = text.trim().split("\n", 3).join("; ").slice(0, 60);
    return item(`earlier-${place}`, read(text).title ?? firstLines, text);
  });
  return [
    {
      label: say("page-afresh"),
      items: templates.map(({ name, kind, text }) => item(name, say("page-new", { kind }), text)),
    },
    ofKind("game"),
    ofKind("puzzle"),
    ofKind("trick"),
    { label: say("page-earlier"), items: earlier },
  ];
}
