### Small pieces that many messages need.

words-and = { $most } and { $last }
words-or = { $most } or { $last }
words-between-thousands = ,
words-moves = { $moves } { $moves ->
    [one] move
   *[other] moves
  }
