### Mistakes of names, types and statements. Each `.help` says what to do.

compile-no-game = There is no game here yet.
    .help = A game needs a start and some moves, each on a line: `start 0`, `moves +1, +2, +3`, `target = 21`.
compile-no-start = The game has no start.
    .help = Add a line such as `start 0`, or `start 5, 3` for two piles.
compile-no-moves = The game has no moves.
    .help = Add a line such as `moves +1, +2, +3`.
compile-wrong-kind = { $is_claim ->
        [yes] This claim
       *[no] `{ $word }`
    } belongs to { $home ->
        [game] games
        [puzzle] puzzles
       *[trick] tricks
    }, and this file is a { $file ->
        [game] game
        [puzzle] puzzle
       *[trick] trick
    }.
    .help = Take the line out, or begin the file with the line `{ $home ->
        [game] game
        [puzzle] puzzle
       *[trick] trick
    }`.
compile-two-starts = There are two `start` lines.
    .help = Keep one. For two piles, put both on one line: `start 7, 5`.
compile-two-endings = The game has two endings.
    .help = Keep one of the two lines.
compile-stated-twice = There are two `{ $word }` lines.
    .help = Keep one of them.

compile-declared-twice = The name `{ $text }` is given twice.
    .help = Give one of the two another name.
compile-unknown-name = Nothing is called `{ $text }`.
    .help = { $advice ->
        [close] Did you mean `{ $close }`?
        [trick] Add `pick { $text } in 1..10` for a secret number, or `let { $text } = 5` for a fixed one.
        [puzzle] Add a line such as `let { $text } = 5`.
       *[game] Add `vary { $text } in 1..20` to try many values, or `let { $text } = 5` for one.
    }
compile-unknown-word = Nothing is called `{ $text }`.
    .help = Moves are written as in `moves +1, -2, ×3, pass`. If this is a number of your own, add `let { $text } = 5`.
compile-unknown-player = No player is called `{ $text }`.
    .help = { $advice ->
        [close] Did you mean `{ $first }`?
        [named] The players are `{ $first }` and `{ $second }`.
       *[unnamed] Write `First` or `Second`, or name the players in a line such as `players Petya, Vanya`.
    }
compile-unknown-function = There is no function `{ $text }`.
    .help = { $is_close ->
        [yes] Did you mean `{ $close }`?
       *[no] To multiply, write `{ $text } × (…)`. Functions include `min`, `max`, `sum`, `abs`, `even`, `odd` and `size`.
    }
compile-unknown-setting = There is no `{ $name }` to set.
    .help = { $has_names ->
        [yes] You can set { $names }.
       *[no] Add a line `let { $name } = { $text }` to the file, and use `{ $name }` in its rules.
    }
compile-ambiguous-name = `{ $text }` could be more than one name.
    .help = Write it with the same capitals as the one you mean.
compile-outside-its-loop = `{ $text }` belongs to a `for` somewhere else, and means nothing here.
    .help = If you mean another name, write it with its own capitals.
compile-too-many-loops = Too many names are in use here.
    .help = At most { $most } `for` names and picks can be used at once.
compile-too-many-names = A file can have at most { $most } names.
    .help = Keep many numbers in one list: `let xs = [3, 1, 4]`.

compile-circular = `{ $text }` is defined by itself.
    .help = Give it a value that does not depend on `{ $text }`.
compile-recursive = The function `{ $text }` uses itself, and a function cannot.
    .help = Use a `for` in its place, as in `let f(n) = product(k for k in 1..n)`.
compile-not-constant = `{ $text }` changes during the game, and a fixed value is needed here.
    .help = Use a number, or a name from a `let` or `vary` line.
compile-too-many-items = With `{ $text }`, the lists hold more than { $most } items.
    .help = Use shorter lists.
compile-varied-where-fixed = This depends on a varied name, and a fixed value is needed here.
    .help = Use numbers, or names from `let` lines.
compile-no-values = `{ $text }` has no values to take.
    .help = Put the smaller end first: `vary { $text } in 1..20`.
compile-no-members = No value of `{ $text }` was found that goes with those of the other varied names.
    .help = Widen the `vary` lines, or set other values.
compile-not-a-member = { $value } is not among the values of `{ $name }`.
    .help = Pick one of its values, or widen its `vary` line.
compile-needs-a-member = This depends on a varied name, so it has no one value.
    .help = Pick a value with `set`, or use `ask`.
compile-too-many-varied = Too many names are varied.
    .help = A file can vary at most { $most }, and each item of a varied set counts as one. Use `let` for the rest.
compile-no-subsets = There are no sets of size `{ $text }` to try.
    .help = The size must be from 1 to the number of values, which is { $most }.
compile-wrong-set-size = This set is not of the size that is varied.
    .help = Give { $size } different numbers.
compile-subsets-outside-vary = `{ $text }` can stand only in a `vary` line, by itself.
    .help = Write it as in `vary M in subsets(1..9, 3)`.

compile-wrong-type = This needs { $wanted ->
        [number] a number
        [condition] a condition
        [list] a list
       *[set] a set
    }, not { $found ->
        [number] a number
        [condition] a condition
        [list] a list
       *[set] a set
    }.
    .help = { $advice ->
        [compare] A condition is true or false. Compare the number with something: `{ $text } = 21`.
        [test] A condition is true or false, as `size({ $text }) > 0` or `5 in { $text }` is.
        [choose] To turn it into a number, write `if { $text } then 1 else 0`.
        [fold] Take one number from it, such as `sum({ $text })`, `max({ $text })` or `size({ $text })`.
        [list-of-one] Write `[{ $text }]` for a list of one, or `1..{ $text }` for a range.
        [sort] A set has no order. `sorted({ $text })` is its list.
        [set-of-one] Write `{"{"}{ $text }{"}"}` for a set of one.
        [set-of-list] `{"{"}x for x in { $text }{"}"}` is its set.
       *[brackets] Write a list as `[1, 2, 3]`, and a set as `{"{"}1, 2, 3{"}"}`.
    }
compile-wrong-arguments = `{ $function }` cannot take what is in these brackets.
    .help = Use it like this: `{ $function }({ $example })`.
compile-wrong-count = This call has too many or too few values.
    .help = Give one for each name in `{ $heading }`.
compile-function-as-value = `{ $text }` is a function, so it needs values.
    .help = Put them after it in brackets: `{ $text }(…)`.
compile-too-many-calls = Functions are used inside each other too often here.
    .help = Use fewer calls within calls, or name a fixed part with `let`.
compile-list-minus = Nothing can be subtracted from a list.
    .help = `without(xs, i)` drops one place. Sets can be subtracted: `{"{"}1, 2, 3{"}"} - {"{"}2{"}"}`.
compile-misplaced-pair = A pair cannot stand here.
    .help = For a list, use square brackets: `[1, 2]`.
compile-expected-numbers = The question gives single numbers, not pairs.
    .help = List them with commas: `expect 31, 34`.
compile-expected-groups = The question gives { $width } numbers at a time.
    .help = Put each group in brackets, as in `expect (1, 2), (3, 5)`.
compile-bare-alternatives = After `or` comes a whole condition, not just another number.
    .help = Write `{ $meant }`.
compile-number-for-piles = This names all the piles, and gives one number.
    .help = To change every pile, write `{ $meant }`. To change any one of them, write `pile` in place of `piles`.

compile-no-piles = This needs a pile, and the game has none.
    .help = Add a line such as `start 0`, or use the game's `var`s here.
compile-which-pile = `{ $text }` cannot tell which of the piles you mean.
    .help = Write `total`, `max(piles)` or `piles[1]`, or name the piles: `start a = 7, b = 5`.
compile-player-after-move = This rule looks at the position after a move, so `{ $text }` is unclear.
    .help = Write `mover` for the player who has just moved.
compile-mover-before-move = `{ $text }` is known only after a move.
    .help = Write `player` for the one who is to move.
compile-step-outside-strategy = `{ $text }` is known only in a strategy.
    .help = To remember the last move in the rules, add `var last = 0` and set it in each `move`.
compile-position-in-question = `{ $text }` changes during the game, and this speaks of the start.
    .help = Use a name from `let` or `vary`. For a claim about every position, write `expect losing exactly when …`.
compile-losing-in-question = `{ $text }` speaks of each position, so it can stand only in an `expect` line's claim.
    .help = For the start, write `First wins` or `Second wins`.
compile-question-in-rule = `{ $text }` is known only once the game is solved, so it cannot be used here.
    .help = Use it in an `ask` or `expect` line.

compile-negative-pile = A pile cannot be below 0, and this one starts at { $pile }.
    .help = Start at 0 or more, or add the line `allow negatives`.
compile-backward-range = The range `{ $text }` runs backwards, so it is empty.
    .help = Write `{ $high }..{ $low }`.
compile-not-a-pile = `{ $text }` is not the name of a pile.
    .help = Name the piles in the start: `start a = 7, b = 5`.
compile-not-a-place = A move cannot change `{ $text }`.
    .help = It can change `pile`, `piles`, a named pile or a `var`.
compile-split-named-pile = Named piles cannot be split.
    .help = Leave the names out of the `start` line.
compile-place-set-twice = This move changes one place twice.
    .help = All effects happen at once. Join the two into one.
compile-two-jumps = Two jumps start from the same number.
    .help = Keep one of them.
compile-uses-in-strategy = A strategy cannot say `{ $text }`.
    .help = Say when to make the move: `+1 if played = 0`.
compile-score-unused = This move scores, but scores do not decide the game.
    .help = Add the line `highest score wins`.
compile-nothing-scores = No move scores anything.
    .help = Give a move points, as in `move: pile -= 1, score 1`.
compile-verdict-in-scoring-game = A scoring game cannot have a rule that says who wins: the scores decide.
    .help = To end the game early, use a `target`.

compile-the-first = the first
compile-the-second = the second
compile-this-needs = this needs `{ $name }`
