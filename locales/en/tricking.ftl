### What can be wrong with a trick's file.

tricking-no-pick = This trick has no `pick`, so there is no number to think of.
tricking-no-pick-help = Add `pick n in 1..30`, or `pick n` for any whole number.
tricking-too-many-picks = A trick can have at most { $most } picks.
tricking-too-many-picks-help = Leave some out.
tricking-nothing-to-pick = There is no number to pick here.
tricking-nothing-to-pick-help = A range goes upwards, as in `1..10`.
tricking-no-pick-allowed = No pick meets this condition.
tricking-no-pick-allowed-help = Change the condition, or the range of the pick.
tricking-no-pick-found = None of the small picks that were tried meets this condition.
tricking-no-pick-found-help = Give each pick a short range that holds the numbers you mean.
tricking-called-result = In a trick, `{ $text }` is what the steps give.
tricking-called-result-help = Choose another name.
tricking-named-twice = The name `{ $text }` is declared twice.
tricking-named-twice-help = Give one of them another name.
tricking-not-one-start = A trick starts from one number, with no name of its own.
tricking-not-one-start-help = Write `start n`, and bring in another pick with a step such as `+m`.
tricking-not-one-amount = A step needs exactly one amount.
tricking-not-one-amount-help = Write one, as in `+3`. To let your friend choose it, add `pick k in 1..3` and write `+k`.
tricking-guarded-step = A step cannot have an `if`: every step is always taken.
tricking-guarded-step-help = To choose between two, write `to if even(result) then result / 2 else result + 1`.
tricking-repeated-two-ways = A step is repeated either a number of times or until something holds.
tricking-repeated-two-ways-help = In place of `{ $text }`, write only `3 times`, or only `until result < 10`.
tricking-repeated-list = A step that gives a list cannot be repeated.
tricking-repeated-list-help = Repeat a step that goes from a number to a number, such as `to sum(digits(result))`.
tricking-arithmetic-on-list = The result is a list here, so `{ $text }` cannot be done to it.
tricking-arithmetic-on-list-help = First make a number of it, as in `to sum(result)` or `to number(result)`.
tricking-too-many-list-steps = At most { $most } steps in a row can give a list.
tricking-too-many-list-steps-help = Join some of them, as in `to reversed(sorted(digits(result)))`.
tricking-from-in-claim = `from` is for the piles of a game.
tricking-from-in-claim-help = To claim this of some picks only, write `where n > 5`.
tricking-nothing-kept = No pick meets the `where` of this claim, so it says nothing.
tricking-nothing-kept-help = Change the condition, or the range of the pick.
tricking-not-a-pick = `{ $text }` is not a pick.
tricking-not-a-pick-help = Name what the result gives away, as in `expect reveals { $picks }`.
tricking-steps-with-cards = A trick with `cards` or lists has no `start` or `steps`.
tricking-steps-with-cards-help = Its result is the lists that hold the pick. Keep either the lists or the steps.
tricking-cards-with-lists = A trick has either `cards` or lists of its own, not both.
tricking-cards-with-lists-help = Keep `cards` to have the lists built, or give each with `list`.
tricking-second-pick-with-cards = A trick with `cards` or lists has only one pick.
tricking-second-pick-with-cards-help = Leave `{ $text }` out.
tricking-condition-with-cards = The pick of a trick with `cards` or lists cannot have a `where`.
tricking-condition-with-cards-help = Give its values as a list, as in `pick n in [k for k in 1..30 if odd(k)]`.
tricking-endless-cards = Lists cannot hold every whole number.
tricking-endless-cards-help = Give the pick a range: `{ $text } in 1..30`.
tricking-too-many-lists = A trick can have at most { $most } lists.
tricking-too-many-lists-help = Keys that double, 1, 2, 4, 8 and so on, need the fewest.
tricking-too-many-numbers = Lists can tell apart at most { $most } numbers.
tricking-too-many-numbers-help = Give the pick a shorter range.
tricking-no-keys = There are no keys here.
tricking-no-keys-help = Give one for each list, as in `cards 1, 2, 4, 8`.
tricking-key-not-above-0 = { $key } cannot be a key.
tricking-key-not-above-0-help = Keys are 1 or more, as in `cards 1, 2, 4, 8`.
tricking-outside-the-pick = This list holds { $number }, which `{ $pick }` can never be.
tricking-outside-the-pick-help = Take { $number } off the list, or add it to the range of the pick.
tricking-also-declared = also declared here
tricking-lists-are-here = the lists are here

tricking-cannot-make = { $others ->
    [0] These keys cannot make { $first }.
    [1] These keys cannot make { $first }, nor one larger number that can be picked.
   *[other] These keys cannot make { $first }, nor { $others } larger numbers that can be picked.
  }
tricking-keys-below-0 = Keys never add up to less than 0. Begin the pick at 0 or 1.
tricking-keys-that-double = Use keys that double, 1, 2, 4, 8 and so on, or give the pick a shorter range.
tricking-add-keys = Add the further keys { $keys }.
tricking-add-key = Add the key { $key }.
tricking-add-key-between = Add one more key: any from { $low } to { $high } would do.
tricking-add-key-among = Add one more key: any of { $keys } would do.

tricking-can-fail-help = Change the steps so that it divides exactly, or round with `down` or `up`.
tricking-not-a-value-each = `{ $typed }` does not give one whole number for each pick.
tricking-for-example = Write, for example, `{ $picks }`.
tricking-not-its-value = `{ $pick }` cannot be { $value } in this trick.
tricking-not-its-value-help = Choose one of its values, such as { $value }.
tricking-not-allowed = `{ $picks }` does not meet the conditions of this trick.
tricking-no-formula = No one formula gives this for every pick.
tricking-no-formula-help = Type `explain` for a table, or make it a condition, as in `result = 4`.
tricking-flags-of-games = `--at` and `--after` are for games, so they do nothing to a trick.
tricking-flags-of-games-help = To follow one pick, put it after `explain` and the trick.
