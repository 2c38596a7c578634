// What the exam form holds, and the file that it stands for.

import { say } from "../../words";

export const USUAL_TASK = {
  /** The pile beside the one of S stones, if there is one. */
  pile: "7",
  moves: "+1, ×2",
  watched: "total",
  sign: "≥",
  target: "77",
  luck: "poor",
  find19: "least",
  find20: "two",
  find21: "least",
};

export type Task = typeof USUAL_TASK;

/** Null until the form has its numbers and some moves. */
export function textOf(task: Task): string | null {
  const [pile, target] = [task.pile.trim(), task.target.trim()];
  if (!/^\d{0,9}$/.test(pile) || !/^\d{1,9}$/.test(target) || !task.moves.trim()) return null;
  const watched = pile && task.sign === "≥" ? task.watched : "total";
  const [goal, other] = [Number(target), Number(pile)];
  // S takes every value with which the game is not over at once.
  const highest = { product: Math.ceil(goal / Math.max(other, 1)), largest: goal }[watched] ?? goal - other;
  const range = task.sign === "≥" ? `1 ≤ S ≤ ${highest - 1}` : `S ≥ ${Math.max(goal - other + 1, 1)}`;
  const [piles, end] = [pile ? `${other}, S` : "S", `${task.sign} ${goal}`];
  const find = (name: string) => say("classroom-file-find", { name });
  const [first, second, third] = [task.find19, task.find20, task.find21].map(find) as [
    string,
    string,
    string,
  ];
  const { moves, luck } = task;
  return `${say("classroom-file", { range, piles, moves, watched, end, first, luck, second, third })}\n`;
}
