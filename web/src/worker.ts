// The worker: it is sent the library's code, and then one request at a time.

import { type Instance, instantiate, type Progress } from "./library/instance";
import type { Reply, Work } from "./library/protocol";

export type News = { progress: Progress } | { reply: Reply; bytesHeld: number } | { trap: string };

const BETWEEN_REPORTS_MS = 100;

let library: Promise<Instance>;
let reported = 0;

const tell = (news: News) => postMessage(news);

function report(progress: Progress): void {
  if (performance.now() - reported < BETWEEN_REPORTS_MS) return;
  reported = performance.now();
  tell({ progress });
}

onmessage = async ({ data }: MessageEvent<ArrayBuffer | Work>) => {
  if (data instanceof ArrayBuffer) {
    library = instantiate(data, report);
    return;
  }
  try {
    const instance = await library;
    tell({ reply: instance.ask(data) as Reply, bytesHeld: instance.bytesHeld() });
  } catch (trap) {
    tell({ trap: String(trap) });
  }
};
