// The page's own copy of the library, for what is answered at once: highlighting, the forms and the examples.

import { find } from "../dom";
import { type Instance, instantiate } from "./instance";
import type { Example, Kind, Problem, Reading } from "./protocol";

/** A longer text is not read on each key, as that would hold up the typing. */
const LONGEST_READ = 40_000;

export let bytes: ArrayBuffer;
export let code: WebAssembly.Module;
export let examples: Example[];
let instance: Instance;

export async function load(): Promise<void> {
  const packed = Uint8Array.from(atob(find("#library").textContent.trim()), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  bytes = await new Response(unpacked).arrayBuffer();
  code = await WebAssembly.compile(bytes);
  await renew();
  examples = ask({ do: "examples" }, []);
}

export function read(text: string): Reading {
  const unread: Reading = { kind: "game", title: null, varied: [], tokens: [], fields: {} };
  return text.length > LONGEST_READ ? unread : ask({ do: "read", text }, unread);
}

export function write(text: string, field: string, value: string): string {
  return ask({ do: "write", text, field, value }, text);
}

export function guide(kind: Kind): string {
  return ask({ do: "guide", kind }, "");
}

export function decode(name: string, file: Uint8Array): { text: string | null; problems: Problem[] } {
  return ask({ do: "decode", name, bytes: Array.from(file) }, { text: null, problems: [] });
}

async function renew(): Promise<void> {
  instance = await instantiate(code, () => {});
}

function ask<Response>(request: object, afterTrap: Response): Response {
  try {
    return instance.ask(request) as Response;
  } catch (trap) {
    console.error(trap);
    void renew();
    return afterTrap;
  }
}
