// A command whose reply is shown, and follows the command as it changes.

import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { language } from "../words";
import { type Command, Engine } from "./engine";
import type { Reply } from "./protocol";

/** While someone types, the work starts after a pause of this many milliseconds. */
export const TYPING_PAUSE = 300;

export interface Answered {
  /** The last reply. It stays in view while the next is worked out. */
  reply: Reply | null;
  /** The reply, if it is to the present command. */
  fresh: Reply | null;
  /** Asks again, with generous limits. */
  retry: () => void;
}

/** It outlives what shows it, so a return to a tab costs no work. */
export class Query {
  private readonly engine = new Engine();
  private readonly last = signal<{ key: string; reply: Reply } | null>(null);

  /** A hook. With no command, nothing is asked. */
  use(command: Command | null, pause = 0): Answered {
    const key = JSON.stringify([language.value, command]);
    const ask = async (asked: Command, pause: number) => {
      const reply = await this.engine.run(asked, pause);
      if (reply) this.last.value = { key, reply };
    };
    useLayoutEffect(() => {
      const last = this.last.peek();
      if (command && last?.key !== key) void ask(command, last ? pause : 0);
      return () => this.engine.cancel();
    }, [key]);
    const last = this.last.value;
    return {
      reply: last?.reply ?? null,
      fresh: last?.key === key ? last.reply : null,
      retry: () => void (command && ask({ ...command, generous: true }, 0)),
    };
  }
}
