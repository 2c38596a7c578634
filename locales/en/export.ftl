### `export`: the comments in the Python program, and why a file can have none.

export-title = { $title }
export-moves = The positions that one move can lead to.
export-search = Can a win be forced within m moves of both players: by the one to move if m is odd, else by the other?
export-luck = With luck=True the opponent may move badly, so one game is enough.
export-stop = With stop=-1 the opponent's next move is looked at too, as it may lose at once.
export-to-the-end = With best play, none of these games is won later than move { $moves }.
export-open-range = { $name } has no upper end. For these questions it is enough to go up to { $last }.

export-scores = A game for points cannot be written as an exam program.
export-untranslatable = This cannot be written in an exam program.
export-too-intricate = This is too intricate to write in an exam program.
export-too-many-members = This question is about more than { $most } games, too many for a plain loop in Python.
export-too-long = This needs a search more than { $most } moves deep, too deep for recursion in Python.
export-endless-answer = The games that this question finds go on too far for a plain loop in Python.
export-refused-help = An exam program tells who wins, and in how many moves.<terminal> `numgame solve` answers any question.</terminal>
export-no-question = This is a family of games, and there is no question about it.
export-no-question-help = Add one, such as `ask all S where Second wins in 1`.
