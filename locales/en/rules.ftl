### The rules of a game, restated.

## The start

rules-players = { $first } and { $second } take turns, and { $first } goes first.
rules-constant = { $name } is { $value }.
rules-start = The game starts from { $size }.
rules-start-named = The game starts from { $name } = { $size }.
rules-start-piles = The piles start as { $piles }.
rules-start-list = The piles start as { $list }.
rules-pile = { $size }
rules-named-pile = { $name } = { $size }
rules-var = At first { $name } is { $value }.

## Amounts. $unit is stones, times or none, for a language that names what is counted.

rules-amount = { $amount }
rules-amount-range = any number from { $low } to { $high }
rules-amount-from = any number from { $low } up
rules-amount-set = any set of { $size } of the numbers { $list }
rules-amount-among = one of { $list }
rules-or-else = , or { $choice }

## Moves. $pile is only, picked or number: the last is for piles that can go below 0, as is $numbers.

rules-moves = In one move a player { $picks ->
    [yes] picks a pile and may
   *[no] may
  } { $moves }.
rules-moves-listed = In one move a player { $picks ->
    [yes] picks a pile and may:
   *[no] may:
  }
rules-add = add { $stones }
rules-take = take { $stones }
rules-take-any = take any number
rules-multiply = multiply by { $times }
rules-divide-down = divide by { $times } (rounding down)
rules-divide-up = divide by { $times } (rounding up)
rules-divide-exactly = divide by { $times } (if it divides exactly)
rules-become = change the pile to { $value }
rules-pass = pass
rules-on-pile = on pile { $pile }, { $deed }
rules-on-any-pile = on any one pile, { $deed }
rules-named-move = “{ $name }”: { $deed }
rules-long-move = { $chooses ->
    [yes] choose { $choices }, then { $effects }
   *[no] { $effects }
  }
rules-chosen = { $name } in { $values }
rules-score = score { $points }
rules-split = split the pile into { $piles }
rules-the-pile = the pile
rules-set-place = change { $place } to { $value }
rules-add-to-place = add { $value } to { $place }
rules-take-from-place = take { $value } from { $place }
rules-multiply-place = multiply { $place } by { $value }
rules-with-provisos = { $deed } ({ $provisos })
rules-only-if = only if { $condition }
rules-once = { $counted ->
    [amount] each amount once
    [choice] each choice once
   *[move] once
  } { $each ->
    [yes] for each player
   *[no] in the game
  }
rules-at-most = { $counted ->
    [amount] each amount at most
    [choice] each choice at most
   *[move] at most
  } { $times } times { $each ->
    [yes] for each player
   *[no] in the game
  }
rules-jumps = A pile that a move leaves on one of these numbers jumps at once: { $jumps }.
rules-jump = from { $from } to { $to }
rules-negatives = A pile may go below 0.
rules-require = Every move must leave { $condition }.
rules-never-repeat-opponent = A player may not repeat the opponent's last move.
rules-never-repeat-own = A player may not repeat their own last move.

## The end

rules-win-if = A move that leaves { $condition } wins.
rules-named-winner = { $winner } wins as soon as { $condition }, whoever has moved.
rules-lose-if = A move that leaves { $condition } loses.
rules-draw-if = A move that leaves { $condition } ends the game in a draw.
rules-target-wins = Whoever makes { $targets } wins.
rules-target-loses = Whoever makes { $targets } loses.
rules-target-scores = When a move makes { $targets }, the higher score wins.
rules-total-reaches = the total { $sign ->
    [equal] exactly { $value }
    [unequal] anything but { $value }
    [less] less than { $value }
    [greater] more than { $value }
    [at-most] { $value } or less
   *[at-least] { $value } or more
  }
rules-the-total = the total
rules-watched-reaches = { $watched } { $sign ->
    [equal] exactly { $value }
    [unequal] anything but { $value }
    [less] less than { $value }
    [greater] more than { $value }
    [at-most] { $value } or less
   *[at-least] { $value } or more
  }
rules-no-jumping = No move may jump past { $targets }.
rules-last-move-wins = When no move is left, whoever moved last wins.
rules-last-move-loses = When no move is left, whoever moved last loses.
rules-highest-score-wins = When no move is left, the higher score wins.
rules-stuck-loses = A player who cannot move loses.
rules-stuck-wins = A player who cannot move wins.
rules-stuck-scores = The game also ends when no move is left.
