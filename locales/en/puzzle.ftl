### Puzzles: their rules, what the search found, claims, and mistakes in a file.

## Rules

puzzle-operations =
    .join = join
    .decimal = decimal
    .recurring = recurring
    .negate = negate
    .sqrt = sqrt
    .factorial = factorial
puzzle-sign = { $sign }
puzzle-rules-one = Use <strong>{ $numbers }</strong> once, with { $operations }.
puzzle-rules-all = Use <strong>{ $numbers }</strong>, each once, { $in_order ->
    [yes] in that order
   *[no] in any order
  }, with { $operations }.
puzzle-rules-some = Use one or more of <strong>{ $numbers }</strong>, each at most once, { $in_order ->
    [yes] in that order
   *[no] in any order
  }, with { $operations }.
puzzle-rules-no-brackets = No brackets are allowed.
puzzle-rules-whole-steps = Every step must give a whole number { $least ->
    [0] from 0 up
   *[other] above 0
  }.
puzzle-rules-needs-operation = There must be at least one operation.

## What the search found

puzzle-ways = <strong>{ $target }</strong> can be made in { $ways } { $ways ->
    [one] way
   *[other] ways
  }:
puzzle-more-ways = There may be more ways. { $reasons }
puzzle-made-all = <strong>Made all { $all } targets.</strong>
puzzle-made = <strong>Made { $made } of { $all } targets.</strong>
puzzle-everything = { $made ->
    [0] <strong>Made no whole number from 0.</strong>
    [one] <strong>Made 1 whole number from 0.</strong>
   *[other] <strong>Made { $made } whole numbers from 0.</strong> Their sum is { $sum }, and the first that is missing is { $gap }.
  }
puzzle-more-numbers = There may be more. { $reasons }
puzzle-no-more-numbers = { $has_roots ->
    [yes] There are no others with steps that are fractions: every such expression was tried.
   *[no] There are no others: every expression was tried.
  }
puzzle-impossible = { $has_roots ->
    [yes] <bad>Impossible</bad> with steps that are fractions: { $targets }. Every such expression was tried, and no way
        was found through irrational roots.
   *[no] <bad>Impossible</bad>: { $targets }. Every expression was tried.
  }
puzzle-not-found = <doubt>Not found</doubt>, but perhaps possible: { $targets }. { $reasons }
puzzle-nearest = { $is_proved ->
    [yes] The nearest is <strong>{ $number }</strong> = <code>{ $expression }</code>, which is { $distance } away.
   *[no] The nearest found is <strong>{ $number }</strong> = <code>{ $expression }</code>, which is { $distance } away.
  }
puzzle-stopped = The search was stopped early.
puzzle-narrowed = There are too many expressions to try them all, so the search kept to the smaller values.
puzzle-too-big = The search left out values whose numerator or denominator needs more than 63 bits (about 19 digits).
puzzle-repeated-percent = The search left out percentages of percentages, such as (4%)%.
puzzle-only-fractions = Only the expressions whose steps are fractions were all tried: others may go through irrational roots.
puzzle-verbose = <faint>Tables of { $values } { $values ->
    [one] value
   *[other] values
  }, met by working back from each target, in { $seconds } s.</faint>
puzzle-changes = One change to the rules would help:
puzzle-change = { $change }: { $target } = <code>{ $expression }</code>{ $more ->
    [0] .
   *[other] , and also { $others }.
  }
puzzle-change-allow = With <code>{ $operation }</code>
puzzle-change-fractions = Without <code>whole steps</code>
puzzle-change-brackets = With brackets
puzzle-change-order = In any order
puzzle-step-by-step = { $equation }, step by step:
puzzle-explain-another = <terminal>For another, put a target or an expression of your own after <code>explain</code> and the puzzle.</terminal>

## Families

puzzle-family-rules = The rules for { $member } are these, and the others are like them. { $rules }
puzzle-family-row = { $target } = <code>{ $expression }</code>
puzzle-family-made = <strong>Made the target in { $made } of { $all } puzzles.</strong>
puzzle-of-member = This is for { $member }.
puzzle-of-all = It holds in all { $members } puzzles of the family.
puzzle-first-member = This is a family of puzzles, and the first of them is taken: { $member }.
puzzle-first-member-help = <terminal>Choose another as in `{ $settings }`.</terminal>
puzzle-no-members = This family has no puzzle in it.
puzzle-endless-family = `{ $name }` has no last value, and every puzzle of a family is searched.
    .help = Give it one, as in `vary { $name } in 1..10`.
puzzle-large-family = This family is too large: the limits are { $members } puzzles and { $targets } targets in all.
    .help = Take shorter ranges, or fewer targets.

## Claims

puzzle-summary-made = makes { $target }
puzzle-summary-impossible = { $has_roots ->
    [yes] { $target } is impossible with steps that are fractions
   *[no] { $target } is impossible
  }
puzzle-summary-not-found = { $target } is not found
puzzle-summary = { $is_sure ->
    [yes] makes { $made } of { $targets } targets
   *[no] makes at least { $made } of { $targets } targets
  }
puzzle-summary-all = { $is_sure ->
    [yes] makes { $made }
   *[no] makes at least { $made }
  } { $made ->
    [one] whole number
   *[other] whole numbers
  }
puzzle-holds-of-fractions = This speaks of steps that are fractions. No way was found through irrational roots, but they were not all tried.
puzzle-claim-impossible = { $has_roots ->
    [yes] No expression whose steps are fractions makes { $targets }: every one was tried.
   *[no] No expression makes { $targets }: every one was tried.
  }
puzzle-claim-made = { $target } = { $expression }.
puzzle-claim-others = There is a way to { $targets } too.
puzzle-claim-not-found = No way to { $targets } was found, but there may be one.
puzzle-and-more = { $first } and { $more } more

## Mistakes

puzzle-one-number = This puzzle has one number, { $number }.
puzzle-one-number-help = To use its digits one by one, write `{ $instead }`.
puzzle-dash-as-range = `{ $typed }` is read as the range `{ $range }`, and not as a subtraction.
puzzle-nothing-combines = Nothing that is allowed here can combine two numbers.
puzzle-nothing-combines-help = `allow` replaces the usual operations, so name those too: `+ - × ÷`.
puzzle-no-numbers = This puzzle does not say which numbers to use.
puzzle-no-numbers-help = Add a line such as `use 4, 4, 4, 4`.
puzzle-empty-use = There are no numbers here.
puzzle-no-targets = There are no targets here.
puzzle-range-help = A range runs upwards, as in `{ $range }`.
puzzle-negative = A puzzle's numbers cannot be negative, and this is { $number }.
puzzle-negative-help = Leave out the minus sign. To let a number take one, add `negate` to the `allow` line.
puzzle-too-many-numbers = This is more than the limit of { $most } numbers.
puzzle-too-many-numbers-help = A puzzle may have { $most } numbers, or { $in_order } if it uses them all `in order`.
puzzle-too-many-targets = This is more than the limit of { $most } targets.
puzzle-too-many-targets-help = Take a shorter range.
puzzle-too-many-ways = This puzzle has too many expressions for `--all` to go through.
puzzle-too-many-ways-help = Try fewer numbers or fewer operations.
puzzle-flags-for-games = `--at` and `--after` are for games, so they do nothing to a puzzle.
puzzle-find-breaks = The numbers, targets and operations cannot hold a `#` or a line break.
puzzle-find-breaks-help = Write them as in `find 4 4 4 4 --make 0..20 --allow "+ - sqrt"`.
