### `examples` and `new`.

examples-unknown = There is no example called `{ $typed }`.
examples-near = Did you mean `{ $near }`?
examples-see-list = `numgame examples` lists them all.
examples-games = Games
examples-puzzles = Puzzles
examples-tricks = Tricks
examples-how-to-use = Use a name wherever a file would do: <code>numgame solve race21</code>
examples-how-to-read = To read one: <code>numgame examples race21</code>
examples-file-exists = `{ $path }` is there already, and has been left as it is.
examples-file-exists-help = Choose another name.
examples-made = Made <code>{ $path }</code>. Change it in any text editor, then try:
