### What a trick gives and reveals, and why.

trick-say-which-lists = Say which of these lists it is on:
trick-key = key { $key }
trick-always = The result is always <strong>{ $result }</strong>.
trick-proved-by-algebra = Proved by algebra.
trick-proved-by-trying = { $picks ->
    [1] Proved by trying the only pick.
   *[other] Proved by trying all { $picks } picks.
  }
trick-not-settled = It was not settled.
trick-tried-some = Algebra does not settle it, and only { $tried } of the picks were tried.
trick-tried-small = Algebra does not settle it, and the { $tried } small picks that were tried are not every whole number. With a range, as in `pick n in 1..1000`, every pick can be tried.
trick-fails-for = { $picks }: the trick fails, as { $dividend } ÷ { $divisor } leaves a remainder.
trick-result-for = { $picks }: the result is { $result }.
trick-is-on-lists = { $many ->
    [0] { $picks }: it is on no list.
    [1] { $picks }: it is on list { $lists } only.
   *[other] { $picks }: it is on lists { $lists } only.
  }
trick-both-on-lists = { $many ->
    [0] { $first } and { $second } are both on no list.
    [1] { $first } and { $second } are both on list { $lists } only.
   *[other] { $first } and { $second } are both on lists { $lists } only.
  }
trick-both-give = { $names ->
    [1] { $first } and { $second } both give { $result }.
   *[other] { $first } gives { $result }, and so does { $second }.
  }
trick-can-fail = <bad>It does not always work.</bad>
trick-one-of = { $can_fail ->
    [yes] Where it works, the result is <strong>{ $results }</strong>.
   *[no] The result depends on the pick: it is <strong>{ $results }</strong>.
  }
trick-between = { $can_fail ->
    [yes] Where it works, the result is <strong>a number from { $low } to { $high }</strong>.
   *[no] The result depends on the pick: it is <strong>a number from { $low } to { $high }</strong>.
  }
trick-one-of-so-far = Among the { $tried } small picks that were tried, the result is <strong>{ $results }</strong>. That is <doubt>not proved</doubt> for the others.
trick-varies = The result depends on the pick.
trick-only-patter = It is all patter, with nothing to work out: if it works, that is by people's habits, and not by a theorem.<terminal> To hear it, use <code>play</code>.</terminal>
trick-keys-reveal = The lists reveal <strong>{ $picks }</strong>: add up the keys of those that hold it.
trick-lists-reveal = The lists reveal <strong>{ $picks }</strong>: no two numbers are on the same lists.
trick-reveals = It reveals <strong>{ $picks }</strong>.
trick-reveals-nothing = It does not always reveal what was picked: { $example }
trick-reveals-some = It reveals <strong>{ $picks }</strong>, but not the rest: { $example }
trick-may-reveal = Whether it reveals what was picked is <doubt>not known</doubt>.
trick-may-reveal-more = It reveals <strong>{ $picks }</strong>. Whether it reveals the rest is <doubt>not known</doubt>.
trick-summary-unknown = not worked out
trick-summary-always = always gives { $result }
trick-summary-fails = fails for { $picks }
trick-summary-reveals = reveals { $picks }
trick-summary-formula = gives { $formula }
trick-summary-various = gives different results
trick-summary-patter = only patter
trick-summary-same-lists = two numbers are on the same lists
trick-no-one-formula = No one formula follows every step.
trick-table = { $is_whole ->
    [yes] Here is every pick:
   *[no] Here are the smallest picks:
  }
trick-step-number = step { $place }
trick-step-is = Step { $place }: { $words }
trick-cell-fails = <bad>fails</bad>
trick-cancels-out = What was picked has cancelled out, so it makes no difference.
trick-to-read = To read the result:
trick-look-it-up = To read a result, look for it in the last column of such a table.
trick-for-example = For example, { $picks } gives { $result }.
trick-letter = { $letter } for { $name }
trick-follow = { $has_letters ->
    [yes] Follow the number through the steps, with { $letters }:
   *[no] Follow the number through the steps:
  }
trick-start-label = start
trick-read-exactly = <code>{ $equation }</code>.
trick-read-rounding = <code>{ $equation }</code>, as the rest adds less than { $size }, and rounding down drops it.
trick-read-remainder = <code>{ $equation }</code>, as the rest makes no difference to the remainder on dividing by { $modulus }.
trick-no-keys = Their smallest numbers do not add up to it, so look for the one number that is on just those lists.
trick-sums-of-keys = Each number is written as a sum of keys, and is put on the lists of just those keys. Two different numbers cannot have the same sum, so they are never on the same lists.
trick-one-sum = Each key is more than all the smaller keys together, so a number has only one such sum: take the largest key that fits, and go on with what is left.
trick-one-of-the-sums = Where keys can make a number in more than one way, only one of the ways is used.
trick-on-lists = { $many ->
    [0] { $picks } is on no list.
    [1] { $picks } is on list { $lists } only.
   *[other] { $picks } is on lists { $lists } only.
  }
trick-on-keys = { $many ->
    [1] { $picks } is on list { $lists } only, whose key is { $sum }.
   *[other] { $picks } is on lists { $lists } only, and { $sum } = { $number }.
  }
trick-start = Start.
trick-with = With { $picks }:
trick-result = The result is <strong>{ $result }</strong>.
trick-fails = <bad>The trick fails:</bad> { $dividend } ÷ { $divisor } leaves a remainder.
