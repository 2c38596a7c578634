### A puzzle played target by target.

round-word-make = make
round-word-hint = hint
round-word-skip = skip
round-word-show = show
round-prompt = make { $target }
round-your-answer = your answer

round-dealt = Targets are dealt one at a time, and each of them can be made.
round-left-out = Left out, as no way is known: { $targets }.
round-many-left-out = { $targets } targets are left out, as no way to them is known.
round-help = Type an expression: <code>*</code> and <code>/</code> will do for × and ÷.<terminal> You can also ask for a
    <code>hint</code>, <code>skip</code> the target for now, <code>show</code> an answer, choose a target with
    <code>make</code> and its number, or <code>quit</code>.</terminal>
round-target = Make <strong>{ $target }</strong>.
round-right = <good>Right!</good> { $target } = <code>{ $yours }</code>.
round-other = <good>That makes another target</good>, and it counts: { $target } = <code>{ $yours }</code>.
round-wrong = <bad>Not yet.</bad> { $mistakes }
round-shown = One way is { $target } = <code>{ $answer }</code>.
round-not-waiting = { $target } is not one of the targets that are left.

round-hint-last = Hint: one way ends with the step { $step }.
round-hint-no-sign = Hint: you need no sign at all.
round-hint-parts = Hint: it is made of { $numerals } with { $signs }.
round-hint-first = Hint: it starts with { $step }.
round-no-more-hints = There are no more hints.<terminal> Type `show` to see an answer.</terminal>

round-no-target = There is no target to play for.
round-made-all = <good>You made every target{ $hints ->
    [0] {""}
    [one] , with { $hints } hint
   *[other] , with { $hints } hints
  }. Well done!</good>
round-score = <strong>You made { $made } of { $targets } { $targets ->
    [one] target
   *[other] targets
  }{ $hints ->
    [0] {""}
    [one] , with { $hints } hint
   *[other] , with { $hints } hints
  }.</strong>
round-score-of-dealt = <strong>You made { $made } of the { $dealt } { $dealt ->
    [one] target
   *[other] targets
  } played{ $hints ->
    [0] {""}
    [one] , with { $hints } hint
   *[other] , with { $hints } hints
  }.</strong>
