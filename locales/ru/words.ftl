### Small pieces that many messages need.

words-and = { $most } и { $last }
words-or = { $most } или { $last }
words-between-thousands = { "\u00A0" }
words-moves = { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
  }
