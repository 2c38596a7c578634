### Claims and their counter-examples. A sentence that starts in lower case may follow the name of a member.

claims-holds = <good>✓ holds</good>
claims-false = <bad>✗ false</bad>
claims-undecided = <doubt>? undecided</doubt>
claims-listed = { $mark }<faint>  line { $line }  </faint><code>{ $words }</code>
claims-phrases = { $phrases }
claims-sentence = { $phrases }.
claims-open-range = It holds as far as { $name } = { $last }, but { $name } has no upper end.
    Give it one to have the claim decided.

## What is true instead

claims-in-member = { $member }: { $refutation }
claims-simply-false = the claim is false.
claims-instead = { $fact }.
claims-result-but = { $result }, but { $parts }.
claims-drawn = the game is a draw
claims-wins = { $winner } wins
claims-wins-in = { $winner } wins in { $moves } { $moves ->
    [one] move
   *[other] moves
  }
claims-wins-in-own = { $winner } wins in { $moves } { $moves ->
    [one] move
   *[other] moves
  } (counting only { $winner }'s own, in { $own })
claims-part-value = `{ $text }` is { $value }
claims-part-truth = `{ $text }` is { $truth ->
    [yes] true
   *[no] false
  }
claims-both-parts = { $first }, and { $second }
claims-other-answer = the answer is { $real }, not { $claimed }.
claims-item-missing = { $item } is missing: the answer is { $real }.
claims-item-extra = { $item } does not belong: the answer is { $real }.
claims-answer-differs = the answer is { $real }, which first differs at place { $place }.
claims-no-values = none
claims-first-values = { $first }, … ({ $all } in all)
claims-no-move-wins = no first move wins.
claims-other-moves = { $one ->
    [yes] the only winning move is
   *[no] the winning moves are
  } { $real }, not { $none ->
    [yes] none
   *[no] { $claimed }
  }.
claims-position = at { $position } the player to move { $outcome ->
    [win] wins
    [loss] loses
   *[draw] draws
  }, and the claim is false.
claims-position-but = at { $position } the player to move { $outcome ->
    [win] wins
    [loss] loses
   *[draw] draws
  }, but { $parts }.
claims-landmark-missing = { $pile } is a landmark, and it is not listed: the player to move there loses.
claims-landmark-wins = { $pile } is not a landmark: the player to move there wins.
claims-landmark-draws = { $pile } is not a landmark: from there the game is a draw.
claims-landmark-unreached = { $pile } is not a landmark: play can never reach it.
claims-strategy-loses = following the strategy, { $player } can lose, at { $last }.
claims-strategy-draws = following the strategy, { $player } may only draw, at { $last }.
claims-strategy-endless = play can come back to { $last } again and again, so { $player } never wins.
claims-strategy-silent = at { $last } it is { $player }'s turn, and none of the strategy's choices applies.
claims-strategy-illegal = at { $last } the strategy tells { $player } to play { $label }, which is not a legal move.

## The game that shows it

claims-game-from = The game, from { $start }:
claims-way-there = Play gets there like this:
claims-last-moves = The game has { $moves } moves, and these are the last:
claims-step = { $player } plays { $made } → { $position }.

## A game in a few words, for a row of a table

claims-gist-unknown = the winner is not known
claims-gist-drawn = a draw
claims-gist-over = { $winner } wins before any move
claims-gist-wins-by = { $winner } wins by { $points }
claims-gist-wins-in = { $winner } wins in { $moves }
claims-gist-family = { $first } wins { $won } of { $whole ->
    [yes] { $all }
   *[no] the first { $all }
  } { $all ->
    [one] game
   *[other] games
  }, { $second } { $lost }{ $drawn ->
    [0] { "" }
   *[other] , with { $drawn } drawn
  }
claims-gist-answer = { $question }: { $values }
