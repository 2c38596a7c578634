// The ways in and out for a text: files and links.

import type { Draft } from "./draft";
import { replaceText } from "./earlier";
import { decode } from "./library/quick";
import { Diagnostics } from "./parts/diagnostics";
import { notify } from "./parts/notice";
import { say } from "./words";

const LINK = "#game=";
/** One byte more than the library takes, so that it can say that the file is too large. */
const MOST_BYTES = 2 ** 20 + 1;

export function download(name: string, contents: string | Uint8Array<ArrayBuffer>): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function fileName(title: string | null): string {
  const words = title?.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["mine"];
  return words.join("-").slice(0, 60);
}

/** In any encoding that the command line reads. If there is no text to be had, the user is told why. */
export async function textOf(file: File): Promise<string | null> {
  const start = file.slice(0, MOST_BYTES);
  const bytes = await start.arrayBuffer().catch(() => null);
  if (!bytes) {
    notify(say("page-file-unread", { name: file.name }));
    return null;
  }
  const { text, diagnostics } = decode(file.name, new Uint8Array(bytes));
  if (diagnostics.length > 0) notify(<Diagnostics all={diagnostics} />);
  return text;
}

export async function shareLink(text: string): Promise<void> {
  // Chat programs end a link before a closing bracket or a full stop.
  const fragment = new URLSearchParams({ game: text }).toString().replace(/\*/g, "%2A").replace(/\.$/, "%2E");
  const link = `${location.href.replace(/#.*/, "")}#${fragment}`;
  const tell = (words: string) =>
    notify(
      <>
        {words} {location.protocol === "file:" && say("page-link-local")}
        <input
          readOnly
          value={link}
          aria-label={say("page-link")}
          onFocus={(e) => e.currentTarget.select()}
        />
      </>,
    );
  tell(say("page-link-copy"));
  try {
    await navigator.clipboard.writeText(link);
    tell(say("page-link-copied"));
  } catch {
    // The link is there to be copied by hand.
  }
}

/** Tells whether the address held a text. It is then dropped, or a reload would undo the user's changes. */
export function followLink(draft: Draft): boolean {
  if (!location.hash.startsWith(LINK)) return false;
  const text = new URLSearchParams(location.hash.slice(1)).get("game") ?? "";
  history.replaceState(null, "", location.href.replace(/#.*/, ""));
  replaceText(draft, text.replace(/\r\n?/g, "\n"));
  return true;
}
