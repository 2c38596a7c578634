// The layout of every dialogue: the rules, the question or board, and the last verdict, all in view.
// The controls stand at the foot and the verdict grows upwards from them, so that no button moves.

import type { ComponentChildren } from "preact";
import type { Draft } from "../draft";
import type { Dialogue } from "../library/dialogue";
import { DRAFT } from "../library/engine";
import { say } from "../words";
import { Retry } from "./answer";
import { Diagnostics } from "./diagnostics";
import { Report } from "./report";

export interface StageProps {
  dialogue: Dialogue;
  head?: ComponentChildren;
  /** The text that it is about, if fixes can be taken into it. */
  draft?: Draft;
}

interface Parts {
  rules?: string;
  children?: ComponentChildren;
  verdict?: string | null;
  controls?: ComponentChildren;
}

export function Stage({ dialogue, head, draft, rules, children, verdict, controls }: StageProps & Parts) {
  const failure = dialogue.failure.value;
  const diagnostics = (failure ?? dialogue.reply.value)?.diagnostics ?? [];
  const mending = dialogue.script.value?.subject.files?.[DRAFT] === draft?.text ? draft : undefined;
  return (
    <div class="stage card">
      <div class="top">
        <div class="head">{head}</div>
        {rules && (
          <div class="rules" role="group" aria-label={say("page-rules")} tabIndex={0}>
            <Report html={rules} />
          </div>
        )}
      </div>
      <div class="scene">{children}</div>
      <div class="dock">
        <div class="verdict" role="status" tabIndex={0}>
          <Diagnostics all={diagnostics} draft={mending} />
          <Retry after={failure} retry={() => dialogue.retry()} />
          {!failure && <Report html={verdict} />}
        </div>
        {controls}
      </div>
    </div>
  );
}

/** Shown while a dialogue goes on about a text that has since been changed. */
export function Outdated({ renew }: { renew: () => unknown }) {
  return (
    <p class="outdated">
      {say("page-outdated")}
      <button id="renew" onClick={renew}>
        {say("page-renew")}
      </button>
    </p>
  );
}
