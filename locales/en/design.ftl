### Warnings about the design of a game.

design-never-legal = This move is never legal.
    .help = Check its amount and its `if`, or take it out.
design-never-met = Play can never reach this.
    .help = Check that the moves can reach it from the start.
design-over-at-start = The game is over before the first move.
    .help = Check the start against the target and the moves.
design-won-at-once = { $winner } can win with the very first move.
    .help = For a longer game, start further from the end.
design-repeats = Play may never end: it can come back to { $position }.
    .help = That counts as a draw. To rule it out, make every move bring the end nearer.
design-grows = Play may never end: no last position was found.
    .help = Add a `target`, or keep the piles within bounds with `require total ≤ 100`.
design-unused = `{ $name }` is never used.
    .help = Use it, or take its line out.
design-no-answer = Nothing matches this question.
    .help = Check its `where`, and the range of its `vary`.
