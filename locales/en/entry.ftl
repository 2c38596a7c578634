### A move as a person types it.

# The words of every language are understood, whichever is in use.
entry-words-add = add, plus
entry-words-take = take, minus
entry-words-multiply = times
entry-words-on = on, from, to, in
entry-words-pile = pile

entry-quoted = `{ $text }`
entry-game-over = The game is over at { $here }, so `{ $text }` cannot be played.
entry-game-over-help = Leave it out.
entry-not-legal = `{ $text }` is not a legal move at { $here }.
entry-not-legal-help = { $all ->
    [yes] The legal moves are { $moves }.
   *[no] The legal moves are { $moves } and more.
  }
entry-ambiguous = `{ $text }` could be more than one move at { $here }.
entry-say-which = Say which: { $moves }.
entry-say-what-is-left = Say what it leaves: { $positions }.
entry-name-the-moves = Give these moves names of their own in the file.
