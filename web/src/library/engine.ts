// A worker that runs one command at a time, with its progress bar and Stop button.

import { ProgressBar } from "../parts/progress";
import type { News } from "../worker";
import { DRAFT, Exit, type Files, type Problem, type Reply, type Work } from "./protocol";
import { bytes, code } from "./quick";

declare const WORKER_SOURCE: string;

/** The usual limits suit a phone. The user can ask for the generous ones. */
const USUAL_LIMITS = ["--max-memory=400"];
const GENEROUS_LIMITS = ["--timeout=0"];
/** WebAssembly never gives memory back, so a worker that has grown past this is let go. */
const MOST_IDLE_BYTES = 100e6;

const workerAddress = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));

export interface Command {
  /** As they would follow `numgame` on a command line. */
  words: string[];
  /** The text of the file `DRAFT`. */
  text?: string;
  files?: Files;
  generous?: boolean;
}

export class Engine {
  readonly bar = new ProgressBar(() => this.abandon(failure(Exit.Stopped, "note", "You stopped the work.")));
  private worker: Worker | undefined;
  private settle: ((reply: Reply | null) => void) | undefined;

  /** Gives null if the work was cancelled, or other work took its place. */
  run<Facts>({ words, text, files, generous }: Command): Promise<Reply<Facts> | null> {
    const limits = generous ? GENEROUS_LIMITS : USUAL_LIMITS;
    const draft: Files = text === undefined ? {} : { [DRAFT]: text };
    const [command = "", ...rest] = words;
    return this.ask({ do: "run", words: [command, ...limits, ...rest], files: { ...files, ...draft } });
  }

  enter<Facts>(line: string, files?: Files): Promise<Reply<Facts> | null> {
    return this.ask({ do: "enter", line, files });
  }

  get isBusy(): boolean {
    return this.settle !== undefined;
  }

  cancel(): void {
    if (this.isBusy) this.abandon(null);
  }

  private ask<Facts>(work: Work): Promise<Reply<Facts> | null> {
    this.cancel();
    this.worker ??= this.startWorker();
    this.worker.postMessage(work);
    this.bar.begin();
    return new Promise((resolve) => (this.settle = resolve as typeof this.settle));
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
      this.bar.show(news.progress);
    } else if ("trap" in news) {
      console.warn(news.trap);
      const message = "The work broke off, perhaps for lack of memory. Your text is safe.";
      this.abandon(failure(Exit.Wrong, "error", message));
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
    this.bar.end();
    this.settle?.(reply);
    this.settle = undefined;
  }
}

function failure(exit: Exit, severity: Problem["severity"], message: string): Reply {
  const problems = [{ severity, message, help: null, places: [] }];
  return { exit, html: "", facts: {}, problems, prompt: null, written: {} };
}
