// Variants of the editor's task, their key and an empty table for the answers.

import type { Draft } from "../../draft";
import { type Command, DRAFT } from "../../library/engine";
import { type Answered, Query } from "../../library/query";
import { Answer } from "../../parts/answer";
import { Action, Select, TextBox } from "../../parts/controls";
import { Editor } from "../../parts/editor";
import { kept } from "../../storage";
import { say } from "../../words";
import { Save } from "./drop";

const [SHEETS, TABLE] = ["variants.html", "answers.xlsx"];
export const KEY = "key.html";

const making = new Query();
const form = kept("teacher.variants", { subject: "own", count: "25", vary: "" });
/** It has its own text and seed, so that the key still fits the printed sheets after an edit or a reload. */
const ordered = kept<Command>("teacher.ordered", { words: [] }, (found) => Array.isArray(found.words));

/** The variants that were last made, if any were. */
export function useVariants(): Answered | null {
  const command = ordered.value.words.length > 0 ? ordered.value : null;
  const made = making.use(command);
  return command && made;
}

export function Variants({ draft }: { draft: Draft }) {
  const [made, isOwn] = [useVariants(), form.value.subject === "own"];
  const field = (key: keyof typeof form.value) => ({
    id: `variants-${key}`,
    value: form.value[key],
    set: (value: string) => (form.value = { ...form.value, [key]: value }),
  });
  const count = Number(form.value.count);
  const make = () => {
    const varies = form.value.vary.split(/[,;]/).flatMap((each) => (each.trim() ? [`--vary=${each}`] : []));
    const subject = isOwn ? [DRAFT, ...varies] : [`--topic=${form.value.subject}`];
    const outputs = ["-o", SHEETS, `--key=${KEY}`, `--answers=${TABLE}`];
    const seed = Math.floor(Math.random() * 1e6);
    const words = ["worksheet", ...subject, `--variants=${count}`, `--seed=${seed}`, ...outputs];
    ordered.value = { words, files: { [DRAFT]: draft.text } };
  };
  const subjects = ["own", "exam", "race", "nim", "puzzles"].map((name) => [
    name,
    say("classroom-subject", { name }),
  ]);
  const isCount = Number.isInteger(count) && count >= 1 && count <= 200;
  const isOfThisText = ordered.value.files?.[DRAFT] === draft.text;
  return (
    <div class="columns">
      <div class="stack">
        <div class="card fields">
          <Select
            label={say("classroom-subjects")}
            options={Object.fromEntries(subjects) as Record<string, string>}
            {...field("subject")}
          />
          <TextBox label={say("classroom-count")} {...field("count")} />
          {isOwn && (
            <div class="wide">
              <TextBox label={say("classroom-vary")} placeholder="N=60..120" {...field("vary")} />
            </div>
          )}
          <Action id="make-variants" class="primary wide" act={isCount && make}>
            {say("classroom-make")}
          </Action>
        </div>
        {isOwn && (
          <Editor draft={draft} claims={[]} diagnostics={(isOfThisText && made?.fresh?.diagnostics) || []} />
        )}
      </div>
      <div id="made" class="card stack" aria-live="polite">
        {made ? <Made made={made} /> : <p class="faint">{say("classroom-variants-intro")}</p>}
      </div>
    </div>
  );
}

function Made({ made }: { made: Answered }) {
  const [sheets, key, table] = [SHEETS, KEY, TABLE].map((name) => made.fresh?.written[name]);
  const variants = (made.fresh?.facts as { variants?: unknown[] } | undefined)?.variants?.length ?? 0;
  return (
    <Answer to={made}>
      {typeof sheets === "string" && typeof key === "string" && (
        <div class="stack">
          <p>{say("classroom-made", { variants })}</p>
          <div class="choices">
            <Action id="print-sheets" class="primary" act={() => print(sheets)}>
              {say("classroom-print-sheets")}
            </Action>
            <Action id="print-key" act={() => print(key)}>
              {say("classroom-print-key")}
            </Action>
          </div>
          <div class="choices">
            <Save id="save-sheets" name={SHEETS} contents={sheets}>
              {say("classroom-save-sheets")}
            </Save>
            <Save id="save-key" name={KEY} contents={key}>
              {say("classroom-save-key")}
            </Save>
            <Save id="save-table" name={TABLE} contents={table}>
              {say("classroom-save-table")}
            </Save>
          </div>
          <iframe
            class="preview"
            title={say("classroom-preview")}
            sandbox="allow-same-origin"
            srcdoc={sheets}
          />
        </div>
      )}
    </Answer>
  );
}

/** From a frame that is out of sight, so that nothing else of this page is printed. */
function print(page: string): void {
  document.getElementById("printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    id: "printed",
    srcdoc: page,
    tabIndex: -1,
  });
  frame.setAttribute("sandbox", "allow-same-origin allow-modals");
  frame.setAttribute("aria-hidden", "true");
  frame.onload = () => frame.contentWindow?.print();
  document.body.append(frame);
}
