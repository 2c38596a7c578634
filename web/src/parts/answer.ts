// A place on the page that runs a command and shows its reply.

import { button, type Child, element, fill, report } from "../dom";
import { type Command, Engine } from "../library/engine";
import { Exit, type Problem, type Reply } from "../library/protocol";
import { problemList } from "./problems";

interface Options {
  draw?: (reply: Reply) => Child[];
  /** Whether a problem is shown here. */
  shows?: (problem: Problem) => boolean;
  heard?: (reply: Reply) => void;
}

export class Answer {
  private readonly engine = new Engine();
  private readonly body = element("div.outcome");
  private asked = "";

  constructor(
    place: HTMLElement,
    private readonly options: Options = {},
  ) {
    place.append(this.engine.bar.element, this.body);
  }

  /** Does nothing if that command is the one being shown. */
  async show(command: Command): Promise<void> {
    if (this.asked === JSON.stringify(command)) return;
    this.asked = JSON.stringify(command);
    this.body.classList.add("stale");
    const reply = await this.engine.run(command);
    if (!reply) return;
    const { draw = ({ html }) => [html && report(html)], shows = () => true, heard } = this.options;
    const problems = reply.problems.filter(shows);
    const again = () => {
      this.asked = "";
      void this.show({ ...command, generous: true });
    };
    const offer = reply.exit === Exit.Stopped && button("again", again, "Try with more time and memory");
    fill(this.body, ...draw(reply), problemList(problems), offer).classList.remove("stale");
    heard?.(reply);
  }

  /** Gives up the work, and greys what is shown as out of date. */
  expire(): void {
    this.engine.cancel();
    this.asked = "";
    this.body.classList.add("stale");
  }

  clear(): void {
    this.expire();
    fill(this.body);
  }
}
