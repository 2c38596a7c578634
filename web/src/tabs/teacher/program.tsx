// The editor's task as the Python program that a candidate writes in the exam room.

import type { Draft } from "../../draft";
import { fileName } from "../../files";
import { Query, TYPING_PAUSE } from "../../library/query";
import { Answer } from "../../parts/answer";
import { Action } from "../../parts/controls";
import { Editor } from "../../parts/editor";
import { notify } from "../../parts/notice";
import { say } from "../../words";
import { Save } from "./drop";

const exporting = new Query();

export function Program({ draft }: { draft: Draft }) {
  const exported = exporting.use(draft.command("export"), TYPING_PAUSE);
  const program = (exported.reply?.facts as { program?: string } | undefined)?.program;
  const fresh = exported.fresh && program;
  return (
    <div class="columns">
      <Editor draft={draft} claims={[]} diagnostics={exported.fresh?.diagnostics ?? []} />
      <div id="exported" class="card stack">
        <div class="choices">
          <Action id="copy-program" class="primary" act={fresh ? () => copy(fresh) : null}>
            {say("classroom-copy")}
          </Action>
          <Save id="save-program" name={`${fileName(draft.reading.value.title)}.py`} contents={fresh}>
            {say("page-download")}
          </Save>
        </div>
        <Answer to={exported} draft={draft}>
          <pre tabIndex={0} hidden={!program}>
            {program}
          </pre>
        </Answer>
      </div>
    </div>
  );
}

async function copy(program: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(program);
    notify(say("classroom-copied"));
  } catch {
    getSelection()?.selectAllChildren(document.querySelector("#exported pre") as Element);
    notify(say("classroom-selected"));
  }
}
