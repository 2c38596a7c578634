// Play: the editor's game against the computer or a friend. A puzzle or a trick there is played here too.

import { useLayoutEffect } from "preact/hooks";
import { type Draft, settings } from "../../draft";
import { Dialogue } from "../../library/dialogue";
import { viewOf } from "../../library/engine";
import type { Board as BoardView } from "../../library/protocol";
import { TYPING_PAUSE } from "../../library/query";
import { Action, Select } from "../../parts/controls";
import { Entry } from "../../parts/entry";
import { Picks } from "../../parts/picks";
import { Outdated, Stage } from "../../parts/stage";
import { kept } from "../../storage";
import { say } from "../../words";
import { Practice } from "../puzzles/practice";
import { Performance } from "../tricks";
import { Board } from "./board";
import { Log, Review } from "./record";

const OPPONENTS = ["perfect", "medium", "easy", "friend"];

const dialogue = new Dialogue("play");
const opponent = kept("opponent", "perfect", (name) => OPPONENTS.includes(name));
const isSecond = kept("second", false);

function flags(): string[] {
  if (opponent.value === "friend") return ["--friend"];
  return [`--level=${opponent.value}`, ...(isSecond.value ? ["--second"] : [])];
}

export function Play({ draft }: { draft: Draft }) {
  const subject = draft.command("play", ...settings(draft.member));
  const isOutdated = dialogue.useSubject(subject, {
    flags: flags(),
    isChosen: draft.isExample,
    pause: TYPING_PAUSE,
  });
  const begin = () => dialogue.begin(subject, flags());
  const reply = dialogue.reply.value;
  const board = viewOf(reply, "board");
  // In a long list of moves, the hinted one may lie under the controls.
  useLayoutEffect(
    () => void document.querySelector(".hinted")?.scrollIntoView({ block: "nearest" }),
    [reply],
  );
  const title = isOutdated ? null : <h2>{draft.reading.value.title ?? say("page-untitled")}</h2>;
  const head = (
    <>
      {title ?? <Outdated renew={begin} />}
      <Picks draft={draft} needsOne />
    </>
  );
  const props = { dialogue, head, draft };
  if (viewOf(reply, "practice"))
    return (
      <div class="alone">
        <Practice {...props} again={begin} />
      </div>
    );
  if (viewOf(reply, "performance"))
    return (
      <div class="alone">
        <Performance {...props} again={begin} />
      </div>
    );

  const typed = <Entry label={say("page-type-move")} send={(line) => dialogue.send(line)} />;
  return (
    <div class="columns with-aside">
      <Stage
        {...props}
        rules={board?.rules}
        verdict={board?.said}
        controls={board && <Controls board={board} begin={begin} />}
      >
        {board && <Board board={board} send={(line) => dialogue.send(line)} />}
        {board?.has_more_moves && typed}
        {board?.is_over && <Review board={board} send={(line) => dialogue.send(line)} />}
        {board?.should_swap && (
          <Action id="swap" act={() => ((isSecond.value = !isSecond.value), begin())}>
            {isSecond.value ? say("page-swap-first") : say("page-swap-second")}
          </Action>
        )}
      </Stage>
      <div class="stack">
        <Setup board={board} begin={begin} />
        {board && (
          <div class="card stack">
            <h2>{say("page-log")}</h2>
            <Log board={board} />
            {!board.has_more_moves && !board.is_over && typed}
          </div>
        )}
      </div>
    </div>
  );
}

interface Props {
  board: BoardView;
  begin: () => unknown;
}

/** The same buttons stand in the same places all through a game, and after it. */
function Controls({ board: { is_over, can_undo }, begin }: Props) {
  const send = (line: string) => () => dialogue.send(line);
  return (
    <div class="controls">
      <Action id="hint" act={!is_over && send("hint")}>
        {say("page-hint")}
      </Action>
      <Action id="why" act={!is_over && send("why")}>
        {say("page-why")}
      </Action>
      <Action id="undo" act={can_undo && send("undo")}>
        {say("page-undo")}
      </Action>
      <Action
        id={is_over ? "again" : "resign"}
        class={is_over ? "primary" : ""}
        leads={is_over}
        act={is_over ? begin : send("resign")}
      >
        {is_over ? say("page-again") : say("page-resign")}
      </Action>
    </div>
  );
}

function Setup({ board, begin }: { board: BoardView | null; begin: () => unknown }) {
  const isUntouched = !board?.can_undo;
  const setOpponent = (name: string) => {
    opponent.value = name;
    if (isUntouched) begin();
    else if (!board.is_over) void dialogue.send(`against ${name}`);
  };
  const setFirst = (who: string) => {
    isSecond.value = who === "computer";
    if (isUntouched) begin();
  };
  const opponents = Object.fromEntries(OPPONENTS.map((name) => [name, say("page-opponent", { name })]));
  return (
    <div id="play-setup" class="card stack">
      <Select
        id="opponent"
        label={say("page-against")}
        options={opponents}
        value={opponent.value}
        set={setOpponent}
      />
      <Select
        id="first"
        label={isUntouched ? say("page-first") : say("page-first-next")}
        options={{ you: say("page-first-you"), computer: say("page-first-computer") }}
        value={isSecond.value ? "computer" : "you"}
        disabled={opponent.value === "friend"}
        set={setFirst}
      />
      <Action id="new-game" act={begin}>
        {say("page-new-game")}
      </Action>
    </div>
  );
}
