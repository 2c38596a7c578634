// Tricks: have your mind read, and then see how it was done.

import { button, fill, find } from "../dom";
import { DRAFT, type Example } from "../library/protocol";
import { examples } from "../library/quick";
import { Answer } from "../parts/answer";
import { Conversation } from "../parts/conversation";

export function tricksTab(): () => void {
  const tricks = examples.filter(({ kind }) => kind === "trick");
  const performance = new Conversation(find("#trick-talk"));
  const secret = find<HTMLDetailsElement>("#trick-secret");
  const explanation = new Answer(secret);
  const chips = tricks.map((trick) => button("chip", () => perform(trick), trick.title));
  fill(find("#trick-examples"), ...chips);
  let chosen: Example | undefined;

  function perform(trick: Example): void {
    chosen = trick;
    chips.forEach((chip, index) => chip.setAttribute("aria-pressed", String(tricks[index] === trick)));
    secret.open = false;
    explanation.clear();
    void performance.begin({ words: ["play", DRAFT], text: trick.text });
  }

  secret.ontoggle = () => secret.open && explanation.show({ words: ["explain", DRAFT], text: chosen?.text });
  return () => !chosen && tricks[0] && perform(tricks[0]);
}
