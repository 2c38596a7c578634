### Text that cannot be read. Each message is a problem, and its `.help` says what to do.

syntax-too-much-text = This text is longer than { $most } characters, the most that can be read.
    .help = A game takes only a few lines. Check that this is the right text.
syntax-too-nested = More than { $most } brackets or `if`s are open here at once.
    .help = Take out those that are not needed, or name a part with `let`.
syntax-too-long = This expression is too long: it is more than { $most } operations deep.
    .help = Name its parts with `let`, or use a list, as in `sum([1, 2, 3])`.
syntax-too-many-errors = After { $most } errors, the rest of the file was not read.
    .help = Mend the errors above, or check that this is the right file.
syntax-late-heading = A file has one heading, and it comes first.
    .help = Move this line to the top, or take it out if the file has a heading already.
syntax-broken-line = This statement goes on in the next line, but a line goes on only after a comma or inside brackets.
    .help = Join the two lines into one.
syntax-two-statements = `{ $word }` begins another statement here.
    .help = Give each statement a line of its own.
syntax-unreadable = This could not be read.
    .help = Check the line for a slip of the keys.

syntax-huge-number = This number is too large: the largest is { $largest }.
    .help = Use a smaller number.
syntax-leading-zero = A number cannot begin with 0.
    .help = Write `{ $plain }`.
syntax-thousands = A number cannot begin with 0, and a comma always parts two values.
    .help = If this is one number, write `{ $joined }`.
syntax-fraction = The language has no fractions: its numbers are whole.
    .help = Count in tenths or quarters, with every number of the game multiplied by 10 or by 4. A range has two dots: `1..5`.
syntax-fraction-in-move = Numbers here are whole, so `{ $sign }` is not a move.
    .help = Say what the pile becomes with `to`: `{ $rewritten }` rounds down.
syntax-number-touches-name = A number and a word cannot touch.
    .help = Write `{ $parted }`.
syntax-misplaced-underscore = In a number, `_` must stand between two digits.
    .help = Write it as in `1_000_000`.

syntax-two-readings = `{ $typed }` could be two moves or one.
    .help = For two moves, write `{ $two }`. For one, write `{ $one }`.
syntax-sum-as-range-end = Each end of a range of moves is a single amount.
    .help = Put the end in brackets: `{ $bracketed }`. If these are two moves, write `{ $two }`.
syntax-loose-sign = This `{ $sign }` could begin another move, or go on with the one before.
    .help = For two moves, write `{ $two }`. For one, write `{ $one }`.
syntax-dash-in-moves = `{ $typed }` could be a range or two moves.
    .help = For a range, write `{ $range }`. For two moves, write `{ $two }`.
syntax-moves-without-comma = This could be two moves or one.
    .help = For two moves, put a comma between them. For one, say what the pile becomes, as in `to 2×pile + 1`.
syntax-range-or-two-moves = `{ $typed }` is not a range, since its end is not a fixed number.
    .help = For a range, write `{ $range }`. For two moves, write `{ $two }`.
syntax-range-both-ways = A range of moves goes one way: it adds or it takes.
    .help = For both ways, write two ranges, as in `{ $example }`.
syntax-values-without-comma = This sign could begin another move, or be part of a sum.
    .help = Put commas between the moves, as in `expect winning moves +1, +2`.
syntax-winning-move-as-step = A winning move is given by how much it changes the total.
    .help = Write `+` or `-` and that change: doubling a pile of 5 is `+5`.
syntax-open-slice = A part of a list is given by one range.
    .help = Write `xs[2..5]`, or `xs[2..]` to go on to the end.

syntax-target-without-sign = Must the total be exactly { $goal }, or is more also enough?
    .help = Write `target = { $goal }` for exactly { $goal }, or `target ≥ { $goal }` for { $goal } or more. If the moves take away, `target ≤ { $goal }` is { $goal } or less.
syntax-target-in-words = A target says this with the sign `{ $sign }`.
    .help = Write `target { $sign } { $goal }`.
syntax-target-unequal = A target is reached with `=`, `≥`, `>`, `≤` or `<`.
    .help = For any other ending, write a rule such as `win if total ≠ 10`.
syntax-target-is-condition = A target compares one value with one goal.
    .help = Give each target its own line, or write `win if { $condition }`.
syntax-no-lower-end = This does not say where `{ $name }` starts.
    .help = Give the lowest value too, as in `vary 1 ≤ { $name } ≤ 69`.
syntax-crossed-bounds = These two signs point opposite ways.
    .help = Put the name between its lowest and highest values, as in `vary 1 ≤ S ≤ 69`.
syntax-two-domains = One `{ $word }` line gives one range of values.
    .help = Put `{ $word } { $second }` on a line of its own.
syntax-none-wanted = This asks for no values at all.
    .help = Ask for one or more: `min 2 S` gives the two smallest.

syntax-unknown-opening = A line cannot begin with `{ $typed }`.
    .help = Begin with a word such as `start`, `moves` or `target`. If this line is a remark, put `#` before it.
syntax-misspelt-opening = A line cannot begin with `{ $typed }`. Did you mean `{ $meant }`?
    .help = Write `{ $fixed }`.
syntax-no-opening = This line needs a first word, such as `{ $word }`.
    .help = Write `{ $fixed }`.
syntax-missing-space = A space is missing after `{ $word }`.
    .help = Write `{ $fixed }`.
syntax-continuation = A line cannot begin with `{ $typed }`.
    .help = If it belongs to the line before, join the two. A rule for the end is written `win if total = 21`.
syntax-stray-moves = These moves are on a line of their own.
    .help = End the line before with a comma, or write `{ $fixed }`.
syntax-other-comment = A remark begins with `#`.
    .help = Put `#` in place of this sign.

syntax-look-alike = This looks like `{ $word }`, but its `{ $letter }` is a Cyrillic letter.
    .help = Switch the keyboard to English and type `{ $word }` again.
syntax-unclosed-quote = This quote is never closed.
    .help = Put `{ $closing }` after the last word, on the same line.
syntax-missing-quotes = These words need double quotes round them.
    .help = Write `{ $fixed }`.
syntax-unclosed-bracket = This `{ $open }` is never closed.
    .help = Put `{ $close }` where the bracket should end.
syntax-unopened-bracket = This `{ $close }` closes nothing.
    .help = Take it out, or put `{ $open }` where the bracket should begin.
syntax-trailing-comma = This `{ $comma }` says that more is coming, but nothing does.
    .help = Take it out, or add what is missing.
syntax-foreign-sign = In this language `{ $typed }` is written `{ $meant }`.
    .help = Write `{ $fixed }`.
syntax-puzzle-sign = `{ $typed }` cannot be used here: it belongs to the answers of puzzles.
    .help = Elsewhere, `isqrt(n)` is a whole square root and `product(1..n)` is a factorial.
syntax-divide-assign = There is no `{ $typed }` in this language.
    .help = To halve `a`, write `a = a div 2`. “Not equal” is `≠` or `!=`.
syntax-western-encoding = This seems to be a `×` or `÷` that was spoilt when the file was saved.
    .help = Save the file as UTF-8, or write `*` and `/`.
syntax-bar = There is no `|` in this language.
    .help = Write `a or b` for a choice, and `abs(a - b)` for a distance.
syntax-fraction-point = Numbers here are whole, so they have no decimal point.
    .help = For a part of something, divide: `total div 2`, or as a move `÷2 down`.
syntax-stray = The character { $character } means nothing here.
    .help = Take it out. If it begins a remark, put `#` before it.

syntax-short-as-long = Moves such as `+1` come after `moves`, with an s.
    .help = Write `{ $fixed }`.
syntax-long-as-short = A move with effects begins with `move`, without an s.
    .help = Write `{ $fixed }`.
syntax-unsigned-move = Does `{ $typed }` add or take? A move begins with a sign.
    .help = To add, write `{ $adding }`. To take, write `{ $taking }`.
syntax-no-such-move = A move begins with `+`, `-`, `×`, `÷` or `to`.
    .help = To say what the number becomes, write `{ $rewritten }`.
syntax-amount-needs-brackets = An amount that is more than a number or a name needs brackets.
    .help = Write `{ $fixed }`.
syntax-sign-in-range = A range of moves has one sign, at its start.
    .help = Write `{ $fixed }`.
syntax-no-effects = This move does not say what it changes.
    .help = Put a `:` and then its effects, as in `move if pile > 2: pile -= 2`.
syntax-moves-in-brackets = Round brackets can hold only one move.
    .help = Leave them out. To give several amounts one `if`, write `+[1, 2] if pile < 9`.
syntax-uses-after-guard = `once` and `times` come before a move's `if`.
    .help = Change the order, as in `+3 once if pile > 5`.
syntax-each-alone = `each` comes after `once` or `times`.
    .help = Write it as in `+3 once each` or `+3 2 times each`.
syntax-else-in-move = A move's `if` has no `else`.
    .help = Give each move its own `if`, as in `+1 if odd(pile), +2 if even(pile)`.

syntax-reserved = `{ $word }` is a word of the language, so it cannot be a name.
    .help = Choose another name, such as `{ $word }1`.
syntax-name-from-digit = A name cannot begin with a digit.
    .help = Begin with a letter, as in `{ $name }`.
syntax-two-players = A game has exactly two players.
    .help = Name them as in `players Petya, Vanya`.
syntax-player-name = A player's name is one word that begins with a letter, with no quotes.
    .help = Write it as in `players Petya, Vanya` or `players Anna_K, Player2`.
syntax-missing-else = This `if` has no `else`.
    .help = Give a value for both cases, as in `if pile > 5 then 2 else 1`.
syntax-value-before-if = A choice between two values begins with `if`, and has a `then`.
    .help = Write it as in `if pile > 5 then 2 else 1`.
syntax-for-over-several = After a comma, `for` needs another name.
    .help = Put several values in square brackets, as in `for k in [1, 2, 5]`.
syntax-loses = Questions and claims say who wins, not who loses.
    .help = Name the other player, as in `Second wins`.
syntax-can-win = “Can win” has two meanings.
    .help = Write `First wins in 2` for a win against any play, or `First could win in 2` for one that needs a poor reply.

syntax-misspelt = `{ $typed }` does not fit here. Did you mean `{ $meant }`?
    .help = Write `{ $fixed }`.
syntax-other-word = This needs `{ $meant }` in place of `{ $typed }`.
    .help = Write `{ $fixed }`.
syntax-not-needed = `{ $typed }` is not needed here.
    .help = Write `{ $fixed }`.
syntax-missing = `{ $missing }` is missing here.
    .help = Write `{ $fixed }`.
syntax-missing-comma = A comma is missing between `{ $left }` and `{ $right }`.
    .help = Write `{ $fixed }`.
syntax-number-then-word = Something is missing between `{ $left }` and `{ $right }`.
    .help = For two values, write `{ $fixed }`. To multiply, write `{ $left }×{ $right }`. A remark goes after `#`.
syntax-missing-times = Multiplying always needs its sign.
    .help = Write `{ $fixed }`.
syntax-missing-sign = Something is missing between `{ $left }` and `{ $right }`.
    .help = Put in a sign such as `+`, `×` or `=`, or a word such as `and`. A remark goes after `#`.
syntax-missing-value = Something is missing between `{ $left }` and `{ $right }`.
    .help = Put in a number or a name, or take one of the two out.
syntax-space-in-number = A number has no spaces in it.
    .help = Write it as in `1000000` or `1_000_000`.

syntax-out-of-place = `{ $found }` does not fit here.
    .help = Write it as in { $example }.
syntax-ends-early = Something is missing after `{ $last }`.
    .help = Write it as in { $example }.
syntax-nothing = Nothing is written here.
    .help = Write it as in { $example }.

syntax-other-bracket = this is of another kind

# A model of the statement that begins with each word, or of a value that is given by itself.
syntax-model = `start 0`, `moves +1, +2` or `target = 21`
    .lone-expression = `2 × (3 + 4)`
    .lone-piles = `5, 3, 1`
    .lone-step = `+3` or `×2`
    .lone-formula = `44/4 - √4`
    .game = `game "Race to 21"`
    .puzzle = `puzzle "Four 4s"`
    .trick = `trick "Your birthday"`
    .rules = `rules "Take one, two or three stones."`
    .jump = `jump 5 to 12, 19 to 8`
    .players = `players Petya, Vanya`
    .let = `let N = 21` or `let f(x, y) = x × y + 1`
    .vary = `vary S in 1..69` or `vary 1 ≤ S ≤ 69`
    .start = `start 0` or `start a = 7, b = 5`
    .var = `var last = 0`
    .moves = `moves +1, +2, ×2` or `moves -1, (÷2 exactly if pile > 4)`
    .move = `move "both" for k in 1..3 if k ≤ a: a -= k, b += k`
    .require = `require total ≤ 80`
    .never = `never repeat opponent` or `never repeat own`
    .win = `win if total = 21`
    .lose = `lose if total > 60`
    .draw = `draw if played = 20`
    .target = `target = 21` or `target a×b ≥ 144`
    .last = `last move wins` or `last move loses`
    .highest = `highest score wins`
    .ask = `ask "20": min S where First wins in 2 expect 31`
    .expect = `expect First wins`, `expect winning moves +1, +2` or `expect possible 0..9`
    .strategy = `strategy for First: +1 if played = 0, +(4 - step)`
    .use = `use 4, 4, 4, 4` or `use digits 1993 in order`
    .allow = `allow + - × ÷ ^ join decimal recurring negate sqrt factorial !! % 0^0`
    .no = `no brackets`
    .whole = `whole steps` or `whole steps from 0`
    .at = `at least one operation`
    .make = `make 0..100` or `make 24, 36`
    .answer = `answer 7 = 44/4 - 4`
    .pick = `pick n` or `pick n in 1..30`
    .steps = `steps ×5, +6, to sum(digits(result))`
    .secret = `secret "The number cancels out."`
    .say = `say "Think of a number."`
    .cards = `cards 1, 2, 4, 8, 16`
    .list = `list A: 1, 3, 5, 7`
    .worded = `add 1 to 6`, `take 1, 2 or 3` or `add 1, multiply by 2`
syntax-follow-model = Write it as in { $example }.
