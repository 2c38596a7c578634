// One running copy of the library, in the page or in a worker.

export interface Progress {
  positions: number;
  /** Between 0 and 1, or below 0 where it is not known. */
  share: number;
}

export interface Instance {
  /** Throws if the library traps. The instance is then of no more use. */
  ask(request: object): unknown;
  bytesHeld(): number;
}

export async function instantiate(
  code: WebAssembly.Module,
  show: (progress: Progress) => void,
): Promise<Instance> {
  let request = new Uint8Array();
  let response = "";
  const bytes = (start: number, length: number) => new Uint8Array(memory.buffer, start >>> 0, length >>> 0);
  const page = {
    fetch_request: (start: number) => bytes(start, request.length).set(request),
    respond: (start: number, length: number) => (response = new TextDecoder().decode(bytes(start, length))),
    clock: () => performance.now() / 1000,
    random: () => Math.floor(Math.random() * 2 ** 32),
    progress: (positions: number, share: number) => show({ positions, share }),
  };
  const instance = await WebAssembly.instantiate(code, { ...standIns(code), page });
  const { memory, answer } = instance.exports as { memory: WebAssembly.Memory; answer: (n: number) => void };
  return {
    ask(asked) {
      request = new TextEncoder().encode(JSON.stringify(asked, wellFormed));
      answer(request.length);
      return JSON.parse(response) as unknown;
    },
    bytesHeld: () => memory.buffer.byteLength,
  };
}

/** The spreadsheet crates bring in wasm-bindgen's imports. Of them all, only the time is ever asked for. */
function standIns(code: WebAssembly.Module): WebAssembly.Imports {
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module, name } of WebAssembly.Module.imports(code)) {
    const missing = () => {
      throw new Error(`${module}.${name} is not provided`);
    };
    (imports[module] ??= {})[name] = name.startsWith("__wbg_now") ? Date.now : missing;
  }
  return imports;
}

/** Half of a surrogate pair is no text to Rust. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\uFFFD") : value;
}
