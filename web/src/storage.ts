// What the browser keeps between visits. Where it refuses, things last until the page is closed.

import { signal, type Signal } from "@preact/signals";

type Place = "localStorage" | "sessionStorage";

const refused = new Map<string, unknown>();

/** Whether what is kept now will outlast the page. */
export const isLasting = signal(write("localStorage", "probe", true));

/** What all windows share. Another may have changed it, so it is read afresh each time. */
export function recall<Value>(key: string): Value | undefined {
  return (refused.get(key) ?? read("localStorage", key)) as Value | undefined;
}

export function keep(key: string, value: unknown): void {
  isLasting.value = write("localStorage", key, value);
  if (isLasting.peek()) refused.delete(key);
  else refused.set(key, value);
}

/** State that a reload keeps. Each window has its own, and a new window starts from the latest. */
export function kept<Value>(
  key: string,
  usual: Value,
  isSound = (value: Value): boolean => typeof value === typeof usual,
): Signal<Value> {
  const found = (read("sessionStorage", key) ?? recall(key)) as Value | undefined;
  const state = signal(found !== undefined && isSound(found) ? found : usual);
  if (found !== undefined) write("sessionStorage", key, found);
  let last = state.peek();
  state.subscribe((value) => {
    if (value === last) return;
    last = value;
    write("sessionStorage", key, value);
    keep(key, value);
  });
  return state;
}

function read(place: Place, key: string): unknown {
  try {
    return JSON.parse(window[place].getItem(`numgame.${key}`) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

function write(place: Place, key: string, value: unknown): boolean {
  try {
    window[place].setItem(`numgame.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
