// A game, a round or a trick in progress. It is kept as its command, its seed and every line said so far,
// from which the library can play it again after a reload, a stop or a change of language.

import { signal, type Signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { keep, kept, recall } from "../storage";
import { language } from "../words";
import { type Command, DRAFT, Engine, type Files } from "./engine";
import type { Reply } from "./protocol";
import { localised } from "./quick";

interface Script {
  /** What it is about. */
  subject: Command;
  /** How it was begun. */
  flags: string[];
  lines: string[];
  /** Whether it has been spoken to, and waits for more. */
  isUnderWay?: boolean;
  generous?: boolean;
}

/** The library's own files, such as the quiz's progress. */
export const data = signal(recall<Files>("data") ?? {});

export class Dialogue {
  readonly script: Signal<Script | null>;
  /** The last reply that succeeded. */
  readonly reply = signal<Reply | null>(null);
  /** The last reply, if it did not. */
  readonly failure = signal<Reply | null>(null);
  private readonly engine = new Engine();
  private spoken = "";

  constructor(key: string) {
    this.script = kept<Script | null>(key, null, (script) => Array.isArray(script?.lines));
  }

  /** A hook: brings the reply up to date after a reload, or a change of language. */
  use(): void {
    useLayoutEffect(() => {
      const script = this.script.peek();
      if (script && this.spoken !== language.peek()) void this.play(script);
    }, [language.value]);
  }

  /**
   * A hook: begins again when the subject changes, unless that would drop something under way unasked.
   * Tells whether the dialogue is then about an earlier subject.
   */
  useSubject(subject: Command, { flags = [] as string[], isChosen = false, pause = 0 }): boolean {
    const script = this.script.value;
    const differs = !this.isAbout(subject);
    const isHeld = differs && !isChosen && script?.isUnderWay === true;
    useLayoutEffect(() => {
      if (differs && !isHeld) void this.begin(subject, flags, isChosen ? 0 : pause);
    }, [JSON.stringify(subject)]);
    this.use();
    return isHeld;
  }

  async begin(subject: Command, flags: string[] = [], pause = 0): Promise<void> {
    const seed = `--seed=${Math.floor(Math.random() * 2 ** 32)}`;
    if (!this.isAbout(subject)) this.reply.value = null;
    this.script.value = { subject, flags: [...flags, seed], lines: [] };
    const reply = await this.play(this.script.value, pause);
    if (reply && !reply.view) this.reply.value = null;
  }

  /** Tells whether the line was taken. While one line is being answered, no other is. */
  async send(line: string): Promise<boolean> {
    const script = this.script.peek();
    if (!script || this.engine.isBusy) return false;
    const lines = [...script.lines, line];
    const reply = await this.play({ ...script, lines });
    if (!reply?.view) return false;
    this.script.value = { ...script, lines, isUnderWay: reply.prompt !== null };
    keepData(reply.written);
    return !reply.is_refused;
  }

  /** Goes on with generous limits. */
  retry(): void {
    const script = this.script.peek();
    if (script) void this.play((this.script.value = { ...script, generous: true }));
  }

  end(): void {
    this.engine.cancel();
    this.script.value = this.reply.value = this.failure.value = null;
  }

  private isAbout(subject: Command): boolean {
    const own = this.script.peek()?.subject;
    return own !== undefined && JSON.stringify(translated(own)) === JSON.stringify(translated(subject));
  }

  private async play({ subject, flags, lines, generous }: Script, pause = 0): Promise<Reply | null> {
    this.spoken = language.peek();
    const reply = await this.engine.run(
      { ...translated(subject), words: [...subject.words, ...flags], lines, generous },
      pause,
    );
    if (reply?.view) this.reply.value = reply;
    if (reply) this.failure.value = reply.view ? null : reply;
    return reply;
  }
}

/** A dialogue about an example follows the language, as the example does. */
function translated(subject: Command): Command {
  const text = subject.files?.[DRAFT];
  return typeof text === "string" ? { ...subject, files: { [DRAFT]: localised(text) } } : subject;
}

/** Null stands for a file that is gone. */
export function keepData(written: Reply["written"]): void {
  const changes = Object.entries(written).filter(([path]) => path.startsWith("data/"));
  if (changes.length === 0) return;
  const files = Object.entries({ ...recall<Files>("data"), ...Object.fromEntries(changes) });
  data.value = Object.fromEntries(files.filter(([, contents]) => contents !== null)) as Files;
  keep("data", data.value);
}
