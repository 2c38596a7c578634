// How far long work has got, and the button that stops it.

import { useEffect, useState } from "preact/hooks";
import { type Engine, working } from "../library/engine";
import { say } from "../words";

/** Work that is done sooner than this shows no bar. */
const TICK_MS = 500;

export function Working() {
  const engines = working.value.filter((engine) => engine.progress.value);
  return engines.length > 0 ? <Bar engines={engines} /> : null;
}

function Bar({ engines }: { engines: Engine[] }) {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  if (ticks === 0) return null;
  const { positions = 0, share = -1 } = engines[0]?.progress.value ?? {};
  return (
    <div id="working" class="alert" role="status">
      <div aria-hidden="true">
        {share < 0 ? <progress key="unknown" /> : <progress value={share} />}
        <span class="faint">
          {say("page-working", { positions, seconds: Math.floor((ticks * TICK_MS) / 1000) })}
        </span>
      </div>
      <button class="stop" onClick={() => engines.forEach((engine) => engine.stop())}>
        {say("page-stop")}
      </button>
    </div>
  );
}
