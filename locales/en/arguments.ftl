### Mistakes in a command's arguments.

arguments-unknown-command = `{ $typed }` is not a command.
arguments-near = Did you mean `{ $near }`?
arguments-game-first = `{ $game }` stands before the command.
arguments-game-first-help = Put the command first: `numgame solve race21`.
arguments-unexpected = `{ $typed }` is not expected here.
arguments-wrong-value = `{ $typed }` is not a value for { $argument }.
arguments-no-value = { $argument } needs a value.
arguments-needless-value = { $argument } takes no value.
arguments-missing = This command needs { $arguments }.
arguments-repeated = { $argument } is given more than once.
arguments-clash = { $argument } cannot be used with { $others }.
arguments-not-text = One of the arguments is not valid text.
arguments-see-usage = `{ $help }` shows how to use it.

arguments-wanted-choice = Write { $choices }.
arguments-wanted-number = Write a whole number from { $least } to { $most }.
arguments-wanted-setting = Write a name and its value, such as N=22.
arguments-wanted-amount = Write a whole number above 0, such as 5000 or 10^9.
arguments-wanted-seconds = Write a number of seconds, such as 60 or 0.5.
arguments-wanted-window = Write a range with the smaller end first, such as 10..40, or two such as 0..9,20..39.
