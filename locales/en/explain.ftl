### Why a game is won.

## Headings

explain-backwards = Work backwards
explain-backwards-from = Work backwards, starting { $from }
explain-rule = The rule
explain-columns = Binary columns
explain-how-to-win = How to win
explain-how-to-draw = How to hold the draw
explain-who-wins = Who wins

## One position

explain-letter = { $outcome ->
    [win] W
    [loss] L
   *[draw] D
  }
explain-after = After { $moves }:
explain-wins = { $winner } wins
explain-wins-in = { $winner } wins in { $moves } { $moves ->
    [one] move
   *[other] moves
  }
explain-wins-by-opening = <strong>{ $result }</strong>, by opening with { $made }.
explain-wins-whatever = <strong>{ $result }</strong>, whatever { $loser } does.
explain-drawn = <strong>It is a draw</strong>: neither player can force a win.
explain-over = the game is already over{ $stuck ->
    [yes] , for no move is legal
   *[no] { "" }
  }: <strong>{ $winner } has won</strong>
explain-over-drawn = the game is already over: <strong>it is a draw</strong>
explain-start-over = No move is played. At the start, { $position }, { $over }.
explain-at-over = At { $position } { $over }.
explain-at-scores = At { $position }, { $mover } is to move. { $result }
explain-at-drawn = <strong>{ $position } is a drawn position</strong> ({ $label }). { $mover } is to move, and
    neither player can force a win.
explain-at-decided = <strong>{ $position } is a { $is_won ->
    [yes] winning
   *[no] losing
  } position</strong> ({ $label }). It is { $mover }'s turn, { $is_won ->
    [yes] and
   *[no] but
  } { $result }.
explain-plays = { $is_second ->
    [yes] No move wins at once.{ " " }
   *[no] { "" }
  }{ $mover } plays { $made }, which leaves { $position }. { $then }
explain-plays-and-wins = { $mover } plays { $made }, which leaves { $position } and wins the game{ $stuck ->
    [yes] , because { $other } has no legal move there.
   *[no] .
  }
explain-could-also-win = { $mover } could also win with { $moves }.
explain-other-moves = others
explain-every-move-loses = Whatever { $loser } does leaves { $winner } a winning position.
explain-only-one-move = { $loser } has only one position to go to:
explain-every-move-loses-at-once = Every move loses for { $loser } at once:
explain-every-move-has-an-answer = Whatever { $loser } does, { $winner } has an answer:
explain-has-won = <faint>has won</faint>
explain-answer-wins = { $made }, <strong>wins</strong>{ $stuck ->
    [yes] { " " }(no move is left)
   *[no] { "" }
  }
explain-losing-again = After each answer { $loser } is in a losing position (L) again, nearer the end.
explain-need-not-lose = No move leaves { $other } a losing position, but { $mover } need not lose either:
explain-move-draws = { $ends ->
    [yes] ends the game in a draw
   *[no] keeps the draw
  }
explain-move-loses-at-once = loses at once
explain-move-loses = loses: { $result }
explain-no-other-move-wins = <faint>There are more moves, and none of them wins.</faint>

## The whole game

explain-dead-ends = { $only ->
    [yes] <strong>Nobody can reach the target</strong>, so being stuck decides the game.
   *[no] <strong>Being stuck can decide this game.</strong>
  } At { $positions } no move is legal, and the player to move { $lost ->
    [yes] loses. So a move to there wins at once.
   *[no] wins. So a move to there loses at once.
  }
explain-fixed-length = <strong>The choices do not matter.</strong> However the two play, the whole game takes
    exactly { $moves } { $moves ->
    [one] move
   *[other] moves
  }, and { $winner } wins.
explain-fixed-parity = <strong>The choices do not matter.</strong> However the two play, the whole game takes an
    { $odd ->
    [yes] odd
   *[no] even
  } number of moves, and { $winner } wins.
explain-only-end = It always ends at { $position }.
explain-board-of-multiples = <strong>The board fills with the multiples of { $divisor }</strong>, the greatest common
    divisor of { $given }. Every game ends with all { $all } of them up to the largest number: { $listed }.
explain-board = A number that can be written stays possible until it is, so every game ends with the same { $all }
    { $all ->
    [one] number
   *[other] numbers
  }: { $listed }.
explain-board-count = So their count decides the game. With { $given } there at the start and one more for each move,
    that leaves { $moves }, an { $odd ->
    [yes] odd
   *[no] even
  } number: the player who goes { $odd ->
    [yes] first
   *[no] second
  } moves last.

## Layers

explain-no-layers = In no position can a player force a win, so there is nothing to work back from.
explain-layers = A position is winning (W) if some move wins at once or leaves a losing position. It is losing
    (L) if every move loses at once or leaves a winning position. So start next to the end, and go back layer by
    layer:
explain-first-layers = From { $won } you can win at once. From { $lost } you cannot, and every move lets the
    other player do so.
explain-first-layer-lost = From { $lost } every move loses at once.
explain-whoever-leaves = So whoever leaves { $lost } wins.
explain-next-layer = You can do that from { $won }. Go on in the same way:
explain-column-mover = the player to move
explain-column-at = { $can ->
    [yes] can be at
   *[no] at
  }
explain-layer = { $outcome ->
    [win] wins in { $moves }
    [loss] loses in { $moves }
   *[draw] draws
  }
explain-so-many-positions = { $all } { $all ->
    [one] position
   *[other] positions
  }
explain-some-positions = { $some } ({ $all } in all)
explain-only-endgame = The game is too large to list: these are only some positions near the end of the best play.
explain-rest-are-draws = The positions that no layer takes in are draws (D): there, neither player can force a win.
explain-mixed-totals = A total can be in several layers, because it also matters what has been played. At
    { $totals } the player to move loses after some moves, but not after others.
explain-always-lost-totals = At { $totals } that player always loses.

## The rule

explain-landmarks = Landmarks: <strong>{ $landmarks }</strong>. Whoever moves to one can force a win.
explain-always = Until the game is over, { $lost ->
    [yes] every
   *[no] no
  } position is lost for the player to move.
explain-claim-loses = The player to move loses
explain-claim-drawn = It is a draw
explain-claim-wins = { $winner } wins
explain-exactly-when = { $claim } exactly when <strong>{ $condition }</strong>.
explain-exactly-when-rows = { $claim } exactly when { $subject } fits one of these rows:
explain-anywhere = anywhere
explain-and-period = <strong>and { $period }</strong>
explain-cut-between = (between { $target }/{ $low } and { $target }/{ $high })
explain-cut-from = (from { $target }/{ $low })
explain-cut-below = (below { $target }/{ $high })
explain-cuts = The pattern changes at these parts of { $target }, because past each of them a multiplication
    lands in another band.
explain-stops-below = That stops just below { $target }/{ $divisor }, where multiplying starts to decide the game.
explain-distance = Put another way, its distance from { $target } is a multiple of { $modulus }.
explain-misere-end = The end is different, because the last move loses: once nothing is above 1, an odd number of
    1s loses instead.
explain-pairs = The losing pairs begin <strong>{ $pairs }</strong>.<br>Each starts with the smallest number that
    no earlier pair has used, and the difference grows by { $growth } each time.
explain-twins = So { $far } is won or lost just as { $near } is.
explain-no-rule = No short rule found for the losing positions.
explain-no-rule-long-period = No short rule found: the losing totals repeat, but their pattern is too long to
    write out.
explain-no-rule-but-columns = No short rule found, but the binary columns below decide every position.
explain-no-rule-too-large = No short rule found: the game has too many positions to search for one.

## Binary columns

explain-count-columns = Write each as a sum of 1, 2, 4, 8 and so on, and count the 1s in each column:
explain-move-balances = The move { $made } { $is_ending ->
    [yes] leaves an odd number of 1s and nothing larger:
   *[no] makes every column even:
  }
explain-worth-is-remainder = A pile is worth its remainder when divided by { $modulus }.
explain-worths = Give each pile a worth (its Grundy value): list what it would be worth after each move, and take
    the smallest of 0, 1, 2… that is not on the list. Begin with the small piles:
explain-worths-repeat = { $from ->
    [0] The
   *[other] From a pile of { $from } on, the
  } worths repeat every { $period }.
explain-row-pile = pile
explain-row-worth = worth
explain-row-worth-of = worth of { $name }
explain-row-ones = 1s
explain-row-odd = odd
explain-no-odd-column = none
explain-pile-with-worth = { $pile }, worth { $worth }
explain-column-parity = { $odd ->
    [yes] <bad>odd</bad>
   *[no] even
  }

## Replies

explain-the-winner = the winner
explain-opens-and-then = { $winner } plays { $made } to reach { $position }, and from then on { $habit }
explain-from-a-landmark = From a landmark, { $winner } { $habit }
explain-habit-sum = <strong>makes the two moves add up to { $sum }</strong> each time:
explain-habit-copy = <strong>copies each move</strong> of the other player.
explain-habit-answers = answers each move like this:
explain-divides = At each turn, { $winner } divides the total by { $modulus }:
explain-mirrors = { $winner } leaves the piles in <strong>equal pairs</strong>, and from then on copies the other
    player: the same move, on the twin pile.
explain-reaches = At each turn, { $winner } wins at once if that can be done, or else moves to a position that
    fits the rule.
explain-other-opening = This strategy opens with { $made }, which leaves { $position }, and not with { $best }.
    Both moves win, but no win is quicker than the one that opens with { $best }.
explain-column-move = move
explain-column-remainder = when the remainder is
explain-row-they = they { $takes ->
    [yes] take
   *[no] add
  }
explain-row-you = you { $takes ->
    [yes] take
   *[no] add
  }
explain-strategy-line = As a line for the file, which `check` can test:

## Games for points

explain-wins-by = <strong>{ $winner } wins by { $points } { $points ->
    [one] point
   *[other] points
  }</strong>, { $more } to { $fewer }.
explain-equal-scores = <strong>It is a draw</strong>: with best play both score { $score }.
explain-best-line = Each player picks the move with the best final score, not the most points now. Best play goes:
explain-column-player = player
explain-column-points = points
explain-column-leaves = leaves
explain-column-in-the-end = in the end
explain-column-cost = cost
explain-the-end = the end
explain-final-lead = { $lead ->
    [0] a draw
   *[other] { $mover } { $wins ->
        [yes] wins
       *[no] loses
      } by { $lead }
  }
explain-cost = { $cost ->
    [0] <good>best</good>
   *[other] { $cost } worse
  }
explain-worth-of-moves = What each of { $mover }'s moves now is worth, with best play after it:
explain-no-better-move = <faint>No other move is better than the last of these.</faint>

## Families

explain-family-over = Every game of the family is over before it starts.
explain-wins-every-game = <strong>{ $winner } wins every game{ $all ->
    [yes] .
   *[no] { " " }that was looked at.
  }</strong>
explain-wins-no-game = <strong>{ $loser } wins no game{ $all ->
    [yes] .
   *[no] { " " }that was looked at.
  }</strong>
explain-wins-the-others = { $winner } wins the others.
explain-some-others-are-draws = Of the others, some are draws.
explain-wins-listed-games = No short rule found. { $winner } wins when <strong>{ $members }</strong>.
explain-no-family-rule = <faint>No short rule found for who wins each game of the family.</faint>
explain-pick-one = <terminal>To have one game explained, add <code>{ $flags }</code>.</terminal>

## Model answers

explain-answer = Answer: <strong>{ $values }</strong>.
explain-matches = The condition holds for { $members }{ $wanted ->
    [alone] { " " }alone.
    [min] , and the question asks for the smallest.
    [max] , and the question asks for the largest.
    [both] , and the question asks for the smallest and the largest.
    [sum] , and the question asks for a sum over them.
    [product] , and the question asks for a product over them.
    [count] , and the question asks how many those are.
   *[all] .
  }
explain-no-match = No game of the family meets the condition.
explain-values = the values of { $name }
explain-values-between = the values of { $name } from { $low } to { $high }
explain-sort-values = Sort { $sorted } by how soon the game is won{ $with_key ->
    [yes] . A start is W1 if some move wins at once, L1 if every move leads to a W1 position, W2 if it is not W1
    but some move leads to L1, and so on:
   *[no] :
  }
explain-column-best-play = with best play
explain-layer-winner = { $winner } wins in { $moves }
explain-member-starts = { $has_name ->
    [yes] With <strong>{ $member }</strong>
   *[no] Here
  } the game starts at { $position }
explain-member-over = { $start }, where { $over }.
explain-member-scores = { $start }. { $result }
explain-member-decided = { $start }, and { $result }.
explain-member-drawn = { $start }, and is a draw.
explain-as-above = With <strong>{ $member }</strong> the game goes as shown above.
explain-others-alike = The other games that count are worked out in the same way.
explain-lucky-game = { $start }. One game is enough, however badly it is played:
explain-lucky-move = { $mover } plays { $made }, which leaves { $position }{ $wins ->
    [yes] { " " }and wins.
   *[no] .
  }
