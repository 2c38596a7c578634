### Finding, reading and writing files.

files-standard-input = standard input
files-folder = `{ $path }` is a folder, and one file is needed here.
files-folder-help = Name a file in it, or go through them all with `numgame check { $path }`.
files-not-found = There is no file or example called `{ $path }`.
files-not-found-help = Check the name and the folder. `numgame examples` lists the built-in examples.
files-near = Did you mean `{ $near }`?
files-near-example = Did you mean the built-in example `{ $near }`?
files-cannot-read = `{ $path }` could not be read: { $cause }.
files-cannot-write = `{ $path }` could not be written: { $cause }.
files-make-folder = Make its folder first, or choose another place.
files-choose-place = Choose another name or place. If another program has the file open, close it there.
files-cause-missing = there is no such place
files-cause-denied = you do not have permission
files-cause-folder = it is a folder
files-cause-not-folder = a part of its path is not a folder
files-cause-full = the disk is full
files-cause-other = { $error }
files-no-game = There is no game to work on.
files-no-game-help = After the command, name a file or a built-in example such as `race21`.
files-not-a-game-puzzle = `{ $command }` is for games, and this is a puzzle.
files-not-a-game-trick = `{ $command }` is for games, and this is a trick.
files-not-a-game-help = Try `solve`, `explain` or `play`.
