// Quiz: rounds of questions. The library's file of progress is kept in the browser.

import { button, element, fill, find } from "../dom";
import type { Draft } from "../draft";
import { Engine } from "../library/engine";
import { DRAFT, type Reply, type Round } from "../library/protocol";
import { Conversation } from "../parts/conversation";
import { recall } from "../storage";

const TOPICS: Record<string, string> = { race: "Races", exam: "Exam tasks", nim: "Nim", puzzles: "Puzzles" };
/** The topic that questions on a file count under. */
const OWN_GAMES = { other: "Your games" };

export function quizTab(draft: Draft): () => void {
  const conversation = new Conversation<Round>(find("#quiz-talk"), { heard });
  const begin = (words: string[]) => (event: Event) => {
    chips.forEach((chip) => chip.setAttribute("aria-pressed", String(chip === event.currentTarget)));
    find("#quiz-welcome").hidden = true;
    fill(find("#marks"));
    void conversation.begin({ words: ["quiz", ...words], text: draft.text });
  };
  const chips = [
    button("chip", begin([]), "A bit of everything"),
    ...Object.entries(TOPICS).map(([topic, title]) => button("chip", begin(["--topic", topic]), title)),
    button("chip", begin([DRAFT]), "The game in the editor"),
  ];
  fill(find("#topics"), ...chips);
  find("#quiz-start").onclick = () => chips[0]?.click();

  const reader = new Engine();
  find("#accuracy").after(reader.bar.element);
  return () =>
    void reader.run<Round>({ words: ["quiz", "--progress"], files: recall("data") }).then(showProgress);
}

function showProgress(reply: Reply<Round> | null): void {
  const { total_xp, topics = [] } = reply?.facts ?? {};
  if (total_xp === undefined) return;
  find("#xp").textContent = total_xp.toLocaleString("en");
  const rows = topics.map(({ topic, asked, right }) =>
    element(
      "tr",
      element("th", { ...TOPICS, ...OWN_GAMES }[topic] ?? topic),
      element("td", `${right} of ${asked} right`),
    ),
  );
  fill(find("#accuracy"), ...rows);
}

function heard(reply: Reply<Round>): void {
  showProgress(reply);
  const { count, marks } = reply.facts;
  if (!count || !marks) return;
  const dots = Array.from({ length: count }, (_, index) => {
    const isRight = marks[index];
    if (isRight === undefined)
      return element(index === marks.length ? "li.present" : "li", String(index + 1));
    return element(isRight ? "li.win" : "li.loss", isRight ? "✓" : "✗");
  });
  fill(find("#marks"), ...dots);
}
