// The form for an exam task: the answers, the written solution and the strategy tree.

import { useState } from "preact/hooks";
import { type Command, DRAFT, viewOf } from "../../library/engine";
import { Query, TYPING_PAUSE } from "../../library/query";
import { Answer } from "../../parts/answer";
import { Action, Select, TextBox } from "../../parts/controls";
import { isNews } from "../../parts/diagnostics";
import { Report } from "../../parts/report";
import { kept } from "../../storage";
import { say } from "../../words";
import { type Task, textOf, USUAL_TASK } from "./task";

/** As `solve --json` gives them. */
interface Solved {
  answers?: { label: string; values: (number | string)[] }[];
}

/** Of a longer answer, only so many values are offered for a tree. */
const MOST_TREES = 4;

const [solving, explaining, drawing] = [new Query(), new Query(), new Query()];
const task = kept("teacher.task", USUAL_TASK, (found) =>
  Object.keys(USUAL_TASK).every((key) => key in found),
);

export function Exam({ carry }: { carry: (text: string, step: string) => void }) {
  const text = textOf(task.value);
  const command = (name: string, ...flags: string[]): Command | null =>
    text === null ? null : { words: [name, DRAFT, ...flags], files: { [DRAFT]: text } };
  const solved = solving.use(command("solve"), TYPING_PAUSE);
  const isSolved = solved.fresh?.exit === "done";
  const explained = explaining.use(isSolved ? command("explain") : null);
  const answers = (solved.reply?.facts as Solved | undefined)?.answers ?? [];

  // In task 19 one game is enough, so it has no strategy.
  const starts = [
    ...new Set(answers.slice(1).flatMap(({ values }) => values.slice(0, MOST_TREES).map(String))),
  ];
  const [picked, pick] = useState("");
  const start = starts.includes(picked) ? picked : starts.at(-1);
  const drawn = drawing.use(isSolved && start ? command("tree", "--format=svg", `--set=S=${start}`) : null);
  const goesOn = text !== null && answers.length > 0;
  return (
    <div class="columns">
      <div class="stack">
        <Rules />
        <div id="exam-answers" class="card" aria-live="polite">
          <h2>{say("classroom-answers")}</h2>
          {text === null ? (
            <p>{say("classroom-fill-in")}</p>
          ) : (
            <Answer to={solved}>
              {answers.map(({ label, values }) => (
                <p class="found">
                  {say("classroom-task", { label })}{" "}
                  <strong>{values.join(", ") || say("classroom-none")}</strong>
                </p>
              ))}
            </Answer>
          )}
          <div class="choices">
            <Action id="to-variants" act={goesOn && (() => carry(text, "variants"))}>
              {say("classroom-to-variants")}
            </Action>
            <Action id="to-program" act={goesOn && (() => carry(text, "program"))}>
              {say("classroom-to-program")}
            </Action>
          </div>
        </div>
        <Questions />
      </div>
      {goesOn && (
        <div class="stack">
          <div id="exam-solution" class="card">
            <h2>{say("classroom-solution")}</h2>
            <Answer to={explained} shows={isNews} />
          </div>
          {start && (
            <div id="exam-tree" class="card stack">
              <h2>{say("classroom-tree")}</h2>
              <Select
                id="tree-start"
                label={say("classroom-tree-start")}
                value={start}
                set={pick}
                options={Object.fromEntries(starts.map((each) => [each, `S = ${each}`]))}
              />
              <Answer to={drawn} shows={isNews}>
                <Report html={`<figure>${viewOf(drawn.reply, "picture")?.svg ?? ""}</figure>`} />
              </Answer>
            </div>
          )}
        </div>
      )}
    </div>
  );
}

function field(key: keyof Task) {
  const set = (value: string) => (task.value = { ...task.value, [key]: value });
  return { id: `exam-${key}`, value: task.value[key], set };
}

function options(names: string[], words: (name: string) => string) {
  return Object.fromEntries(names.map((name) => [name, words(name)]));
}

function Rules() {
  const canWatch = task.value.pile.trim() !== "" && task.value.sign === "≥";
  return (
    <div id="exam-form" class="card fields">
      <TextBox label={say("classroom-pile")} placeholder={say("classroom-one-pile")} {...field("pile")} />
      <TextBox label={say("classroom-moves")} placeholder="+1, +3, x2" {...field("moves")} />
      <Select
        label={say("classroom-end")}
        options={{ "≥": say("classroom-at-least"), "≤": say("classroom-at-most") }}
        {...field("sign")}
      />
      <TextBox label={say("classroom-target")} {...field("target")} />
      {canWatch && (
        <div class="wide">
          <Select
            label={say("classroom-watched")}
            options={options(["total", "product", "largest"], (name) => say("classroom-watch", { name }))}
            {...field("watched")}
          />
        </div>
      )}
    </div>
  );
}

function Questions() {
  const finds = options(["least", "most", "two", "ends", "all", "count"], (name) =>
    say("classroom-find", { name }),
  );
  const find = (label: number) => ({ label: say("classroom-find-in", { label }), options: finds });
  return (
    <div id="exam-questions" class="card stack">
      <Select
        label={say("classroom-luck")}
        options={{ poor: say("classroom-after-a-poor-move"), any: say("classroom-after-any-move") }}
        {...field("luck")}
      />
      <Select {...find(19)} {...field("find19")} />
      <Select {...find(20)} {...field("find20")} />
      <Select {...find(21)} {...field("find21")} />
    </div>
  );
}
