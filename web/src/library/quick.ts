// The page's own copy of the library, for what is answered at once: highlighting, the forms and the examples.

import { computed } from "@preact/signals";
import { language, LANGUAGES } from "../words";
import { type Instance, instantiate } from "./instance";
import type { Decoded, Example, Field, Kind, Reading, Request } from "./protocol";

/** A longer text is not read on each key, as that would hold up the typing. */
const LONGEST_READ = 40_000;

export let bytes: ArrayBuffer;
export let code: WebAssembly.Module;
let instance: Instance;
let examplesIn: Map<string, Example[]>;

export const examples = computed(() => examplesIn.get(language.value) ?? []);

export async function load(): Promise<void> {
  const written = document.getElementById("library")?.textContent.trim() ?? "";
  const packed = Uint8Array.from(atob(written), (byte) => byte.charCodeAt(0));
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  bytes = await new Response(unpacked).arrayBuffer();
  code = await WebAssembly.compile(bytes);
  await renew();
  examplesIn = new Map(LANGUAGES.map((each) => [each, ask<Example[]>({ do: "examples" }, [], each)]));
}

/** The example, in any language, that has just this text. */
export function exampleWith(text: string): Example | undefined {
  return [...examplesIn.values()].flat().find((example) => example.text === text);
}

/** The same example in the language in use. Any other text stays as it is. */
export function localised(text: string): string {
  const name = exampleWith(text)?.name;
  return examples.value.find((example) => example.name === name)?.text ?? text;
}

export function read(text: string): Reading {
  const unread: Reading = { kind: "game", title: null, varied: [], tokens: [], fields: {} };
  return text.length > LONGEST_READ ? unread : ask({ do: "read", text }, unread);
}

export function write(text: string, field: Field, value: string): string {
  return ask({ do: "write", text, field, value }, text);
}

/** The text without the title, remarks and claims that it still has from the example. */
export function disown(text: string, example: string): string {
  return ask({ do: "disown", text, example }, text);
}

export function guide(kind: Kind): string {
  return ask({ do: "guide", kind }, "");
}

export function decode(name: string, file: Uint8Array): Decoded {
  return ask({ do: "decode", name, bytes: Array.from(file) }, { text: null, diagnostics: [] });
}

async function renew(): Promise<void> {
  instance = await instantiate(code, () => {});
}

function ask<Response>(request: Request, afterTrap: Response, code = language.value): Response {
  try {
    return instance.ask({ language: code, request }) as Response;
  } catch (trap) {
    console.error(trap);
    void renew();
    return afterTrap;
  }
}
