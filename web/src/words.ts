// The page's own words, from the catalogue in `locales/`, and the language in use.

import { FluentBundle, FluentResource } from "@fluent/bundle";
import { effect } from "@preact/signals";
import { kept } from "./storage";

/** For each language, the text of the page's files in the catalogue. */
declare const CATALOGUE: Record<string, string>;

const bundles = new Map(
  Object.entries(CATALOGUE).map(([code, text]) => {
    const bundle = new FluentBundle(code, { useIsolating: false });
    bundle.addResource(new FluentResource(text));
    return [code, bundle];
  }),
);

export const LANGUAGES = [...bundles.keys()];

const preferred = navigator.languages.map((tag) => tag.replace(/-.*/, "")).find((code) => bundles.has(code));
export const language = kept("language", preferred ?? "en", (code) => bundles.has(code));

effect(() => void (document.documentElement.lang = language.value));

/** Ids are written out, so that `tests/catalogue.rs` can find them all. */
export function say(id: string, values: Record<string, string | number> = {}, code = language.value): string {
  const bundle = bundles.get(code);
  const pattern = bundle?.getMessage(id)?.value;
  return bundle && pattern ? bundle.formatPattern(pattern, values) : id;
}
