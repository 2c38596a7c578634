### `worksheet`: the sheets, their key, and what can keep them from being made.

worksheet-ready = { $variants ->
    [1] The worksheet is
   *[other] { $variants } variants are
  } ready to open in a browser and print.
worksheet-titles =
    .race = A race
    .exam = Tasks 19 to 21
    .nim = Nim
    .puzzles = Number puzzles
    .other = Worksheet
worksheet-variant = { $heading }, variant { $number }
worksheet-name = Name
worksheet-date = Date
worksheet-answers-sheet = Answers

## A table to fill in.

worksheet-fill-in = <strong>Fill in the table.</strong>
worksheet-backwards = Work backwards from the end.
worksheet-write-leads = Write how far ahead the player to move will finish, with best play.
worksheet-write-layers = Write W1 where a move wins at once, L1 where every move leads to W1, W2 where a move leads to L1, and so on, as far as you need.
worksheet-write-with-draws = Write W where the player to move can force a win, L where the other player can, and D if neither can.
worksheet-write-letters = Write W where the player to move can force a win, and L where the other player can.
worksheet-write-moves = Under each W, write a move that wins.
worksheet-grid = Down the side is { $side }, and along the top is { $top }.
worksheet-pile = pile { $number }

## Puzzles and tricks.

worksheet-make = Make each number below.
worksheet-make-some-impossible = Make each number below. Beware: not every one can be made.
worksheet-make-some-unknown = Make each number below. Beware: for some, no way is known.
worksheet-cards = { $heading }: cards to cut out
worksheet-card-too-long = <faint>Its { $numbers } numbers are too many for a card.</faint>

## The key.

worksheet-key = Key: { $heading }
worksheet-whole-key = Key: { $heading }, every variant
worksheet-made = { $target } = { $expression }
worksheet-impossible = { $target } is impossible
worksheet-not-found = { $target } is not found
worksheet-the-table = The table
worksheet-why = Why
worksheet-strategy = { $is_single ->
    [yes] The strategy
   *[no] The strategy for { $member }
  }
worksheet-how-it-works = How it works
worksheet-seed = <terminal><faint>To make the same sheets again, add <code>--seed { $seed }</code>.</faint></terminal>

## Mistakes.

worksheet-no-subject = There is nothing to make a worksheet of.
    .help = Name a file or an example such as `race21`<terminal>, or add `--topic exam`</terminal>.
worksheet-too-few = Only { $different } of the { $all } variants could be given different answers{ $is_short ->
    [yes] , so no more were made.
   *[no] .
  }
    .help = Ask for fewer variants, or let the numbers differ more<terminal>: name one with `let N = 77`, and add `--vary N=60..120`</terminal>.
worksheet-no-variant = With none of these numbers does every question have an answer.
    .help = Choose numbers nearer to those in the file.
worksheet-no-such-let = There is no `let { $name }` in this file to vary.
worksheet-lets-help = These names can be varied: { $names }.
worksheet-no-lets-help = Give the number a name, as in `let N = 77` and `target ≥ N`. If no name is given, the target and the fixed piles are varied.
worksheet-wanted-vary = Write a name and a range with the smaller end first, such as N=60..120.
