### The questions of a quiz or a worksheet.

## How a game stands.

question-member = Let { $member }.
question-other-start = This time, at the start the { $is_total ->
    [yes] total
   *[no] position
  } is <strong>{ $shown }</strong>.
question-history = The moves so far were { $moves }.
question-last-move = { $other } has just played <code>{ $made }</code>.
question-now = Now the { $is_total ->
    [yes] total
   *[no] position
  } is <strong>{ $shown }</strong>, and { $mover } is to move.
question-scores = So far { $first } has { $points } { $points ->
    [one] point
   *[other] points
  } and { $second } has { $others }.

## About a game.

question-winner = Who wins with best play, { $first } or { $second }?{ $may_draw ->
    [yes] { " " }Or is it a draw?
   *[no] { "" }
  }
question-move-if-any = If { $mover } can win, with which move?
question-opening = Which opening move wins for { $mover }?
question-reply = Which reply wins for { $mover }?
question-after-mistake = { $other } has made a mistake. Which move now wins for { $mover }?
question-length = If the winner hurries and the loser delays, how many more moves do the two make in all?
question-margin = With best play { $winner } wins. By how many points?
question-landmarks = List the landmarks: all the totals that can come up where the player to move loses with best play.

## An `ask` line. `$which` tells what a condition speaks of: `one` value, `many` values, or `games`.

question-label = { $is_number ->
    [yes] <strong>Task { $label }.</strong>
   *[no] <strong>{ $label }:</strong>
  }
question-from = Let the game start from { $piles }.
question-truth = Is it true that { $value }?
question-find = Find { $wanted }.
question-find-where = Find { $wanted } for which { $condition }.
question-unlucky = { $winner } won with the first move, after an unlucky first move by { $loser }. Find { $wanted } for which this can happen.

question-all = { $found ->
    [1] the value
    [2] the two values
   *[other] all { $found } values
  } of { $value }
question-smallest = { $found ->
    [1] the smallest value
    [2] the two smallest values
   *[other] the { $found } smallest values
  } of { $value }
question-largest = { $found ->
    [1] the largest value
    [2] the two largest values
   *[other] the { $found } largest values
  } of { $value }
question-both-ends = the smallest and the largest value of { $value }
question-sum = the sum of { $is_the_name ->
    [yes] the values of { $value }
   *[no] { $value } over the games
  }
question-product = the product of { $is_the_name ->
    [yes] the values of { $value }
   *[no] { $value } over the games
  }
question-count = the number of values of { $value }
question-games = the number of games

question-and = { $first }, and { $second }
question-either = one of these is so: { $either }
question-or = { $first }; or { $second }
question-holds = { $condition } holds
question-wins = { $winner } has a winning strategy
question-first-wins-at-once = { $winner } can win in one move
question-second-wins-at-once = { $loser } cannot win in one move, and whatever { $loser } does, { $winner } wins with the first move
question-wins-within = { $winner } can win within { $moves } moves, however { $loser } plays
question-first-wins-in-two = { $winner } cannot win in one move, but can win with the second move, however { $loser } plays
question-second-wins-in-two = { $winner } can win with the first or second move, however { $loser } plays, but cannot be sure of winning with the first
question-wins-in = { $winner } can be sure of winning by the { $nth } move, but no sooner
question-could-win = { $winner } could win with the { $nth } move, if { $loser } played badly enough
question-cannot-win = { $winner } cannot be sure of winning { $moves ->
    [1] in one move
   *[other] within { $moves } moves
  }
question-nth = { $moves ->
    [1] first
    [2] second
    [3] third
    [4] fourth
    [5] fifth
   *[other] { $moves }{ NUMBER($moves, type: "ordinal") ->
        [one] st
        [two] nd
        [few] rd
       *[other] th
      }
  }

## About a puzzle or a trick.

question-make = Make <strong>{ $target }</strong>.
question-meanings = (Here { $meanings }.)
question-means-power = 2^3 is 8
question-means-join = join writes given numbers side by side, as in 12
question-means-decimal = decimal puts in a point, as in .5
question-means-recurring = the recurring .(3) is 1/3
question-means-negate = negate puts a minus in front
question-means-sqrt = sqrt is the square root √
question-means-factorial = the factorial 3! is 3 × 2 × 1
question-means-double-factorial = the double factorial 6!! is 6 × 4 × 2
question-means-percent = 4% is 4/100
question-lists = Say which of these lists it is on:
question-result = Let { $picked }. What is the result?
question-on-lists = { $many ->
    [0] A number is on no list. Which is it?
    [1] A number is on list { $lists } only. Which is it?
   *[other] A number is on lists { $lists } only. Which is it?
  }
question-picks = The result is { $result }. { $picks ->
    [1] What is { $names }?
   *[other] What are { $names }, in that order?
  }
