// A class's own files, checked against their claims and the teacher's.

import { signal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Files } from "../../library/engine";
import { Query, TYPING_PAUSE } from "../../library/query";
import { Answer } from "../../parts/answer";
import { AS_TYPED, FileButton } from "../../parts/controls";
import { notify } from "../../parts/notice";
import { kept } from "../../storage";
import { say } from "../../words";
import { asDropped, bytesOf, type Dropped, DropZone, Save } from "./drop";

const [SHEET, PAGE] = ["marks.xlsx", "marks.html"];
/** One byte more than the library takes, so that it can say that a file is too large. */
const MOST_BYTES = 2 ** 20 + 1;

const checking = new Query();
const claims = kept("teacher.claims", "");
const pupils = signal<[path: string, bytes: number[]][]>([]);

async function take(dropped: Dropped[]): Promise<void> {
  const games = dropped.filter(([path]) => /(\.game|game\.txt)$/i.test(path));
  if (games.length === 0) return notify(say("classroom-no-games"));
  const read = await Promise.all(
    games.map(async ([path, file]) => [path, await bytesOf(file, MOST_BYTES)] as const),
  );
  pupils.value = read.flatMap(([path, bytes]) => (bytes ? [[path, bytes]] : []));
}

export function Class() {
  const [folder, required] = [say("classroom-folder"), say("classroom-claims-file")];
  const files: Files = Object.fromEntries(pupils.value.map(([path, bytes]) => [`${folder}/${path}`, bytes]));
  const flags = claims.value.trim() ? [`--claims=${required}`] : [];
  const words = ["check", folder, ...flags, "-o", SHEET, `--html=${PAGE}`];
  const command = pupils.value.length > 0 ? { words, files: { ...files, [required]: claims.value } } : null;
  const checked = checking.use(command, TYPING_PAUSE);
  const chooser = useRef<HTMLInputElement>(null);
  const chosen = (input: HTMLInputElement) => {
    void take(asDropped([...(input.files ?? [])]));
    input.value = "";
  };
  return (
    <div class="columns">
      <div class="stack">
        <DropZone id="drop-class" take={(files) => void take(files)}>
          <p>{say("classroom-drop-class")}</p>
          <div class="choices">
            <FileButton id="open-class" multiple take={(files) => void take(asDropped(files))}>
              {say("classroom-open-files")}
            </FileButton>
            <button onClick={() => chooser.current?.click()}>{say("classroom-open-folder")}</button>
            <input
              ref={chooser}
              type="file"
              {...{ webkitdirectory: true }}
              hidden
              onChange={(event) => chosen(event.currentTarget)}
            />
          </div>
        </DropZone>
        <label class="card">
          <span>{say("classroom-claims")}</span>
          <textarea
            id="class-claims"
            {...AS_TYPED}
            rows={4}
            placeholder={say("classroom-claims-example")}
            value={claims.value}
            onInput={(event) => (claims.value = event.currentTarget.value)}
          />
        </label>
      </div>
      {command && (
        <div id="checked" class="card stack" aria-live="polite">
          <div class="choices">
            <Save id="save-class" class="primary" name={SHEET} contents={checked.fresh?.written[SHEET]}>
              {say("classroom-save-marks")}
            </Save>
            <Save id="save-class-page" name={PAGE} contents={checked.fresh?.written[PAGE]}>
              {say("classroom-save-page")}
            </Save>
          </div>
          <Answer to={checked} />
        </div>
      )}
    </div>
  );
}
