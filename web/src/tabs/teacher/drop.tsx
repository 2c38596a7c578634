// Files that come in by a drop, and files that go out by a button.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { download } from "../../files";
import type { Contents } from "../../library/protocol";
import { Action } from "../../parts/controls";
import { notify } from "../../parts/notice";
import { say } from "../../words";

/** A file, with its path inside what was dropped. */
export type Dropped = [path: string, file: File];

export function asDropped(files: File[]): Dropped[] {
  return files.map((file) => [file.webkitRelativePath || file.name, file]);
}

interface Props {
  id: string;
  take: (files: Dropped[]) => void;
  children: ComponentChildren;
}

export function DropZone({ id, take, children }: Props) {
  const [isOver, setOver] = useState(false);
  const drop = async (event: DragEvent) => {
    event.preventDefault();
    setOver(false);
    // The browser forgets the items once this handler has waited for anything.
    const items = [...(event.dataTransfer?.items ?? [])].map(
      (item) => item.webkitGetAsEntry() ?? item.getAsFile(),
    );
    const found = items.map(async (item) =>
      item instanceof File ? asDropped([item]) : item ? filesIn(item) : [],
    );
    take((await Promise.all(found)).flat());
  };
  return (
    <div
      id={id}
      class={isOver ? "drop over" : "drop"}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => void drop(event)}
    >
      {children}
    </div>
  );
}

async function filesIn(entry: FileSystemEntry): Promise<Dropped[]> {
  try {
    if (entry.isFile) {
      const file = await new Promise<File>((got, failed) => (entry as FileSystemFileEntry).file(got, failed));
      return [[entry.fullPath.slice(1), file]];
    }
    const [reader, found] = [(entry as FileSystemDirectoryEntry).createReader(), [] as Dropped[]];
    // A folder is read in batches, until one is empty.
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((got, failed) => reader.readEntries(got, failed));
      if (batch.length === 0) return found;
      found.push(...(await Promise.all(batch.map(filesIn))).flat());
    }
  } catch {
    notify(say("page-file-unread", { name: entry.name }));
    return [];
  }
}

/** The first so many bytes. If there are none to be had, the user is told. */
export async function bytesOf(file: File, most: number): Promise<number[] | null> {
  try {
    return Array.from(new Uint8Array(await file.slice(0, most).arrayBuffer()));
  } catch {
    notify(say("page-file-unread", { name: file.name }));
    return null;
  }
}

interface SaveProps {
  id: string;
  name: string;
  contents: Contents | null | undefined;
  class?: string;
  children: ComponentChildren;
}

export function Save({ name, contents, ...rest }: SaveProps) {
  const save = (contents: Contents) =>
    download(name, typeof contents === "string" ? contents : new Uint8Array(contents));
  return <Action {...rest} act={contents ? () => save(contents) : null} />;
}
