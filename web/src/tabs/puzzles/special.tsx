// What is special about a number.

import { Query } from "../../library/query";
import { Answer } from "../../parts/answer";
import { Entry } from "../../parts/entry";
import { kept } from "../../storage";
import { say } from "../../words";

const asking = new Query();
const number = kept("number", "40");

export function Special() {
  const answered = asking.use({ words: ["special", "--", number.value] });
  const ask = (line: string) => {
    number.value = line.trim() || number.value;
    return false;
  };
  return (
    <div class="card stack">
      <p>{say("page-special-intro")}</p>
      <Entry label={say("page-number")} placeholder={number.value} verb={say("page-show")} leads send={ask} />
      <div aria-live="polite">
        {answered.reply?.exit === "wrong" ? (
          <p class="bad">{say("page-special-wrong")}</p>
        ) : (
          <Answer to={answered} />
        )}
      </div>
    </div>
  );
}
