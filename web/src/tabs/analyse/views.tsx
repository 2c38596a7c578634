// Under the verdict: the table, the explanation and the pictures, of one game or position if one is picked.

import { useRef, useState } from "preact/hooks";
import { type Draft, settings } from "../../draft";
import { download, fileName } from "../../files";
import { type Command, viewOf } from "../../library/engine";
import type { Cell, Chart as ChartView } from "../../library/protocol";
import { Query, TYPING_PAUSE } from "../../library/query";
import { Answer } from "../../parts/answer";
import { Tick } from "../../parts/controls";
import { isNews } from "../../parts/diagnostics";
import { Entry } from "../../parts/entry";
import { Picks } from "../../parts/picks";
import { Report, Sentence } from "../../parts/report";
import { Panel, Tabs } from "../../parts/tabs";
import { kept } from "../../storage";
import { say } from "../../words";
import { Chart } from "./chart";
import { Picked, Position } from "./position";

/** Each view is named after its command. */
const QUERIES = { table: new Query(), explain: new Query(), tree: new Query(), graph: new Query() };
type Name = keyof typeof QUERIES;

const view = kept<Name>("view", "table", (name) => Object.hasOwn(QUERIES, name));

interface Props {
  draft: Draft;
  /** Nothing is asked until the text as it now is has been solved. */
  isSolved: boolean;
}

export function Views({ draft, isSolved }: Props) {
  const names: Name[] =
    draft.reading.value.kind === "game" ? ["table", "explain", "tree", "graph"] : ["explain"];
  const name = names.includes(view.value) ? view.value : "explain";
  const picks = settings(draft.picks);
  const subject = JSON.stringify([draft.text, picks]);
  const [chosen, setChosen] = useState<{ subject: string; cell: Cell | null }>();
  const cell = chosen?.subject === subject ? chosen.cell : null;
  const choose = (cell: Cell | null) => setChosen({ subject, cell });

  const command = (name: string, ...flags: string[]) => (isSolved ? draft.command(name, ...flags) : null);
  const member = settings({ ...draft.member, ...cell?.member });
  const at = [...member, ...(cell?.flags ?? [])];
  const isOnePicked = picks.length > 0 && picks.length === member.length;
  const tabs = names.map((name) => ({ name, label: say("page-view", { name }) }));
  return (
    <>
      {member.length > 0 && (
        <div id="member" class="card">
          <Picks draft={draft} />
          {isOnePicked && <Picked command={command("explain", ...picks)} />}
        </div>
      )}
      <div id="views" class="card">
        <Tabs
          id="view"
          label={say("page-views")}
          tabs={tabs}
          chosen={name}
          choose={(name) => (view.value = name as Name)}
        />
        <Panel of="view" name={name}>
          {name === "table" && (
            <Table key={subject} command={command("table", ...picks)} cell={cell} choose={choose} />
          )}
          {name === "table" && cell && (
            <Position
              cell={cell}
              command={(name, ...flags) => command(name, ...at, ...flags)}
              close={() => choose(null)}
            />
          )}
          {name === "explain" && <Explanation command={command("explain", ...picks)} />}
          {(name === "tree" || name === "graph") && (
            <Picture
              query={QUERIES[name]}
              command={cell?.is_over ? null : command(name, "--format=svg", ...at)}
              title={draft.reading.value.title}
              cell={cell}
              fromStart={() => choose(null)}
            />
          )}
        </Panel>
      </div>
    </>
  );
}

function Table({
  command,
  cell,
  choose,
}: {
  command: Command | null;
  cell: Cell | null;
  choose: (cell: Cell | null) => void;
}) {
  const [window, setWindow] = useState("");
  const [hasGrundy, setGrundy] = useState(false);
  const flags = [...(window ? [`--window=${window}`] : []), ...(hasGrundy ? ["--grundy"] : [])];
  const words = [...(command?.words ?? []), ...flags];
  const answered = QUERIES.table.use(
    command && { ...command, words },
    flags.length > 0 ? 0 : TYPING_PAUSE / 3,
  );
  const isBadWindow =
    window !== "" &&
    answered.fresh?.exit === "wrong" &&
    answered.fresh.diagnostics.every(({ places }) => places.length === 0);
  const last = useRef<ChartView>(null);
  const chart = (last.current = viewOf(answered.reply, "chart") ?? (flags.length > 0 ? last.current : null));
  const move = (line: string) => (setWindow(line.trim()), false);
  return (
    <Answer to={answered} shows={(each) => !isBadWindow && isNews(each)}>
      {chart && <Chart chart={chart} chosen={cell} choose={(cell) => answered.fresh && choose(cell)} />}
      {chart && <Tick id="grundy" label={say("page-grundy")} value={hasGrundy} set={setGrundy} />}
      {(chart?.window || window) && (
        <div id="window">
          <p class={isBadWindow ? "bad" : "faint"} role="status">
            <Sentence words={isBadWindow ? say("page-window-wrong") : say("page-window")} />
          </p>
          <Entry
            label={say("page-window-label")}
            placeholder={chart?.window ?? ""}
            verb={say("page-show")}
            send={move}
          />
        </div>
      )}
    </Answer>
  );
}

function Explanation({ command }: { command: Command | null }) {
  return <Answer to={QUERIES.explain.use(command)} shows={isNews} />;
}

interface PictureProps {
  query: Query;
  command: Command | null;
  title: string | null;
  /** The position that it starts from, if that is not the start. */
  cell: Cell | null;
  fromStart: () => void;
}

function Picture({ query, command, title, cell, fromStart }: PictureProps) {
  const answered = query.use(command);
  const [isFitted, setFitted] = useState(false);
  const svg = viewOf(answered.reply, "picture")?.svg;
  const back = cell && <button onClick={fromStart}>{say("page-from-start")}</button>;
  if (cell?.is_over) {
    return (
      <>
        <p>{say("page-over-here", { position: cell.name })}</p>
        {back}
      </>
    );
  }
  return (
    <Answer to={answered} shows={isNews}>
      {svg && (
        <>
          <div class="choices">
            <button onClick={() => setFitted(!isFitted)}>
              {isFitted ? say("page-full-size") : say("page-fit")}
            </button>
            <button onClick={() => download(`${fileName(title)}.svg`, svg)}>{say("page-download")}</button>
            {back}
          </div>
          <Report class={isFitted ? "fitted" : ""} html={`<figure>${svg}</figure>`} />
        </>
      )}
    </Answer>
  );
}
