// The worker: it is sent the library's code, and then one request at a time.

import { instantiate, type Progress } from "./library/instance";
import type { Letter, Reply } from "./library/protocol";

export type News =
  "send bytes" | { progress: Progress } | { reply: Reply; bytesHeld: number } | { trap: string };

const BETWEEN_REPORTS_MS = 100;

let receive: (code: WebAssembly.Module | Promise<WebAssembly.Module>) => void;
const library = new Promise<WebAssembly.Module>((resolve) => (receive = resolve)).then((code) =>
  instantiate(code, report),
);
let reported = 0;

const tell = (news: News) => postMessage(news);

function report(progress: Progress): void {
  if (performance.now() - reported < BETWEEN_REPORTS_MS) return;
  reported = performance.now();
  tell({ progress });
}

// Compiling again would take a moment, but not every browser lets compiled code be shared.
onmessageerror = () => tell("send bytes");

onmessage = async ({ data }: MessageEvent<WebAssembly.Module | ArrayBuffer | Letter>) => {
  if (!("request" in data)) return receive(data instanceof ArrayBuffer ? WebAssembly.compile(data) : data);
  try {
    const instance = await library;
    tell({ reply: instance.ask(data) as Reply, bytesHeld: instance.bytesHeld() });
  } catch (trap) {
    tell({ trap: String(trap) });
  }
};
