### The rules of a game, restated as an exam task tells them: with heaps of stones.

## The start

rules-players = { $first } и { $second } ходят по очереди, первый ход делает { $first }.
rules-constant = { $fixed ->
    [yes] { $name } = { $value }.
   *[no] { $name } — { $value }.
  }
rules-start = В начале игры { $numbers ->
    [yes] записано число
   *[no] в куче
  } { $size }.
rules-start-named = В начале игры { $numbers ->
    [yes] { $name } = { $size }
   *[no] в куче { $name } — { $size }
  }.
rules-start-piles = В начале игры { $numbers ->
    [yes] записаны числа { $piles }
   *[no] есть { $count ->
        [2] две кучи
        [3] три кучи
        [4] четыре кучи
        [one] { $count } куча
        [few] { $count } кучи
       *[many] { $count } куч
      }: { $listed }
  }.
rules-start-list = В начале игры размеры куч таковы: { $list }.
rules-pile = { $numbers ->
    [yes] { $size }
   *[no] { $place ->
        [1] в первой
        [2] во второй
        [3] в третьей
        [4] в четвёртой
       *[other] в { $place }-й
      } { $size }
  }
rules-named-pile = { $numbers ->
    [yes] { $name } = { $size }
   *[no] в куче { $name } — { $size }
  }
rules-var = Вначале { $name } = { $value }.

## Amounts

rules-amount = { $unit ->
    [stones] { $amount } { $amount ->
        [one] камень
        [few] камня
       *[many] камней
      }
    [times] { $amount } { $amount ->
        [few] раза
       *[other] раз
      }
   *[none] { $amount }
  }
rules-amount-range = { $unit ->
    [stones] от { $low } до { $high } { $high ->
        [one] камня
       *[other] камней
      }
    [times] любое число раз от { $low } до { $high }
   *[none] любое число от { $low } до { $high }
  }
rules-amount-from = любое число, начиная с { $low }
rules-amount-set = любое множество из { $size } { $size ->
    [one] числа
   *[other] чисел
  }, взятых из { $list }
rules-amount-among = { $unit ->
    [stones] любое число камней из набора { $list }
    [times] любое число раз из набора { $list }
   *[none] любое число из набора { $list }
  }
rules-or-else = { " " }либо { $choice }

## Moves

rules-moves = За один ход игрок { $picks ->
    [yes] выбирает { $numbers ->
        [yes] одно из чисел
       *[no] одну из куч
      } и может
   *[no] может
  } { $moves }.
rules-moves-listed = За один ход игрок { $picks ->
    [yes] выбирает { $numbers ->
        [yes] одно из чисел
       *[no] одну из куч
      } и может
   *[no] может
  }:
rules-add = { $pile ->
    [only] добавить в кучу
    [picked] добавить в неё
   *[number] прибавить
  } { $stones }
rules-take = { $pile ->
    [only] убрать из кучи
    [picked] убрать из неё
   *[number] вычесть
  } { $stones }
rules-take-any = { $pile ->
    [only] убрать из кучи любое число камней
    [picked] убрать из неё любое число камней
   *[number] уменьшить положительное число, но не ниже нуля
  }
rules-multiply = { $pile ->
    [only] увеличить число камней в куче в
    [picked] увеличить число камней в ней в
   *[number] умножить число на
  } { $times }
rules-divide-down = { $pile ->
    [only] уменьшить число камней в куче в
    [picked] уменьшить число камней в ней в
   *[number] разделить число на
  } { $times } (с округлением вниз)
rules-divide-up = { $pile ->
    [only] уменьшить число камней в куче в
    [picked] уменьшить число камней в ней в
   *[number] разделить число на
  } { $times } (с округлением вверх)
rules-divide-exactly = { $pile ->
    [only] уменьшить число камней в куче в
    [picked] уменьшить число камней в ней в
   *[number] разделить число на
  } { $times } (если оно делится нацело)
rules-become = { $pile ->
    [only] заменить число камней в куче на
    [picked] заменить число камней в ней на
   *[number] заменить число на
  } { $value }
rules-pass = пропустить ход
rules-on-pile = выбрать { $numbers ->
    [yes] число
   *[no] кучу
  } { $pile } и { $deed }
rules-on-any-pile = выбрать { $numbers ->
    [yes] любое из чисел
   *[no] любую кучу
  } и { $deed }
rules-named-move = «{ $name }»: { $deed }
rules-long-move = { $chooses ->
    [yes] задать { $choices }, а затем { $effects }
   *[no] { $effects }
  }
rules-chosen = число { $name } из { $values }
rules-score = получить { $points } { $points ->
    [one] очко
    [few] очка
   *[many] очков
  }
rules-split = заменить кучу кучами { $piles }
rules-the-pile = кучу
rules-set-place = заменить { $place } на { $value }
rules-add-to-place = { $items ->
    [yes] добавить { $value } в { $place }
   *[no] увеличить { $place } на { $value }
  }
rules-take-from-place = { $items ->
    [yes] убрать { $value } из { $place }
   *[no] уменьшить { $place } на { $value }
  }
rules-multiply-place = увеличить { $place } в { $value } { $value ->
    [few] раза
   *[other] раз
  }
rules-with-provisos = { $deed } ({ $provisos })
rules-only-if = только если { $condition }
rules-once = { $counted ->
    [amount] каждое число — один раз
    [choice] каждый вариант — один раз
   *[move] один раз
  } { $each ->
    [yes] для каждого игрока
   *[no] за игру
  }
rules-at-most = { $counted ->
    [amount] каждое число — не более
    [choice] каждый вариант — не более
   *[move] не более
  } { $times } { $times ->
    [one] раза
   *[other] раз
  } { $each ->
    [yes] для каждого игрока
   *[no] за игру
  }
rules-jumps = Если после хода в куче оказывается одно из этих чисел, оно сразу заменяется: { $jumps }.
rules-jump = { $from } — на { $to }
rules-negatives = Числа могут быть и отрицательными.
rules-require = После каждого хода должно выполняться условие { $condition }.
rules-never-repeat-opponent = Нельзя повторять ход, который только что сделал соперник.
rules-never-repeat-own = Нельзя повторять свой предыдущий ход.

## The end

rules-win-if = Игрок, после хода которого выполняется условие { $condition }, выигрывает.
rules-named-winner = Как только выполняется условие { $condition }, выигрывает { $winner }, чей бы ход ни был последним.
rules-lose-if = Игрок, после хода которого выполняется условие { $condition }, проигрывает.
rules-draw-if = Если после хода выполняется условие { $condition }, объявляется ничья.
rules-target-wins = Выигрывает тот, после чьего хода { $targets }.
rules-target-loses = Проигрывает тот, после чьего хода { $targets }.
rules-target-scores = Игра заканчивается, когда { $targets }; выигрывает тот, у кого больше очков.
rules-total-reaches = { $alone ->
    [yes] в куче
   *[no] во всех кучах вместе
  } окажется { $sign ->
    [equal] ровно { $value } { $value ->
        [one] камень
        [few] камня
       *[many] камней
      }
    [unequal] любое число камней, кроме { $value }
   *[other] { $sign ->
        [less] менее
        [greater] более
        [at-most] не более
       *[at-least] не менее
      } { $value } { $value ->
        [one] камня
       *[other] камней
      }
  }
rules-the-total = { $alone ->
    [yes] числа
   *[no] суммы
  }
rules-watched-reaches = значение { $watched } станет { $sign ->
    [equal] равно
    [unequal] не равно
    [less] меньше
    [greater] больше
    [at-most] не больше
   *[at-least] не меньше
  } { $value }
rules-no-jumping = Перескакивать через { $targets } нельзя.
rules-last-move-wins = Проигрывает тот, кто не может сделать ход.
rules-last-move-loses = Когда ходов не остаётся, проигрывает тот, кто ходил последним.
rules-highest-score-wins = Когда ходов не остаётся, выигрывает тот, у кого больше очков.
rules-stuck-loses = Тот, кто не может сделать ход, проигрывает.
rules-stuck-wins = Тот, кто не может сделать ход, выигрывает.
rules-stuck-scores = Игра заканчивается и тогда, когда ходов не остаётся.
