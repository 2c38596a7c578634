// A race as a number line: the target, and each player's steps, one's above the line and the other's below.

import type { Ply, Race as RaceView } from "../../library/protocol";
import { say } from "../../words";

const [WIDTH, HEIGHT, MARGIN, LINE] = [360, 96, 18, 46];
const HIGHEST_STEP = 26;
/** A longer line has no tick for each number. */
const MOST_TICKS = 60n;
/** Of a longer game, only the last steps are drawn. */
const MOST_STEPS = 100;

export function Race({ race: { target, goal, totals }, plies }: { race: RaceView; plies: Ply[] }) {
  const numbers = [...totals, target].map(BigInt);
  const [low, high] = [numbers.reduce((a, b) => (a < b ? a : b)), numbers.reduce((a, b) => (a > b ? a : b))];
  const x = (number: string | bigint) =>
    MARGIN + (Number(BigInt(number) - low) / Number(high - low || 1n)) * (WIDTH - 2 * MARGIN);
  const ticks =
    high - low > MOST_TICKS
      ? []
      : Array.from({ length: Number(high - low) + 1 }, (_, place) => low + BigInt(place));
  const anchor = (number: string | bigint) =>
    String(number).length < 5 ? "middle" : x(number) < WIDTH / 2 ? "start" : "end";
  const labelled = ticks.filter(
    (tick) => tick % (ticks.length > 32 ? 10n : 5n) === 0n && Math.abs(x(tick) - x(target)) > 16,
  );
  const flag = x(target) > WIDTH / 2 ? -13 : 13;
  const step = ({ side }: Ply, place: number) => {
    const [from, to] = [x(totals[place] ?? 0n), x(totals[place + 1] ?? 0n)];
    const rise = Math.min(HIGHEST_STEP, 8 + Math.abs(to - from) / 3) * (side === 0 ? -2 : 2);
    return (
      <path class={`step side-${side}`} d={`M${from} ${LINE}q${(to - from) / 2} ${rise} ${to - from} 0`} />
    );
  };
  return (
    <svg class="race" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={say("page-race", { goal })}>
      <path
        class="axis"
        d={`M${MARGIN} ${LINE}H${WIDTH - MARGIN}${ticks.map((tick) => `M${x(tick)} ${LINE - 3}v6`).join("")}`}
      />
      {(ticks.length > 0 ? labelled : [totals[0] ?? ""]).map((number) => (
        <text x={x(number)} y={HEIGHT - 8} text-anchor={anchor(number)}>
          {String(number)}
        </text>
      ))}
      {plies.map(step).slice(-MOST_STEPS)}
      <path class="flag" d={`M${x(target)} ${LINE}v-34l${flag} 5 ${-flag} 5`} />
      <text class="goal" x={x(target)} y={HEIGHT - 8} text-anchor={anchor(goal)}>
        {goal}
      </text>
      <circle class="here" cx={x(totals.at(-1) ?? 0n)} cy={LINE} r="5" />
    </svg>
  );
}
