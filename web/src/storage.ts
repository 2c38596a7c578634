// What the browser keeps between visits. Where it refuses, things last until the page is closed.

import type { Files, Reply } from "./library/protocol";

interface Kept {
  draft: { text: string; original: string };
  earlier: string[];
  /** The library's own files, such as the quiz's progress. */
  data: Files;
  theme: string;
}

const refused: Partial<Kept> = {};

export function recall<Key extends keyof Kept>(key: Key): Kept[Key] | undefined {
  try {
    const kept =
      refused[key] ?? (JSON.parse(localStorage.getItem(`numgame.${key}`) ?? "null") as Kept[Key] | null);
    return kept ?? undefined;
  } catch {
    return undefined;
  }
}

/** Tells whether it will outlast the page. */
export function keep<Key extends keyof Kept>(key: Key, value: Kept[Key]): boolean {
  try {
    localStorage.setItem(`numgame.${key}`, JSON.stringify(value));
    delete refused[key];
    return true;
  } catch {
    refused[key] = value;
    return false;
  }
}

export function keepData({ written }: Reply): void {
  for (const [path, text] of Object.entries(written).filter(([path]) => path.startsWith("data/"))) {
    const data = { ...recall("data") };
    if (text === null) delete data[path];
    else data[path] = text;
    keep("data", data);
  }
}
