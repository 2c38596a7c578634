### A game being played. `$who` is `you`, `computer`, or `name` for a game between two people.

## Typed words. The first spelling is the one that is offered.

play-word-hint = hint
play-word-why = why
play-word-undo = undo
play-word-moves = moves
play-word-log = log
play-word-against = against
play-word-easy = easy
play-word-medium = medium
play-word-perfect = perfect
play-word-friend = friend, a friend
play-word-draw = draw
play-word-resign = resign
play-word-help = help, ?
play-word-quit = quit, exit

play-prompt = { $alone ->
    [yes] your move
   *[no] { $player }
  }
play-prompt-after = undo to try again, or Enter

## The opening

play-starts-from = This time play starts from { $position }.
play-goes-on-from = After { $moves }, play goes on from { $position }.
play-opponent = You are { $you }, and the computer { $level ->
    [easy] will take it easy.
    [medium] will slip now and then.
    [best] plays as well as it can.
   *[perfect] plays perfectly.
  }
play-two-people = Two people play from here on.
play-not-solved = The game was not solved.
play-unsolved = This game has too many positions to solve them all, so the computer looks ahead as far as it can.
play-how-total = Type a move, such as { $example }. A bare number is the new total.
play-how-piles = Type a move, such as { $example }, the piles that it leaves, <code>{ $piles }</code>,
    or a menu number, <code>#1</code>.
play-how-menu = Type a move, such as { $example }, or a menu number, such as <code>#1</code>.
play-also-type = You can also type `hint`, `why`, `undo`, `resign` or `help`.

play-help = <faint>You can also type:</faint>
play-help-moves = List the legal moves, each with a number such as #1.
play-help-hint = Name the best move.
play-help-why = Say who can force a win from here, and why.
play-help-undo = Take back your last move, even after the end. `undo 3` goes back to before move 3.
play-help-log = Show the moves so far.
play-help-against = Go on against another opponent: add `easy`, `medium`, `perfect` or `friend`.
play-help-draw = Offer a draw.
play-help-resign = Give up, and see the review.
play-help-quit = Leave the game.

## The board

play-name = { $who ->
    [you] You
    [computer] Computer
   *[name] { $player }
  }
play-pile = pile { $number }
play-total = The total is <strong>{ $total }</strong>.
play-position = The position is <strong>{ $position }</strong>.
play-scores = Scores: { $first } { $first_score }, { $second } { $second_score }.
play-to-move = { $player } is to move.
play-run = { $first } to { $last }
play-only-move = The only move is { $moves }.
play-moves = The moves are { $moves }.
play-moves-such-as = There are too many moves to list, such as { $moves }.
play-menu = The moves are:
play-menu-some = Some of the { $moves } moves (`moves` lists them all):
play-menu-too-many = There are too many moves to list. Here are some, and you can type any other:
play-menu-after = <faint>→ { $position }{ $points ->
    [0] {""}
   *[other] , scoring { $points }
  }</faint>

## A turn

play-moved = { $who ->
    [you] You play { $made }{ $points ->
        [0] {""}
       *[other] {" "}and score { $points }
      }
    [computer] The computer plays { $made }{ $points ->
        [0] {""}
       *[other] {" "}and scores { $points }
      }
   *[name] { $player } plays { $made }{ $points ->
        [0] {""}
       *[other] {" "}and scores { $points }
      }
  }{ $plain ->
    [yes] : { $from } → <strong>{ $to }</strong>.
   *[no] , leaving <strong>{ $to }</strong>.
  }
play-repeated = This position has come up before, and neither side can force a win.<terminal> Type `draw` to stop.</terminal>
play-took-back = Took back { $moves }.
play-resumed = The game goes on.
play-nothing-to-take-back = There is no move to take back.
play-no-such-move = Move { $number } has not been made.
play-draw-declined = The computer turns down a draw: it can force a win.
play-no-moves-yet = No move has been made yet.
play-left = The game was left at { $position }.

play-not-played = <bad>Not played.</bad>
play-ambiguous = `{ $entry }` could be more than one move. Say which:
play-not-legal = `{ $entry }` is not a legal move here.
play-not-on-menu = `{ $entry }` is not on the menu.
play-number-alone = `{ $number }` is not a move here.<terminal> For that line of the menu, type `#{ $number }`.</terminal>
play-no-such-total = A bare number is the new total, and no move goes from { $pile } to { $total }.
play-did-you-mean = Did you mean { $line }, which makes { $position }?

## Advice

play-hint-win = Play { $moves } to win.
play-hint-draw = No move forces a win. Play { $moves } to hold the draw.
play-hint-loss = Every move loses against best play. To hold out, and hope for a slip, play { $moves }.
play-hint-points = Play { $moves }.
play-hint-unknown = No win is in sight for either side. Try { $moves }.
play-you-are = <faint>You are { $you }.</faint>
play-not-known = It is not known who wins from { $position }{ $moves ->
    [0] .
    [one] : looking { $moves } move ahead settles nothing.
   *[other] : looking { $moves } moves ahead settles nothing.
  }
play-result = { $occasion ->
    [ahead] Looking ahead from { $position } shows that
    [soon] It was too soon to stop: from here, with best play,
   *[best] With best play
  } { $who ->
    [nobody] it is a draw
    [you] you win
    [computer] the computer wins
   *[name] { $player } wins
  }{ $lead ->
    [0] .
   *[other] {" "}by { $lead }.
  }

## The end

play-over-at-once = The game is over before it begins.
play-stuck = { $who ->
    [you] You have no move left.
    [computer] The computer has no move left.
   *[name] { $player } has no move left.
  }
play-resigned = { $who ->
    [you] You resign.
    [computer] The computer resigns.
   *[name] { $player } resigns.
  }
play-won = { $who ->
    [you] <good>You win!</good>
    [computer] <strong>The computer wins.</strong>
   *[name] <strong>{ $player } wins.</strong>
  }
play-drawn = { $agreed ->
    [yes] <strong>A draw is agreed.</strong>
   *[no] <strong>It is a draw.</strong>
  }

play-log-player = Player
play-log-move = Move
play-log-position = { $total ->
    [yes] Total
   *[no] Position
  }
play-log-scores = Scores
play-log-slip = <bad>← slip</bad>

play-slip = Move { $number }: { $who ->
    [you] you
    [computer] the computer
   *[name] { $player }
  } threw away { $loss } with { $made } at { $position }.
play-thrown-away = { $lost ->
    [win] the win{ $points ->
        [0] {""}
        [one] , and { $points } point,
       *[other] , and { $points } points,
      }
    [draw] the draw{ $points ->
        [0] {""}
        [one] , and { $points } point,
       *[other] , and { $points } points,
      }
   *[points] { $points } { $points ->
        [one] point
       *[other] points
      }
  }
play-better = Better was { $better }{ $plain ->
    [yes] , to { $position }.
   *[no] .
  }
play-earlier-slips = Before those came { $slips } other { $slips ->
    [one] slip
   *[other] slips
  }.
play-not-judged = Some moves could not be judged, because the game has not been solved.
play-faultless = Nobody slipped: { $winner } had a win from the start.
play-faultless-draw = Nobody slipped: with best play this game is a draw.
play-faultless-win = You never let the win go.
play-faultless-loss = You threw nothing away: the game was lost from the start.<terminal> { $second ->
    [yes] Try moving first, without `--second`.
   *[no] Try `--second`, so that the computer begins.
  }</terminal>
