// Play: the editor's game against the computer or a friend. A puzzle or a trick needs no board.

import { fill, find } from "../dom";
import type { Draft } from "../draft";
import type { Match, Reply } from "../library/protocol";
import { drawBoard, drawLog } from "../parts/board";
import { Conversation } from "../parts/conversation";
import { offerMembers } from "../parts/member";

export function playTab(draft: Draft): () => void {
  const [board, log, commands] = [find("#board"), find("#log"), find("#play-commands")];
  const [opponent, first] = [find<HTMLSelectElement>("#opponent"), find<HTMLSelectElement>("#first")];
  const conversation = new Conversation<Match>(find("#play-talk"), {
    offers: () => draft.reading.kind !== "game",
    heard,
  });
  offerMembers(find("#play .member"), draft);
  const game = () => JSON.stringify(draft.command("play"));
  let begunWith: string | undefined;

  function begin(): void {
    begunWith = game();
    first.disabled = opponent.value === "--friend";
    const flags = draft.reading.kind === "game" ? [opponent.value, first.disabled ? "" : first.value] : [];
    find("#play").dataset.kind = draft.reading.kind;
    find("#play-title").textContent = draft.reading.title ?? "Your game";
    fill(board);
    fill(log);
    void conversation.begin(draft.command("play", ...flags.filter(Boolean)));
  }

  function heard({ facts, prompt }: Reply<Match>): void {
    if (facts.log) {
      const focused = board.contains(document.activeElement) && (document.activeElement as HTMLElement);
      fill(board, ...drawBoard(facts as Match, (line) => conversation.say(line)));
      fill(log, drawLog(facts as Match)).scrollTop = log.scrollHeight;
      const moves = [...board.querySelectorAll("button")];
      const same = focused && moves.find((move) => move.dataset.line === focused.dataset.line);
      if (focused) (same || moves[0] || find("#new-game")).focus({ preventScroll: true });
    }
    for (const each of [...commands.querySelectorAll("button"), ...board.querySelectorAll("button")])
      each.disabled = !prompt;
  }

  for (const each of commands.querySelectorAll("button")) each.onclick = () => conversation.say(each.value);
  find("#new-game").onclick = opponent.onchange = first.onchange = begin;
  return () => begunWith === game() || begin();
}
