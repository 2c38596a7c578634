### The web page's own words. Its script reads this file, so there is no markup here but `code`.

## The frame

page-language = English
page-loading = Loading numgame…
page-cannot-start = numgame could not start. It needs JavaScript and WebAssembly, in a browser from 2023 or later.
page-tabs = What to do
page-analyse = Analyse
page-play = Play
page-puzzles = Puzzles
page-tricks = Tricks
page-quiz = Quiz
page-dark = Dark theme
page-close = Close

## Texts, files and links

page-examples = Examples
page-afresh = Start afresh
page-new = { $kind ->
    [game] New game
    [puzzle] New puzzle
   *[trick] New trick
  }
page-kinds = { $kind ->
    [game] Games
    [puzzle] Puzzles
   *[trick] Tricks
  }
page-earlier = Your earlier texts
page-text-kept = What you had written is kept at the end of the Examples menu.
page-not-kept = This browser will not keep your text. Download it before you close the page.
page-open = Open
page-download = Download
page-link = Link
page-link-copy = Copy this link.
page-link-copied = The link is copied.
page-link-local = It works where this page is saved in the same place.
page-file-unread = { $name } could not be read.

## Long work, and mistakes

page-working = { $positions ->
    [0] Working: { $seconds } s
    [one] Working: { $positions } position, { $seconds } s
   *[other] Working: { $positions } positions, { $seconds } s
  }
page-stop = Stop
page-stopped = You stopped the work.
page-broke-off = The work broke off, perhaps for lack of memory. Your text is safe.
page-retry = Try with more time and memory
page-severity = { $severity ->
    [error] Error
    [warning] Warning
   *[note] Note
  }
page-line = line { $line }
page-fix = Change it to
page-fix-remove = Remove the line
page-more = … and { $more } more.

## Analyse

page-start = Start
page-moves = Moves
page-target = Target
page-target-how = How the target is reached
page-sign = { $name ->
    [exactly] exactly
    [least] at least
    [most] at most
    [over] over
   *[under] under
  }
page-no-target = none
page-last-move = The last move
page-last-wins = wins
page-last-loses = loses
page-see-text = see the text
page-text = The text of the game
page-guide = What can I write?
page-claims = Claims
page-mend-first = The answer will be here once the marked mistakes are put right.
page-pick = Pick one game
page-pick-all = all
page-views = Views
page-view = { $name ->
    [table] Table
    [explain] Explanation
    [tree] Strategy tree
   *[graph] Graph
  }
page-choose-cell = Choose a position to see why.
page-grundy = Grundy values
page-window = This is a part of the table. You can ask for another.
page-window-label = The part to show
page-window-wrong = Write the part as `100..140`, or for a grid as `0..9,20..39`. It must not be too large.
page-window-empty = There is nothing in this part.
page-show = Show
page-over-here = At { $position } the game is over, so there are no moves.
page-worth = { $worth ->
    [best] best
   *[slower] wins more slowly
  }
page-more-moves = … and more moves
page-fit = Fit
page-full-size = Full size
page-from-start = Back to the start

## Every dialogue

page-rules = Rules
page-enter = Enter
page-rub-out = Rub out
page-your-answer = Your answer
page-hint = Hint
page-again = Again
page-outdated = You are still playing by the earlier rules.
page-renew = Start with the new ones

## Play

page-untitled = Your game
page-why = Why?
page-undo = Undo
page-resign = Resign
page-winner = winner
page-goal = Target: { $goal }
page-race = The moves so far, on a number line with the target { $goal }
page-uses-left = { $uses } left
page-more-buttons = There are more moves than buttons. You can type any of them.
page-type-move = Type a move
page-swap-second = Whoever begins is lost. Let the computer begin
page-swap-first = Whoever begins can win. Begin yourself
page-strip = Choose a move to go back and try another.
page-slip = slip
page-ply = Go back to move { $number } ({ $name }: { $label }). { $stood }
page-leader = Winning: { $name }
page-no-leader = { $leader ->
    [draw] A draw
   *[unknown] Not known
  }
page-against = Against
page-opponent = { $name ->
    [perfect] Perfect computer
    [medium] Medium computer
    [easy] Easy computer
   *[friend] A friend
  }
page-first = First move
page-first-next = First move in the next game
page-first-you = Yours
page-first-computer = The computer's
page-new-game = New game
page-log = Moves so far
page-no-moves = No moves yet.
page-log-number = #
page-log-player = Player
page-log-move = Move
page-log-position = Position

## Puzzles

page-puzzle-views = What to do with the puzzle
page-puzzle-view = { $name ->
    [practise] Practise
    [mark] Check
    [search] Answers
   *[special] A number
  }
page-own-puzzle = Your puzzle
page-change-puzzle = Change
page-make = Make
page-made = Made so far: { $made }
page-skip = Skip
page-show-answer = Show me
page-check = Check
page-numbers = Numbers
page-in-order = In this order
page-some = Any of them will do
page-targets = Targets
page-operations = Operations
page-operation = { $name ->
    [power] power 2^3
    [root] root √4
    [factorial] factorial 4!
    [double] double factorial 4!!
    [percent] per cent 4%
    [join] join 44
    [decimal] decimal .4
    [recurring] recurring .(4)
   *[negate] negate −4
  }
page-further-rules = Further rules
page-no-brackets = No brackets
page-whole-steps = Whole numbers at every step
page-number = A number
page-special-intro = Type a whole number, such as 40, 6 or 38, to see what is special about it.
page-special-wrong = Write a whole number above 0, of at most 12 digits.

## Tricks

page-secret = How is it done?

## Quiz

page-quiz-ready = Ready for a round?
page-quiz-welcome = The questions are new each time, and a wrong answer is worked through.
page-topic = { $name ->
    [all] A bit of everything
    [race] Races
    [exam] Exam tasks
    [nim] Nim
    [puzzles] Puzzles
    [editor] The game in the editor
   *[other] Your games
  }
page-marks = The questions of this round
page-mark = { $mark ->
    [right] Question { $number }: right
    [wrong] Question { $number }: not right
   *[open] Question { $number }
  }
page-next = Next
page-leave = Leave
page-other-topic = Another topic
page-xp = XP
page-accuracy = { $right } of { $asked } right
page-xp-kept = Your XP stays in this browser. Some browsers forget it after a week away, so download it now and then.
page-xp-not-kept = This browser will not keep your XP. Download it before you close the page.
page-save-progress = Download progress
page-load-progress = Load progress
page-not-progress = { $name } is not a file of progress that this page can read. Your XP is as it was.
page-progress-loaded = Loaded: you have { $xp } XP.
page-progress-less = That file has { $xp } XP, and you already have { $earned }.
page-load-anyway = Load it all the same
