### What the REPL says, and the words that it reads.

# Each command's spellings. The first is the one that is offered.
repl-commands =
    .solve = solve, who wins, who wins?
    .table = table
    .explain = explain
    .play = play
    .check = check
    .tree = tree
    .graph = graph
    .find = find
    .quiz = quiz
    .worksheet = worksheet
    .mark = mark
    .export = export
    .special = special
    .examples = examples
    .new = new
    .load = load
    .reload = reload
    .save = save
    .show = show
    .also = also
    .delete = delete
    .set = set
    .undo = undo
    .reset = reset
    .help = help, ?
    .quit = quit, exit
repl-word-yes = yes, y
repl-word-no = no, n
repl-word-remove = remove
repl-word-line = line

repl-input = input
repl-your-game = your game
repl-welcome = <strong>numgame { $version }</strong>: solve, explain and play number games.
repl-welcome-type = Type the rules of a game, one to a line, and then ask. For example:
repl-welcome-example = start 0<br>moves +1, +2, +3<br>target = 21<br>solve
repl-welcome-ask = ask about this game
repl-welcome-show = see its rules; type a rule again to change it
repl-welcome-further = go further with your game
repl-welcome-examples = use a ready-made one
repl-welcome-help = see everything, or leave

repl-loaded = Loaded <code>{ $name }</code>.
repl-loaded-titled = Loaded <code>{ $name }</code>: <strong>{ $title }</strong>.
repl-covers-unsaved = The game before it was not saved. `undo` brings it back.
repl-nothing-yet = Nothing yet. Type a rule such as `start 0`, or `load race21`.
repl-with-setting = # with set { $name }={ $value }
repl-picked = Now <code>{ $name } = { $value }</code>. `undo` takes that back.
repl-removed = Removed:  <code>{ $line }</code>
repl-restored = Restored: <code>{ $line }</code>
repl-undone = Undone.
repl-undone-much = Undone. `show` prints the game as it now stands.
repl-cleared = Cleared. `undo` brings it back.
repl-saved = Saved <code>{ $path }</code>.
repl-would-overwrite = <code>{ $path }</code> is there already. Overwrite it? (yes or no)
repl-overwrite-prompt = overwrite
repl-not-saved = Nothing was saved: <code>{ $path }</code> is as it was.
repl-copy-kept = Your game was not saved, so a copy has been kept:
repl-copy-shown = Your game was not saved. Here it is, to copy:
repl-began-again = That begins a new file. `undo` brings the old one back.
repl-replaced = <faint>Replaced: </faint><code>{ $line }</code>
repl-set-aside = <faint>No longer fits, and is now a comment: </faint><code>{ $line }</code>
repl-undefined = <code>{ $name }</code> has no meaning yet. Give it one in a later line.

repl-offer = Type `yes` to take the fix.
repl-unknown-word = `{ $word }` is not a command or a statement.
repl-near = Did you mean `{ $near }`?
repl-load-example = To open that example, type `load { $name }`.
repl-set-what = `set` needs a name and a value.
repl-set-what-help = Write `set N=22`.
repl-nothing-to-undo = There is nothing to undo.
repl-nothing-loaded = No file has been loaded or saved yet.
repl-nothing-loaded-help = Open one with `load FILE`.
repl-nothing-to-save = There is nothing to save yet.
repl-no-file = This game has no file yet.
repl-no-file-help = Give it a name: `save mine.game`.
repl-no-such-line = The game has no such line.
repl-no-such-line-help = Give a line's first words or its number, as in `delete target`. `show` prints the lines.
repl-which-line = More than one line begins like that.
repl-which-line-help = Give its number: { $choices }.
repl-no-landmarks = This game has no list of landmarks.
repl-no-landmarks-help = They are listed for one game with one pile of moderate size. Try `table` or `explain`.
