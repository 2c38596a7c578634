// A dialogue with the library: what has been said, buttons for the ready answers, and a box for any other.

import { button, capitalised, element, fill, onSubmit, report } from "../dom";
import { type Command, Engine } from "../library/engine";
import { Exit, type Reply } from "../library/protocol";
import { keepData, recall } from "../storage";
import { problemList } from "./problems";

/** No more than the padding after the last line. */
const UNSEEN_PX = 24;

interface Options<Facts> {
  heard?: (reply: Reply<Facts>) => void;
  /** Whether a ready answer needs a button here. */
  offers?: (choice: string) => boolean;
}

export class Conversation<Facts = unknown> {
  private readonly engine = new Engine();
  private readonly transcript = element("div.transcript");
  private readonly label = element("span");
  private readonly input = document.createElement("input");
  private readonly choices = element("div.choices");
  private readonly form: HTMLElement;
  private readonly again = button("primary", () => this.command && this.begin(this.command), "Start again");
  /** A long worked answer can push the next question out of sight. */
  private readonly more = button(
    "link.more",
    () => this.transcript.scrollBy(0, this.transcript.clientHeight * 0.8),
    "Read on ↓",
  );
  private command: Command | undefined;

  constructor(
    place: HTMLElement,
    private readonly options: Options<Facts> = {},
  ) {
    Object.assign(this.input, { autocomplete: "off", autocapitalize: "off", spellcheck: false });
    this.form = element(
      "form.reply",
      element("label", this.label, this.input),
      element("button.primary", "Enter"),
    );
    onSubmit(this.form, () => this.say(this.input.value));
    this.transcript.setAttribute("role", "log");
    this.transcript.tabIndex = 0;
    this.transcript.onscroll = () => this.offerMore();
    this.form.hidden = this.again.hidden = this.more.hidden = true;
    place.append(this.transcript, this.more, this.engine.bar.element, this.choices, this.form, this.again);
  }

  async begin(command: Command): Promise<void> {
    this.command = command;
    fill(this.transcript);
    fill(this.choices);
    this.input.value = "";
    this.form.hidden = true;
    this.hear(await this.engine.run({ ...command, files: recall("data") }));
  }

  async say(line: string): Promise<void> {
    if (this.engine.isBusy) return;
    const reply = await this.engine.enter<Facts>(line, recall("data"));
    // A line that could not be read stays, to be put right.
    if (reply?.exit !== Exit.Wrong) this.input.value = "";
    this.hear(reply, line);
  }

  private hear(reply: Reply<Facts> | null, said = ""): void {
    if (!reply) return;
    keepData(reply);
    const turn = element(
      "div.turn",
      said && element("p.said", said),
      report(reply.html),
      problemList(reply.problems),
    );
    this.transcript.append(turn);

    const focused = document.activeElement;
    const hadFocus = [this.choices, this.form, this.again].some((part) => part.contains(focused));
    const { label = "", choices = [] } = reply.prompt ?? {};
    const buttons = choices
      .filter(this.options.offers ?? (() => true))
      .map((choice) => button("choice", () => this.say(choice), capitalised(choice)));
    fill(this.choices, ...buttons);
    this.label.textContent = capitalised(label);
    this.form.hidden = !reply.prompt;
    this.again.hidden = Boolean(reply.prompt);
    const isStopped = reply.exit === Exit.Stopped;
    this.again.textContent = isStopped ? "Try with more time and memory" : "Start again";
    if (isStopped && this.command) this.command = { ...this.command, generous: true };
    if (hadFocus && (!reply.prompt || !this.form.contains(focused))) {
      const same = buttons.find((each) => each.textContent === focused?.textContent);
      (reply.prompt ? (same ?? buttons[0] ?? this.input) : this.again).focus({ preventScroll: true });
    }
    this.options.heard?.(reply);
    this.transcript.scrollTop = turn.offsetTop;
    this.offerMore();
  }

  private offerMore(): void {
    const { scrollHeight, scrollTop, clientHeight } = this.transcript;
    this.more.hidden = scrollHeight - scrollTop - clientHeight < UNSEEN_PX;
  }
}
