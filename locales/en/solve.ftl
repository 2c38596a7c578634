### Who wins and how, and the answers to a file's questions.

## One game

solve-starting-from = Starting from { $position } instead:
solve-after = After { $moves } the position is { $position }, with { $mover } to move.
solve-after-to-the-end = After { $moves } the position is { $position }.
solve-over = <strong>The game is already over: { $winner } has won</strong>.
solve-over-drawn = <strong>The game is already over: it is a draw</strong>.
solve-equal-scores = <strong>It is a draw: with best play the scores are equal</strong>.
solve-drawn = <strong>It is a draw: neither player can force a win</strong>.
solve-wins = { $winner } wins
solve-wins-in = { $winner } wins in { $moves } { $moves ->
    [one] move
   *[other] moves
  }
solve-wins-by = { $winner } wins by { $points } { $points ->
    [one] point
   *[other] points
  }
solve-result = <strong>{ $result }</strong>.
solve-result-whatever = <strong>{ $result }</strong>, whatever { $loser } does.
solve-result-by = <strong>{ $result }</strong>, by { $later ->
    [yes] playing
   *[no] opening with
  } { $made }{ $leaves ->
    [yes] , which leaves { $position }.
   *[no] { "." }
  }
solve-lasts = With best play the game lasts { $plies } { $later ->
    [yes] more moves
   *[no] moves
  }, counting both players.
solve-loser-ends-it = <faint>The loser's own move ends it, which counts as if the winner had replied.</faint>
solve-only-quickest = The game has too many positions, so only the quickest wins are known.
solve-only-some = The search stopped early, so there may be other winning moves.
solve-period = The Grundy value of a pile repeats with period { $period }, from a pile of { $from } on.
solve-some-moves = These are some of { $mover }'s winning moves:
solve-winning-moves = { $mover } has { $all } winning moves:
solve-best-moves = { $mover } has { $all } winning moves. The best { $shown } are:
solve-move-leaves = leaves { $position }
solve-move-wins-in = wins in { $moves }
solve-move-wins-by = wins by { $points }
solve-keeps-draw = { $mover } keeps the draw with { $moves }.
solve-landmarks = Landmarks: <strong>{ $landmarks }</strong>
solve-landmarks-meaning = <faint>Whoever moves to a landmark can force a win.</faint>
solve-unknown = Who wins is not known: these questions did not need the whole game to be solved.

## A family

solve-family-over = Every game of this family is over at the start.
solve-family-wins = <strong>{ $winner } wins</strong> when { $name } = { $values }<faint> ({ $games } of { $all } { $all ->
    [one] game
   *[other] games
  })</faint>.
solve-family-drawn = <strong>It is a draw</strong> when { $name } = { $values }<faint> ({ $games } of { $all } { $all ->
    [one] game
   *[other] games
  })</faint>.
solve-family-cut = Only the first { $all } members were solved.
solve-family-pick = <terminal>To look at one of them, add <code>{ $flags }</code>.</terminal>
solve-one-game-needed = This is a family of games, and one game is needed here.
solve-many-values-here = this has many values
solve-pick-one = Pick one<terminal>: add `{ $flags }`</terminal>.

## Answers

solve-no-values = <strong>none</strong>
solve-many-values = <strong>{ $values }</strong><faint> ({ $all } values<terminal>; --json gives them all</terminal>)</faint>
solve-note-each-game = These are for each game in turn, from { $first }.
solve-note-where-true = These are the values of { $name } for which it is true.
solve-note-one-left-out = The game with { $first } is left out: it is over at the start.
solve-note-left-out = { $games } games are left out, the first with { $first }: they are over at the start.
solve-note-searched-to = Searched as far as { $name } = { $last }.
solve-effort = <faint>Method: { $any ->
    [yes] { $methods }
   *[no] none needed
  }. Positions: { $positions }. Time: { $seconds } s.</faint>
