// Tricks: have your mind read, and then see how it was done.

import { useLayoutEffect, useState } from "preact/hooks";
import { focusLead } from "../gestures";
import { Dialogue } from "../library/dialogue";
import { type Command, DRAFT, viewOf } from "../library/engine";
import { Query } from "../library/query";
import { examples } from "../library/quick";
import { Answer } from "../parts/answer";
import { Action } from "../parts/controls";
import { Entry } from "../parts/entry";
import { Menu } from "../parts/menu";
import { Report } from "../parts/report";
import { Stage, type StageProps } from "../parts/stage";
import { kept } from "../storage";
import { say } from "../words";

const dialogue = new Dialogue("performance");
const explaining = new Query();
const chosen = kept("trick", "");

export function Tricks() {
  const tricks = examples.value.filter(({ kind, is_template }) => kind === "trick" && !is_template);
  const trick = tricks.find(({ name }) => name === chosen.value) ?? tricks[0];
  const command = (name: string) => ({ words: [name, DRAFT], files: { [DRAFT]: trick?.text ?? "" } });
  dialogue.useSubject(command("play"), { isChosen: true });

  // Whoever has chosen a trick goes on with Enter.
  const [hasChosen, setChosen] = useState(false);
  useLayoutEffect(() => {
    if (!hasChosen || !dialogue.reply.value) return;
    focusLead();
    setChosen(false);
  }, [dialogue.reply.value]);
  const items = tricks.map(({ name, title }) => ({
    name,
    label: title,
    isChosen: name === trick?.name,
    choose: () => {
      if (name === trick?.name) void dialogue.begin(command("play"));
      chosen.value = name;
      setChosen(true);
    },
  }));
  const head = (
    <Menu id="trick" label={trick?.title ?? ""} groups={() => [{ label: say("page-tricks"), items }]} />
  );
  return (
    <div class="alone">
      <Performance dialogue={dialogue} head={head} again={() => dialogue.begin(command("play"))} />
    </div>
  );
}

export function Performance({ again, ...props }: StageProps & { again: () => unknown }) {
  const { dialogue } = props;
  const reply = dialogue.reply.value;
  const [performance, prompt] = [viewOf(reply, "performance"), reply?.prompt];
  const [isRevealed, setRevealed] = useState(false);
  const subject = dialogue.script.value?.subject;
  const reveals = isRevealed && !prompt && subject;
  useLayoutEffect(() => setRevealed(false), [reply]);
  const controls = !prompt ? (
    <div class="controls">
      <Action id="secret" leads act={() => setRevealed(!isRevealed)}>
        {say("page-secret")}
      </Action>
      <Action id="again" act={again}>
        {say("page-again")}
      </Action>
    </div>
  ) : prompt.choices.length > 0 ? (
    <div class="controls">
      {prompt.choices.map((choice) => (
        <Action class="choice primary" leads act={() => dialogue.send(choice)}>
          {choice}
        </Action>
      ))}
    </div>
  ) : (
    <Entry label={prompt.label} leads send={(line) => dialogue.send(line)} />
  );
  return (
    <Stage {...props} verdict={performance?.remark} controls={performance && controls}>
      {reveals ? (
        <Secret command={{ ...subject, words: ["explain", DRAFT] }} />
      ) : (
        <div class="patter" aria-live="polite">
          <Report class="script" html={performance?.script} />
          <Report class="latest" html={performance?.latest} />
        </div>
      )}
    </Stage>
  );
}

function Secret({ command }: { command: Command }) {
  return <Answer to={explaining.use(command)} />;
}
