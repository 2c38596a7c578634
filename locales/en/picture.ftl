### Trees and graphs, in words and as pictures.

## The key. A .line is the same as a sentence, for where no sample can be drawn.

picture-win = the player to move wins
    .line = W: the player to move wins.
picture-loss = the player to move loses
    .line = L: the player to move loses.
picture-draw = a draw
    .line = D: a draw.
picture-unknown = not known
    .line = ?: not known.
picture-over = game over
    .line = Double border: game over.
picture-cut = moves left out
    .line = …: moves left out.
picture-winning-move = a winning move
    .line = Thick arrow: a winning move.
    .star = A star marks a winning move.
picture-best-move = a best move
    .line = Thick arrow: a best move.
    .star = A star marks a best move.
picture-strategy-move = the strategy's move
    .line = Thick arrow: the strategy's move.
picture-key = The player to move wins from W and loses from L.
picture-key-count = The number counts the winner's moves.
picture-key-draw = D is a draw.
picture-key-unknown = ? is not known.
picture-see-more = <terminal>To see more, add `--depth` and a number of moves,
    or start further on with `--at` or `--after`.</terminal>
picture-start = start
picture-unwritable = A `.{ $ending }` file cannot be written.
    .help = End the name in `.svg`: any browser shows and prints that.

## A tree

picture-tree-over = The game is over at the start.
picture-tree-whole = Every move of both players.
picture-tree-unsolved = No winner is known, so this shows every move of both players.
picture-tree-draws = How { $player } holds the draw, whatever { $other } does.
picture-tree-wins = How { $player } wins, whatever { $other } does.
picture-tree-wins-by = How { $player } wins by { $points }, whatever { $other } does.
picture-tree-wins-in = How { $player } wins in { $moves } { $moves ->
    [one] move
   *[other] moves
  }, whatever { $other } does.
picture-tree-scores = The scores are { $first } : { $second }.
picture-tree-repeats = A position that comes up again is followed only once.
picture-tree-cut = The tree is cut after { $moves } { $moves ->
    [one] move
   *[other] moves
  }.
picture-tree-thinned = Where there are too many moves, only some are shown.
picture-nth-move = { $place }{ NUMBER($place, type: "ordinal") ->
    [one] st
    [two] nd
    [few] rd
   *[other] th
  } move
# Letters that name positions: none that marks an outcome.
picture-badges = ABCEFGHJKMNPQRSTUVXYZ
picture-as-at = as at { $badge }
picture-leaf-wins = { $winner } wins

## A graph

picture-graph-cut = The graph is cut down to the { $positions } { $positions ->
    [one] position
   *[other] positions
  } nearest to { $start }.
picture-graph-lone = No other position can be reached from { $start }.
picture-graph-whole = All { $positions } positions that can be reached from { $start }.
picture-graph-unordered = The same piles in another order count as one position.
picture-graph-memory = Positions that look alike differ in the moves made so far.
picture-graph-scores = Each is marked as if the scores were level, with the lead that the player to move then gets.
picture-to-move = { $position }, { $player } to move
picture-position = Position
picture-moves = Moves
