// The reply to a query: what it says, and what went wrong.

import type { ComponentChildren } from "preact";
import type { Draft } from "../draft";
import type { Diagnostic, Reply } from "../library/protocol";
import type { Answered } from "../library/query";
import { say } from "../words";
import { Diagnostics } from "./diagnostics";
import { Report } from "./report";

interface Props {
  to: Answered;
  /** Whether a diagnostic is shown here. */
  shows?: (diagnostic: Diagnostic) => boolean;
  draft?: Draft;
  /** In place of the library's report. */
  children?: ComponentChildren;
}

export function Answer({ to: { reply, fresh, retry }, shows = () => true, draft, children }: Props) {
  return (
    <div class={fresh ? "outcome" : "outcome stale"}>
      {reply && <Diagnostics all={reply.diagnostics.filter(shows)} draft={fresh ? draft : undefined} />}
      <Retry after={reply} retry={retry} />
      {children ?? <Report html={reply?.html} />}
    </div>
  );
}

export function Retry({ after, retry }: { after: Reply | null; retry: () => void }) {
  if (after?.exit !== "stopped") return null;
  return (
    <button class="again" data-lead onClick={retry}>
      {say("page-retry")}
    </button>
  );
}
