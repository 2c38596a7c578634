### A rule that fails while it is worked out.

# `$place` in the messages below is one of these.
fault-anywhere = { "" }
fault-at-position = { " " }at the position { $position }
fault-at-position-of-member = { " " }at the position { $position }, when { $member }
fault-for-picks = { " " }for { $picks }
fault-for-picks-of-member = { " " }for { $picks }, when { $member }
fault-of-member = { " " }when { $member }

fault-member-label = when { $member }

fault-overflow = This number grows too large{ $place }.
fault-overflow-help = Numbers go up to { $most }. If the game should stop before that, give it a `target`.
fault-division-by-zero = This divides by zero{ $place }.
fault-division-by-zero-help = Add an `if` that leaves this case out.
fault-remainder = { $dividend } / { $divisor } leaves a remainder{ $place }.
fault-remainder-help = Write `div` to round down, or add an `if` that allows only exact division.
fault-negative-power = The power { $power } is below 0{ $place }.
fault-negative-power-help = Numbers are whole, so a power must be 0 or more.
fault-negative-root = { $number } has no square root{ $place }.
fault-negative-root-help = `isqrt` needs a number that is 0 or more.
fault-no-such-place = There is no place { $index } in a list of size { $size }{ $place }.
fault-no-such-place-help = Places count from 1. An `if` with `size(…)` can leave this case out.
fault-no-items = An empty list has no smallest or largest item{ $place }.
fault-no-items-help = Add an `if` with `size(…) > 0` that leaves this case out.
fault-not-a-digit = { $item } is not a digit{ $place }.
fault-not-a-digit-help = `number` needs a list of digits from 0 to 9.
fault-too-many-items = This list grows too long{ $place }.
fault-too-many-items-help = A list holds at most { $most } items. Use a shorter one.
fault-not-one-pile = `pile` cannot tell which of { $piles } piles you mean{ $place }.
fault-not-one-pile-help = Write `total`, `max(piles)` or `piles[1]`, or name the piles: `start a = 7, b = 5`.
fault-place-set-twice = This move changes one place twice{ $place }.
fault-place-set-twice-help = All effects happen at once. Join the two, or add an `if` that keeps the places apart.
fault-named-piles = The game has { $named } named piles, but this gives { $given }{ $place }.
fault-named-piles-help = Give one value for each pile, or leave the piles without names.
fault-never-ends = { $target ->
    [yes] This game never ends{ $place }: no moves lead to the target, and there is always a move to make.
   *[no] This game never ends{ $place }: no rule stops it, and there is always a move to make.
  }
fault-never-ends-help = { $target ->
    [yes] Check the sign of the target, and that the moves lead towards it from the start.
   *[no] Say when it is over, with a line such as `target ≥ 100`.
  }
