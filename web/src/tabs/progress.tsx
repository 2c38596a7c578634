// XP and accuracy. They are the library's file of progress, which can be taken away and brought back.

import { download, textOf } from "../files";
import { data, keepData } from "../library/dialogue";
import { Engine, type Files, viewOf } from "../library/engine";
import { Query } from "../library/query";
import { Answer } from "../parts/answer";
import { Action, FileButton } from "../parts/controls";
import { notify } from "../parts/notice";
import { isLasting, recall } from "../storage";
import { language, say } from "../words";

/** The command line keeps the same file, under the same name. */
const NAME = "progress.json";
const PATH = `data/${NAME}`;
const WORDS = ["quiz", "--progress"];

const reading = new Query();
const examiner = new Engine();

export function Progress() {
  // Another window may have earned XP since this one last did.
  const files = { ...data.value, ...recall<Files>("data") };
  const answered = reading.use({ words: WORDS, files });
  const { xp = 0, topics = [] } = viewOf(answered.reply, "progress") ?? {};
  const saved = files[PATH];
  return (
    <div id="progress" class="card stack">
      <Answer to={answered}>
        <p class="xp">
          {say("page-xp")} <b id="xp">{xp.toLocaleString(language.value)}</b>
        </p>
        <table id="accuracy">
          {topics.map(({ name, asked, right }) => (
            <tr>
              <th scope="row">{say("page-topic", { name })}</th>
              <td>{say("page-accuracy", { right, asked })}</td>
            </tr>
          ))}
        </table>
      </Answer>
      <p id="lasting" class="faint">
        {isLasting.value ? say("page-xp-kept") : say("page-xp-not-kept")}
      </p>
      <div class="choices">
        <Action id="save-progress" act={typeof saved === "string" && (() => download(NAME, saved))}>
          {say("page-save-progress")}
        </Action>
        <FileButton id="load-progress" take={([file]) => file && void load(file, xp)}>
          {say("page-load-progress")}
        </FileButton>
      </div>
    </div>
  );
}

/** The library reads the file first, and nothing that has been earned is given up unasked. */
async function load(file: File, earned: number): Promise<void> {
  const text = await textOf(file);
  if (text === null) return;
  const reply = await examiner.run({ words: WORDS, files: { [PATH]: text } });
  const found = viewOf(reply, "progress");
  if (!found || reply?.diagnostics.length) return notify(say("page-not-progress", { name: file.name }));
  const take = () => {
    keepData({ [PATH]: text });
    notify(say("page-progress-loaded", { xp: found.xp }));
  };
  if (found.xp >= earned) return take();
  notify(
    <>
      <p>{say("page-progress-less", { xp: found.xp, earned })}</p>
      <button id="load-anyway" onClick={take}>
        {say("page-load-anyway")}
      </button>
    </>,
  );
}
