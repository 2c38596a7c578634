### The rules of an exam task, in the manner of an exam paper.

exam-players = { $first } and { $second } play with { $piles ->
    [1] a pile
    [2] two piles
   *[3] three piles
  } of stones. They take turns, and { $first } goes first.
exam-moves = In one move a player { $piles ->
    [1] may
   *[other] picks one pile and may
  } { $moves }.
exam-add = add { $amount } { $amount ->
    [one] stone
   *[other] stones
  }
exam-take = take { $amount } { $amount ->
    [one] stone
   *[other] stones
  }
exam-multiply = { $amount ->
    [2] double the pile
   *[other] make the pile { $amount } times as large
  }
exam-divide = divide the pile by { $amount }{ $rounding ->
   *[down] , rounding down
    [up] , rounding up
    [exactly] { " " }(if it divides exactly)
  }
exam-never-repeat-opponent = A player may not repeat the move that the other has just made.
exam-never-repeat-own = A player may not repeat their own last move.
exam-end-total = The game ends when { $piles ->
    [1] the pile has
    [2] the two piles together have
   *[3] the three piles together have
  } { $shrinks ->
    [yes] at most
   *[no] at least
  } { $target } { $target ->
    [one] stone
   *[other] stones
  }, and whoever made the last move wins.
exam-end-product = The game ends when the product of the numbers of stones in the piles is at least { $target }, and whoever made the last move wins.
exam-end-largest = The game ends when some pile has at least { $target } stones, and whoever made the last move wins.
exam-ceiling = But if there are then more than { $most } stones in all, the other player wins.
exam-stones = { $stones } { $stones ->
    [one] stone
   *[other] stones
  }
exam-named-stones = { $name } stones
exam-start-one = At the start the pile has { $first }, where { $range }.
exam-start-two = At the start the first pile has { $first } and the second has { $second }, where { $range }.
exam-start-three = At the start the first pile has { $first }, the second has { $second } and the third has { $third }, where { $range }.
