// A table of the pupils' answers, marked against the key.

import { signal } from "@preact/signals";
import type { Contents } from "../../library/protocol";
import { Query } from "../../library/query";
import { Answer } from "../../parts/answer";
import { FileButton } from "../../parts/controls";
import { notify } from "../../parts/notice";
import { say } from "../../words";
import { asDropped, bytesOf, type Dropped, DropZone, Save } from "./drop";
import { KEY, useVariants } from "./variants";

const MARKS = "marks.xlsx";
/** As much as the library takes. */
const MOST_BYTES = 32 * 2 ** 20;

interface Given {
  name: string;
  contents: Contents;
}

const marking = new Query();
const [ownKey, table] = [signal<Given | null>(null), signal<Given | null>(null)];

/** A page is the key, and anything else is the table. */
async function take(files: Dropped[]): Promise<void> {
  for (const [, file] of files) {
    const { name, size } = file;
    if (size > MOST_BYTES) {
      notify(say("classroom-too-large", { name }));
      continue;
    }
    const bytes = await bytesOf(file, MOST_BYTES);
    if (!bytes) continue;
    if (/\.html?$/i.test(name))
      ownKey.value = { name, contents: new TextDecoder().decode(new Uint8Array(bytes)) };
    else table.value = { name, contents: bytes };
  }
}

export function Marks() {
  const madeKey = useVariants()?.fresh?.written[KEY];
  const [key, answers] = [ownKey.value ?? (madeKey ? { name: KEY, contents: madeKey } : null), table.value];
  const command = key &&
    answers && {
      words: ["mark", "-o", MARKS, "--", key.name, answers.name],
      files: { [key.name]: key.contents, [answers.name]: answers.contents },
    };
  const marked = marking.use(command);
  return (
    <div class="alone stack">
      <DropZone id="drop-answers" take={(files) => void take(files)}>
        <p>{say("classroom-drop-answers")}</p>
        <div class="choices">
          <FileButton id="open-answers" take={(files) => void take(asDropped(files))}>
            {say("classroom-open-answers")}
          </FileButton>
          <FileButton id="open-key" take={(files) => void take(asDropped(files))}>
            {say("classroom-open-key")}
          </FileButton>
        </div>
        <p id="key-in-use" class="faint" role="status">
          {ownKey.value
            ? say("classroom-own-key", { name: ownKey.value.name })
            : say("classroom-made-key", { is_made: madeKey ? "yes" : "no" })}{" "}
          {answers && say("classroom-table", { name: answers.name })}
        </p>
      </DropZone>
      {command && (
        <div id="marked" class="card stack" aria-live="polite">
          <Save id="save-marks" class="primary" name={MARKS} contents={marked.fresh?.written[MARKS]}>
            {say("classroom-save-marks")}
          </Save>
          <Answer to={marked} />
        </div>
      )}
    </div>
  );
}
