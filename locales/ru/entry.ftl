### A move as a person types it.

# The words of every language are understood, whichever is in use.
entry-words-add = добавить, прибавить, плюс
entry-words-take = взять, убрать, забрать, вычесть, минус
entry-words-multiply = умножить на, умножить
entry-words-on = в, во, к, ко, из, от, на, для
entry-words-pile = куча, кучи, куче, кучу

entry-quoted = `{ $text }`
entry-game-over = В позиции { $here } игра окончена, поэтому ход `{ $text }` сделать нельзя.
entry-game-over-help = Уберите этот ход.
entry-not-legal = В позиции { $here } нет хода `{ $text }`.
entry-not-legal-help = { $all ->
    [yes] Возможные ходы: { $moves }.
   *[no] Возможные ходы: { $moves } и другие.
  }
entry-ambiguous = В позиции { $here } запись `{ $text }` подходит к нескольким ходам.
entry-say-which = Уточните ход: { $moves }.
entry-say-what-is-left = Укажите позицию после хода: { $positions }.
entry-name-the-moves = Дайте этим ходам разные названия в файле.
