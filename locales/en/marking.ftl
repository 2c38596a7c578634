### Marking a pupil's expression. "It" is the expression.

marking-right = <good>It keeps to the rules.</good>
marking-undecided = <doubt>Undecided.</doubt> { $mistakes }
marking-wrong = <bad>Not right.</bad> { $mistakes }
marking-by-algebra = This was decided exactly, by the laws of roots and powers.
marking-by-intervals = This was decided by rigorous intervals, worked to { $digits } digits.

## Its value

marking-wrong-value = It equals { $value }, not { $target }.
marking-misses = It equals { $value }, not { $target }: the difference is about { $miss }.
marking-not-a-target = It equals { $value }, which is not one of the targets.
marking-too-close = It agrees with { $target } to over 2,000 digits, but could not be shown to equal it.
marking-divides-by-zero = The step { $step } divides by zero.
marking-zero-to-zero = The step { $step } has no value.
marking-root-of-negative = The step { $step } takes an even root of a negative number.
marking-irrational-power = The step { $step } has no value: a negative number has no irrational power.
marking-no-factorial = The step { $step } has no value: only whole numbers from 0 have a factorial.
marking-long-numeral = It has a number of more than { $digits } digits, which is too large to work with.
marking-too-big = The step { $step } is too large to work out.
marking-step-too-close = The step { $step } could not be settled: it turns on whether two very close numbers are equal.

## Its numbers

marking-foreign = It uses { $numeral }, but the numbers are { $given }.
marking-unused = It leaves { $unused } unused, and every number must be used.
marking-overused = It uses { $number } { $used }, but { $number } is given only { $given }.
marking-times = { $times ->
    [1] once
    [2] twice
    [3] three times
    [4] four times
    [5] five times
    [6] six times
   *[other] { $times } times over
  }
marking-too-many = It uses more numbers than the given { $given }.
marking-out-of-order = The numbers must stay in their order: { $given }.
marking-joined = It joins numbers to write { $numeral }, and `join` is not allowed here.
marking-leading-zero = A number may not start with a zero, as { $numeral } does.
marking-zero-before-point = The 0 of { $numeral } is not one of the numbers: write { $instead } instead.
marking-long-recurring = A recurring decimal is made from one digit alone, like .(4), and { $numeral } is not.

## Its operations

marking-no-negate = It has a leading minus, and `negate` is not allowed here.
marking-no-decimal = It has a decimal point, and `decimal` is not allowed here.
marking-not-allowed = It uses `{ $operation }`, which is not allowed here.
marking-brackets = It has brackets, and this puzzle allows none.
marking-misplaced-minus = With no brackets, only the first number may have a leading minus.
marking-misplaced = With no brackets, `{ $operation }` applies only to a number on its own.
marking-not-whole = The step { $step } gives { $value }, but every step must give a whole number { $least ->
    [0] from 0 up
   *[other] above 0
  }.
marking-no-operation = It only writes the number out, and there must be at least one operation that changes it.
