// A worker that runs one command at a time.

import { signal } from "@preact/signals";
import { recall } from "../storage";
import { language, say } from "../words";
import type { News } from "../worker";
import type { Progress } from "./instance";
import type { Contents, Diagnostic, Letter, Reply, View } from "./protocol";
import { bytes, code } from "./quick";

declare const WORKER_SOURCE: string;

/** The name under which a draft is handed over. Only places in this file are marked. */
export const DRAFT = "draft.game";

/** The usual limits suit a phone. The user can ask for the generous ones. */
const USUAL_LIMITS = ["--max-memory=400"];
const GENEROUS_LIMITS = ["--timeout=0"];
/** WebAssembly never gives memory back, so a worker that has grown past this is let go. */
const MOST_IDLE_BYTES = 100e6;

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export type Files = Record<string, Contents>;

export interface Command {
  /** As they would follow `numgame` on a command line. */
  words: string[];
  files?: Files;
  /** All that has been said to the dialogue that the command begins. */
  lines?: string[];
  generous?: boolean;
}

/** The engines that are at work, or about to be. */
export const working = signal<Engine[]>([]);

export class Engine {
  /** Null until the worker has been set to work. */
  readonly progress = signal<Progress | null>(null);
  private worker: Worker | undefined;
  private timer: number | undefined;
  private settle: ((reply: Reply | null) => void) | undefined;

  /** Starts after a pause of so many milliseconds. Gives null if it is cancelled, or other work takes its place. */
  run(
    { words: [name = "", ...rest], files, lines = [], generous }: Command,
    pause = 0,
  ): Promise<Reply | null> {
    this.cancel();
    const words = [name, ...(generous ? GENEROUS_LIMITS : USUAL_LIMITS), ...rest];
    const all = { ...recall<Files>("data"), ...files };
    const letter: Letter = { language: language.peek(), request: { do: "run", words, files: all, lines } };
    this.timer = window.setTimeout(() => {
      this.worker ??= this.startWorker();
      this.worker.postMessage(letter);
      this.progress.value = { positions: 0, share: -1 };
    }, pause);
    working.value = [...working.peek(), this];
    return new Promise((resolve) => (this.settle = resolve));
  }

  get isBusy(): boolean {
    return this.settle !== undefined;
  }

  cancel(): void {
    if (this.progress.peek()) this.abandon(null);
    else if (this.isBusy) this.finish(null);
  }

  stop(): void {
    this.abandon(failure("stopped", "note", say("page-stopped")));
  }

  private startWorker(): Worker {
    const worker = new Worker(workerAddress);
    const hear = (news: News) => worker === this.worker && this.hear(news);
    worker.onmessage = ({ data }: MessageEvent<News>) => hear(data);
    worker.onerror = (event) => hear({ trap: event.message });
    try {
      worker.postMessage(code);
    } catch {
      worker.postMessage(bytes);
    }
    return worker;
  }

  private hear(news: News): void {
    if (news === "send bytes") {
      this.worker?.postMessage(bytes);
    } else if ("progress" in news) {
      this.progress.value = news.progress;
    } else if ("trap" in news) {
      console.warn(news.trap);
      this.abandon(failure("wrong", "error", say("page-broke-off")));
    } else if (news.bytesHeld > MOST_IDLE_BYTES && !news.reply.prompt) {
      this.abandon(news.reply);
    } else {
      this.finish(news.reply);
    }
  }

  /** A busy worker hears nothing, so the only way to stop it is to end it. The next request starts another. */
  private abandon(reply: Reply | null): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish(reply);
  }

  private finish(reply: Reply | null): void {
    clearTimeout(this.timer);
    this.settle?.(reply);
    this.settle = undefined;
    this.progress.value = null;
    working.value = working.peek().filter((engine) => engine !== this);
  }
}

/** The reply's typed state, if it is of this kind. */
export function viewOf<Kind extends View["kind"]>(reply: Reply | null | undefined, kind: Kind) {
  return reply?.view?.kind === kind ? (reply.view as Extract<View, { kind: Kind }>) : null;
}

function failure(exit: Reply["exit"], severity: Diagnostic["severity"], message: string): Reply {
  const diagnostics = [{ severity, message, help: null, places: [], fix: null }];
  return { exit, html: "", facts: {}, diagnostics, prompt: null, is_refused: false, written: {}, view: null };
}
