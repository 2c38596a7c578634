// Quiz: rounds of questions, and the progress that they add up to.

import { useLayoutEffect } from "preact/hooks";
import { type Draft, settings } from "../draft";
import { Dialogue } from "../library/dialogue";
import { type Command, viewOf } from "../library/engine";
import type { Round as RoundView } from "../library/protocol";
import { Action } from "../parts/controls";
import { Entry } from "../parts/entry";
import { Report } from "../parts/report";
import { Stage } from "../parts/stage";
import { kept } from "../storage";
import { say } from "../words";
import { Progress } from "./progress";

const TOPICS = ["all", "race", "exam", "nim", "puzzles", "editor"];

const dialogue = new Dialogue("round");
const topic = kept("topic", "all");
/** How many verdicts of this round the user has gone past. */
const passed = kept("round.passed", 0);

export function Quiz({ draft }: { draft: Draft }) {
  dialogue.use();
  const command = (name: string): Command => {
    if (name === "editor") return draft.command("quiz", ...settings(draft.picks));
    return { words: name === "all" ? ["quiz"] : ["quiz", `--topic=${name}`] };
  };
  const begin = (name: string) => {
    dialogue.end();
    [topic.value, passed.value] = [name, 0];
    void dialogue.begin(command(name));
  };
  const round = viewOf(dialogue.reply.value, "round");
  return (
    <div class="columns with-aside">
      {round ? (
        <Round round={round} again={() => begin(topic.value)} />
      ) : (
        <Stage dialogue={dialogue} head={<h2>{say("page-quiz-ready")}</h2>}>
          <p>{say("page-quiz-welcome")}</p>
          <div id="topics">
            {TOPICS.map((name) => (
              <Action
                id={`topic-${name}`}
                class={name === "all" ? "primary" : ""}
                leads
                act={() => begin(name)}
              >
                {say("page-topic", { name })}
              </Action>
            ))}
          </div>
        </Stage>
      )}
      <Progress />
    </div>
  );
}

/** A question, then its verdict, and only after "Next" the question that follows. */
function Round({ round, again }: { round: RoundView; again: () => void }) {
  const marked = passed.value < round.marks.length ? round.marked : null;
  const question = marked?.question ?? round.asked;
  const number = round.marks.length + (marked || !question ? 0 : 1);
  useLayoutEffect(() => {
    if (marked) document.querySelector(".working > :first-child")?.scrollIntoView({ block: "nearest" });
    else scrollTo(0, 0);
  }, [number, !marked]);
  const head = (
    <>
      <Marks round={round} number={question ? number : 0} />
      {question && (
        <Action id="leave" class="link" act={() => dialogue.end()}>
          {say("page-leave")}
        </Action>
      )}
    </>
  );
  const controls = marked ? (
    <div key="next" class="controls">
      <Action id="next" class="primary" leads act={() => (passed.value = round.marks.length)}>
        {say("page-next")}
      </Action>
    </div>
  ) : question ? (
    <>
      {round.choices.length === 0 && (
        <Entry label={say("page-your-answer")} leads send={(line) => dialogue.send(line)} />
      )}
      <div class="controls">
        {round.choices.map((choice) => (
          <Action class="choice primary" leads act={() => dialogue.send(choice)}>
            {choice}
          </Action>
        ))}
        <Action id="skip" act={() => dialogue.send("skip")}>
          {say("page-show-answer")}
        </Action>
      </div>
    </>
  ) : (
    <div key="over" class="controls">
      <Action id="leave" act={() => dialogue.end()}>
        {say("page-other-topic")}
      </Action>
      <Action id="again" class="primary" leads act={again}>
        {say("page-again")}
      </Action>
    </div>
  );
  return (
    <Stage
      dialogue={dialogue}
      head={head}
      verdict={marked ? marked.verdict : round.remark}
      controls={controls}
    >
      <Report class="rules" html={question?.rules} />
      <Report class="question" html={question?.words ?? round.summary} />
      <Report class="working" html={marked?.working} />
    </Stage>
  );
}

function Marks({ round: { count, marks }, number }: { round: RoundView; number: number }) {
  const dot = (_: unknown, place: number) => {
    const isRight = marks[place];
    const mark = isRight === undefined ? "open" : isRight ? "right" : "wrong";
    return (
      <li
        class={mark}
        aria-current={place + 1 === number}
        title={say("page-mark", { number: place + 1, mark })}
      >
        {{ open: place + 1, right: "✓", wrong: "✗" }[mark]}
      </li>
    );
  };
  return (
    <ol id="marks" aria-label={say("page-marks")}>
      {Array.from({ length: count }, dot)}
    </ol>
  );
}
