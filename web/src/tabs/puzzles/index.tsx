// Puzzles: be set the targets one by one, have an expression marked, or see the answers.

import { useState } from "preact/hooks";
import type { Draft } from "../../draft";
import { Dialogue } from "../../library/dialogue";
import { Query, TYPING_PAUSE } from "../../library/query";
import { examples } from "../../library/quick";
import { Answer } from "../../parts/answer";
import { Entry } from "../../parts/entry";
import { Menu } from "../../parts/menu";
import { Outdated } from "../../parts/stage";
import { Panel, Tabs } from "../../parts/tabs";
import { kept } from "../../storage";
import { say } from "../../words";
import { PuzzleForm } from "./form";
import { Practice } from "./practice";
import { Special } from "./special";

const VIEWS = { practise: Practise, mark: Mark, search: Search, special: Special };

const dialogue = new Dialogue("practice");
const [marking, searching] = [new Query(), new Query()];
const view = kept("puzzle.view", "practise", (name) => Object.hasOwn(VIEWS, name));

interface Props {
  puzzle: Draft;
}

export function Puzzles({ puzzle }: Props) {
  const View = VIEWS[view.value as keyof typeof VIEWS];
  const tabs = Object.keys(VIEWS).map((name) => ({ name, label: say("page-puzzle-view", { name }) }));
  return (
    <div class="columns with-aside">
      <div class="tabbed">
        <Tabs
          id="puzzle"
          label={say("page-puzzle-views")}
          tabs={tabs}
          chosen={view.value}
          choose={(name) => (view.value = name)}
        />
        <Panel of="puzzle" name={view.value}>
          <View puzzle={puzzle} />
        </Panel>
      </div>
      {View !== Special && <PuzzleForm draft={puzzle} />}
    </div>
  );
}

function Chooser({ puzzle }: Props) {
  const items = examples.value
    .filter(({ kind, is_template }) => kind === "puzzle" && !is_template)
    .map(({ name, title, text }) => ({
      name,
      label: title,
      isChosen: text === puzzle.text,
      choose: () => puzzle.open(text),
    }));
  const edit = () => document.getElementById("numbers")?.focus();
  return (
    <>
      <Menu
        id="puzzle-examples"
        label={puzzle.reading.value.title ?? say("page-own-puzzle")}
        groups={() => [{ label: say("page-puzzles"), items }]}
      />
      <button class="link for-phones" onClick={edit}>
        {say("page-change-puzzle")}
      </button>
    </>
  );
}

function Practise({ puzzle }: Props) {
  const subject = puzzle.command("play");
  const isOutdated = dialogue.useSubject(subject, { isChosen: puzzle.isExample, pause: TYPING_PAUSE });
  const begin = () => dialogue.begin(subject);
  const head = (
    <>
      <Chooser puzzle={puzzle} />
      {isOutdated && <Outdated renew={begin} />}
    </>
  );
  return <Practice dialogue={dialogue} head={head} draft={puzzle} again={begin} />;
}

function Mark({ puzzle }: Props) {
  const [expression, setExpression] = useState("");
  const answered = marking.use(expression ? puzzle.command("explain", "--", expression) : null);
  return (
    <div class="card stack">
      <div class="head">
        <Chooser puzzle={puzzle} />
      </div>
      <Entry
        label={say("page-your-answer")}
        placeholder="7 = 44/4 - 4"
        verb={say("page-check")}
        leads
        send={(line) => (setExpression(line.trim()), false)}
      />
      <div aria-live="polite">{expression && <Answer to={answered} draft={puzzle} />}</div>
    </div>
  );
}

function Search({ puzzle }: Props) {
  return (
    <div class="card stack">
      <div class="head">
        <Chooser puzzle={puzzle} />
      </div>
      <Answer to={searching.use(puzzle.command("solve"), TYPING_PAUSE)} draft={puzzle} />
    </div>
  );
}
