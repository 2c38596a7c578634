### `quiz`: a round of questions, and the progress that it keeps.

quiz-welcome = { $questions } { $questions ->
    [one] question
   *[other] questions
  }, and { $xp } XP for a right answer. Type <code>skip</code> to be shown an answer, or <code>quit</code> to stop.
quiz-prompt = answer
quiz-heading = Question { $number } of { $questions }
quiz-heading-on-topic = Question { $number } of { $questions } <faint>({ $topic })</faint>
quiz-topics =
    .race = race
    .exam = exam
    .nim = nim
    .puzzles = puzzles
    .other = other
quiz-same-game = The game is the same as before.
quiz-nothing-to-ask = There is nothing to ask: { $kind ->
    [puzzle] none of this puzzle's targets could be made
    [trick] this trick has no pick for which it works
   *[game] this game is over at once, or is too large to tell who wins
  }.
    .help = `solve` shows what is known about it.

## An answer that cannot be read.

quiz-form-name = Answer with a name: { $names }.
quiz-form-move-on-pile = Answer with a move, written like <code>-2 on pile 1</code>, or with the piles that it leaves.
quiz-form-move = Answer with a move, or with the total that it leaves.
quiz-form-numbers = Answer with the numbers, in any order.
quiz-form-expression = Answer with an expression, written like <code>(1 + 2) * 3</code>.
quiz-form-sequence = Answer with one number for each, in that order.
quiz-form-number = Answer with a number.
quiz-or-skip = Or type <code>skip</code>.
quiz-ambiguous = That could be { $moves }. Which do you mean?

## The verdict.

quiz-right = <good>✓ Right!</good> +{ $xp } XP
quiz-wrong = <bad>✗ Not right.</bad>
quiz-skipped = Skipped.
quiz-losing-move = <code>{ $made }</code> leads to { $position }, where { $other } wins with <code>{ $reply }</code>.
quiz-idle-move = <code>{ $made }</code> leads to { $position }, and does not win.
quiz-not-legal = That is not a legal move here.
quiz-partly = { $found ->
    [1] One of your numbers belongs
   *[other] { $found } of your numbers belong
  } in the answer.
quiz-answer = The answer is <strong>{ $answer }</strong>.
quiz-answer-draw = It is a <strong>draw</strong>.
quiz-answer-move = The answer is <code>{ $answer }</code>, which leads to { $position }.
quiz-answer-expression = One way is { $target } = <code>{ $answer }</code>.
quiz-no-answers = No question was answered.
quiz-ended = { $is_perfect ->
    [yes] <good>{ $right } of { $asked } right: { $xp } XP. Well done!</good>
   *[no] <strong>{ $right } of { $asked } right: { $xp } XP.</strong>
  }

## Progress.

quiz-no-progress = You have no XP yet.
quiz-progress = In all you have { $xp } XP:
quiz-columns =
    .topic = topic
    .right = right
    .asked = asked
    .accuracy = accuracy
quiz-unsaved-help = New XP will not be kept.<terminal> To keep it elsewhere, set `NUMGAME_DATA_DIR` to a folder.</terminal>
quiz-no-folder = The folder for your progress could not be made.
quiz-unread = Your progress in `{ $path }` could not be read.
quiz-newer = `{ $path }` is from a newer numgame, and has been left as it is.
quiz-damaged = Your progress in `{ $path }` is damaged, and has been left as it is.
quiz-set-aside = Your progress was damaged, so it has been set aside as `{ $path }`.
    .help = The count starts again from 0.
