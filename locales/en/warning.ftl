### What is allowed, and seldom what was meant.

warning-only-one-move = `{ $words }` applies to this one move, not to the moves before it.
    .help = { $has_together ->
        [yes] For all of them, write `{ $together } { $words }`.
       *[no] For all of them, write `{ $words }` after each.
    } If you mean only this one, put it in brackets: `({ $text })`.
warning-bare-division = `÷{ $amount }` is legal only when the pile divides with no remainder.
    .help = Say which you mean: `÷{ $amount } exactly`, `÷{ $amount } down` or `÷{ $amount } up`.
warning-tests-the-start = This tests the pile as it was at the start, so it never changes.
    .help = Write `pile` for the pile as it is now.
warning-no-jumps = The moves go both up and down, and this forbids any jump over { $goal }.
    .help = If a move may jump over it, write `win if { $watched } = { $goal }`.
warning-target-below-zero = This target is below 0, and no pile can go there.
    .help = Add the line `allow negatives`.
warning-nothing-used-up = With `from` the game starts afresh: no move has been used up.
    .help = To look at a game in progress, give its moves<terminal> with `--after`</terminal>.
warning-counting-wins-in = A player can lose by moving here. When that ends the game, `wins in` counts the winner as having replied.
    .help = To count only the moves that the winner really makes, write `wins in 2 own moves`.
warning-counting-could-win = A player can lose by moving here. `could win in` counts only games that the winner's own move ends.
    .help = A win that comes from the other player's losing move does not count.
warning-hidden-built-in = `{ $text }` means your `{ $name }` here, not the built-in `{ $built_in }`.
    .help = Give `{ $name }` another name if you need the built-in one.
warning-dash-for-range = `{ $text }` is a subtraction, and gives one number below 0.
    .help = For a range, write `{ $range }`.
