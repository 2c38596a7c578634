### A rule about positions, as a clause. A subject is a noun phrase, and a predicate fits any subject.

condition-always = the game is not over
condition-turn = it is { $mover }'s turn
condition-and = { $a }{ $is_nested ->
    [yes] , and also
   *[no] { " " }and
  } { $b }
condition-or = { $a }{ $is_nested ->
    [yes] , or else
   *[no] { " " }or
  } { $b }
condition-along = { $subject } { $predicate }
condition-multiple-of = { $subject } is a multiple of { $divisor }
condition-power-of-two = { $subject } is { $plus ->
    [0] a power of 2
   *[other] { $plus } less than a power of 2
  }
condition-equal-piles = the piles are equal
condition-compared-with-number = { $subject } { $sign ->
    [equal] is
    [unequal] is not
    [less] is less than
    [at-most] is at most
    [greater] is more than
   *[at-least] is at least
  } { $number }
condition-compared = { $a } { $sign ->
    [equal] equals
    [unequal] differs from
    [less] is less than
    [at-most] is at most
    [greater] is more than
   *[at-least] is at least
  } { $b }
condition-piles-balance = the piles, written in binary, have an even number of 1s in every column
condition-worths-balance = the piles' worths, written in binary, have an even number of 1s in every column
condition-numbers-balance = { $numbers }, written in binary, have an even number of 1s in every column
condition-columns = the number of 1s in every column is a multiple of { $modulus }, with the piles written in binary
condition-piles-are = the piles are { $equal ->
    [yes] ({ $piles })
   *[no] not ({ $piles })
  }

## Subjects

condition-every-pile = every pile
condition-total = the total
condition-pile = pile { $place }
condition-played = the number of moves so far
condition-of-piles = { $which ->
    [min] the smallest pile
    [max] the largest pile
    [product] the product of the piles
    [gcd] the greatest common divisor of the piles
    [size] the number of piles
   *[odd] the number of odd piles
  }
condition-of-list = { $which ->
    [size] the number of items in
    [sum] the sum of
    [min] the smallest item in
   *[max] the largest item in
  } { $name }
condition-gap = the difference between { $a } and { $b }
condition-spread = the difference between the largest pile and the smallest
condition-digit-sum = the sum of the digits of { $number }
condition-remainder = the remainder of { $a } ÷ { $b }
condition-scaled = { $whole }.{ $fraction }… times { $number }, rounded down

## Predicates

condition-within = is { $extent }
condition-within-and = is { $extent } and { $period }
condition-among = is { $numbers }
condition-or-predicate = { $a }, or { $b }
condition-between = from { $low } to { $high }
condition-at-least = at least { $low }
condition-at-most = at most { $high }
condition-parity = { $even ->
    [yes] is even
   *[no] is odd
  }
condition-multiple = { $is ->
    [yes] is
   *[no] is not
  } a multiple of { $modulus }
condition-leaves = { $does ->
    [yes] leaves
   *[no] does not leave
  } { $remainders } when divided by { $modulus }

## How a list of numbers goes on

condition-law-grows = Each of these is { $factor } times the one before{ $change ->
    [plus] , plus { $amount }.
    [minus] , minus { $amount }.
   *[none] .
  }
condition-law-shrinks = To get each from the one above it, { $less ->
    [0] divide
   *[other] take away { $less }, divide
  } by { $divisor } and round down.
condition-law-sums = Each of these is the sum of the two before.
condition-law-widens = Each gap between them is { $wider } wider than the one before.
