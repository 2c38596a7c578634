// A puzzle played target by target.

import { viewOf } from "../../library/engine";
import { Action } from "../../parts/controls";
import { Entry } from "../../parts/entry";
import { Report } from "../../parts/report";
import { Stage, type StageProps } from "../../parts/stage";
import { say } from "../../words";

export function Practice({ again, ...props }: StageProps & { again: () => unknown }) {
  const { dialogue } = props;
  const practice = viewOf(dialogue.reply.value, "practice");
  if (!practice) return <Stage {...props} />;
  const { target, made, hints, keys } = practice;
  const send = (line: string) => () => dialogue.send(line);
  const controls =
    target === null ? (
      <div key="over" class="controls">
        <Action id="again" class="primary" leads act={again}>
          {say("page-again")}
        </Action>
      </div>
    ) : (
      <>
        <Entry
          key={target}
          label={say("page-your-answer")}
          keys={keys}
          leads
          send={(line) => dialogue.send(line)}
        />
        <div class="controls">
          <Action id="hint" act={send("hint")}>
            {say("page-hint")}
          </Action>
          <Action id="skip" act={send("skip")}>
            {say("page-skip")}
          </Action>
          <Action id="show" act={send("show")}>
            {say("page-show-answer")}
          </Action>
        </div>
      </>
    );
  return (
    <Stage {...props} rules={practice.rules} verdict={practice.said} controls={controls}>
      {target !== null && (
        <p class="make" aria-live="polite">
          {say("page-make")} <b class="size">{target}</b> <small>{say("page-made", { made })}</small>
        </p>
      )}
      {hints.map((hint) => (
        <Report class="hint" html={hint} />
      ))}
    </Stage>
  );
}
