### The solving methods, and what they cannot do.

method-names =
    .retrograde = retrograde
    .horizon = horizon
    .score = score
    .grundy = Grundy
    .period = period
    .sweep = sweep
    .bands = bands
    .splitting-period = period of a splitting game
    .automaton = automaton
    .closure = closure
    .pruning = pruning
    .dense-retrograde = dense retrograde

# The moves that bring a position round again.
method-round = { $whole ->
    [yes] from { $from }, { $steps }
   *[no] from { $from }, { $steps }, and so on back to it
  }
method-round-step = { $label } to { $position }
method-round-then = { $earlier }, then { $later }

method-scoring-cycle = A scoring game must not repeat a position, and this one can: { $round }.
method-scoring-cycle-help = Make every move use something up, so that play has to end.
method-no-grundy-ending = This game has no Grundy values: the last move does not always win.
method-no-grundy-partisan = This game has no Grundy values: the two players do not have the same moves.
method-no-grundy-loopy = This game has no Grundy values: play can go on for ever ({ $round }).
method-no-grundy-help = Ask about `winner` instead.
