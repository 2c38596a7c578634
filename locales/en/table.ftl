### The table of winning and losing positions.

table-letter-win = W
table-letter-loss = L
table-letter-draw = D
table-over = over
table-nobody = nobody
table-total = total
table-move = move
table-position = position
table-to-move = to move
table-start = start
table-result = result
table-lead = lead
table-grundy = Grundy
table-winner = winner
table-winning-moves = winning moves
table-best-moves = best moves
table-more-moves = { $moves }<faint> and { $more } more</faint>
table-position-after = { $recalls ->
    [yes] { $position } after { $moves }
   *[no] { $position }
  }

## Under the table

table-key = <faint>W: the player to move wins. L: the other player wins.</faint>
table-key-counted = <faint>W2: the player to move wins, in 2 moves. L2: the other player wins, in 2.</faint>
table-key-draw = <faint>D: neither player can force a win.</faint>
table-key-lead = The lead is how many more points the player to move gains from here on.
table-key-grundy = <faint>A position's Grundy value is the least number that no position one move away has.
    The player to move loses exactly where it is 0.</faint>
table-pile = pile { $place }
table-named-pile = { $name }
table-sides = <faint>Down the side is { $down }, and along the top is { $across }.</faint>
table-dot-position = <faint>A dot is a position that play never reaches.</faint>
table-dot-member = <faint>A dot is a pair that is not in the family.</faint>
table-part = This is a part of the table.<terminal> To move it, change <code>--window { $window }</code>.</terminal>
table-empty-window = There is nothing in this window.
