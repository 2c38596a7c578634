### How sure a rule is, and its proof.

## Proved or checked

proof-below = <good>Proved</good> for { $starts }, however far back from the end. The proof is below.
proof-starts = every start{ $all ->
    [yes] { "" }
   *[no] { " " }in which { $conditions }
  }
proof-by-automaton = <good>Proved</good> for { $starts }. No short argument was found, so the only proof is an
    automaton, with { $states } { $states ->
    [one] state
   *[other] states
  }, that reads { $digits ->
    [binary] binary
   *[fibonacci] Fibonacci
  } digits. It was checked for all numbers at once that every move from a position that fits breaks the rule,
    that from any other some move restores it, and that play ends.
proof-only-automaton = Who wins is <good>proved</good> for { $starts }, but only by an automaton. It has
    { $states } { $states ->
    [one] state
   *[other] states
  }, reads { $digits ->
    [binary] binary
   *[fibonacci] Fibonacci
  } digits, and accepts exactly the losing positions. It was learned from small positions and then checked for
    all numbers at once. That is not a proof to hand in.
proof-sum = <good>Proved</good>: each move changes one pile and nothing else, so the theorem on sums of piles
    applies, to any number of piles of any size.
proof-repeats = <good>Proved</good>: the moves are fixed steps, so whether a total wins depends only on the next
    { $window ->
    [1] one
   *[other] { $window }
  } towards the end. The same results come round again { $period } { $period ->
    [one] total
   *[other] totals
  } later, so the pattern repeats however far back you go{ $preperiod ->
    [0] .
    [one] , apart from the total nearest the end.
   *[other] , apart from the { $preperiod } totals nearest the end.
  }
proof-repeats-so-far = <doubt>Checked</doubt> as far back as { $last }: up to there the moves are fixed steps,
    and the results repeat every { $period }. Beyond { $last } the rules are different.
proof-scope = That covers { $starts }.
proof-all-positions = <doubt>Checked</doubt> on all { $positions } { $positions ->
    [one] position
   *[other] positions
  } that can be reached. That does not prove it for another start or target.
proof-worths-so-far = <doubt>Checked</doubt> for piles up to this size: their worths were worked out one by one,
    and no pattern in them is proved.
proof-sum-capped = <doubt>Checked</doubt> for piles up to this size: the theorem on sums of piles applies as far as
    play can go from here. With larger piles, an end rule can make it false.
proof-false-at = Further out it is false, first at { $position }.
proof-every-size = <good>Proved</good> for every size, and not only for the games that were solved.
proof-every-member = <good>Proved</good> for every game of the family.
proof-all-games = <doubt>Checked</doubt> on all { $games } { $games ->
    [one] game
   *[other] games
  }.
proof-first-games = <doubt>Checked</doubt> on the first { $games } { $games ->
    [one] game
   *[other] games
  }: { $sizes }.

## A proof by cases

proof-heading = The proof
proof-only-of-games = `explain -o` writes the proof of a game, and this is not one. Leave `-o` out, or use
    `worksheet` for a page to print.
proof-step-ends = <strong>1. The final positions.</strong> Call a position good if the game goes on and it fits
    the rule, or if the game is over and whoever moved there has won.
proof-ends = Whoever moves to { $positions } has { $wins ->
    [yes] won: good.
   *[no] lost: not good.
  }
proof-by-remainders = Until the game is over, look at the remainder when { $subject } is divided by { $modulus }.
    The position is good when that is { $fitting }.
proof-by-cases = Until the game is over, every position is in one of these cases:
proof-case = { $condition }{ $fits ->
    [yes] : <strong>good</strong>
   *[no] { "" }
  }
proof-step-leaves = <strong>2. No move leads from a good position to another.</strong> A move that ends the game
    from there loses it, and the other moves go like this:
proof-step-restores = <strong>3. From any other position some move leads to a good one.</strong> This move is
    legal, and either wins at once or goes as shown:
proof-column-remainder = remainder
proof-column-case = case
proof-column-move = move
proof-column-becomes = becomes
proof-game-ends = the game ends
proof-move-with = { $name } with { $values }
proof-exceptions = Near the end a few positions need another move:
proof-exception = At { $position }, play { $made }.
proof-copy = In other words: make the piles equal, and then <strong>copy</strong> each move on the other pile.
proof-step-ending = <strong>4. Play ends.</strong>
proof-monovariant = { $is_first ->
    [yes] With every move,
   *[no] When that stays the same,
  } { $subject } { $rises ->
    [yes] rises
   *[no] falls
  }{ $is_last ->
    [yes] ,
   *[no] { " " }or stays the same,
  } and it { $rises ->
    [yes] has a limit that it cannot pass while the game goes on.
   *[no] cannot go below 0.
  }
proof-so = So whoever moves to a good position can do so again after any reply, and in the end wins. The player
    to move loses exactly in the good positions.
proof-conclusion = The position { $start } { $fits ->
    [yes] is good
   *[no] is not good
  }, so <strong>{ $winner } wins</strong>.

## A proof by binary columns

proof-columns-worths = Two things are true of the worths, because each is the smallest number that no move leads
    to: every move changes the worth of what it is made on, and some move leads to each smaller worth.
proof-columns-ends = <strong>1. The final positions.</strong> Call a position good if it fits the rule. When no
    move is left, every { $is_nim ->
    [yes] pile
   *[no] worth
  } is 0. { $misere ->
    [yes] That is not good, for the number of 1s is even, and whoever moved there has lost.
   *[no] That is good, and whoever moved there has won.
  }
proof-columns-leaves = <strong>2. No move keeps every column even.</strong> A move changes one { $is_nim ->
    [yes] pile
   *[no] worth
  }, so it changes at least one of that number's binary digits and no digit of the others. That column becomes odd.
proof-columns-restores = <strong>3. If some column is odd, a move makes them all even.</strong> Take the highest
    odd column, and a { $is_nim ->
    [yes] pile
   *[no] worth
  } with a 1 in it. Reverse that number's digit in every odd column. The highest digit that changes goes from 1
    to 0, so the new number is smaller, and a move can leave it.
proof-columns-misere = Near the end the last move changes this. While two { $is_nim ->
    [yes] piles
   *[no] worths
  } are above 1, steps 2 and 3 hold as they are. With just one above 1 a column is odd, and the player to move
    makes it 0 or 1 so as to leave an odd number of 1s. From then on, any move either changes whether the number
    of 1s is odd, or leaves just one number above 1 again; and from an even number of 1s, a move that is left can
    make it odd.
proof-columns-ending = <strong>4. Play ends.</strong> Every move leaves smaller piles in the place of one, and no
    pile can go below 0.

## Claims and questions

proof-note = Proved for all at once, by automata over the digits of the numbers.
proof-strategy-fails = play can reach { $last }, where { $player }'s strategy gives no move, or one that lets the
    other player win.
