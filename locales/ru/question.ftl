### The questions of a quiz or a worksheet.

## How a game stands.

question-member = Пусть { $member }.
question-other-start = На этот раз игра начинается с позиции <strong>{ $shown }</strong>.
question-history = Уже сделаны ходы: { $moves }.
question-last-move = { $other } делает ход <code>{ $made }</code>.
question-now = Теперь в игре позиция <strong>{ $shown }</strong>, ходит { $mover }.
question-scores = Пока у { $first-genitive } { $points } { $points ->
    [one] очко
    [few] очка
   *[many] очков
  }, у { $second-genitive } — { $others }.

## About a game.

question-winner = Кто выигрывает при правильной игре: { $first } или { $second }?{ $may_draw ->
    [yes] { " " }Или будет ничья?
   *[no] { "" }
  }
question-move-if-any = Если у { $mover-genitive } есть выигрышный ход, то какой?
question-opening = С какого хода нужно начать { $mover-dative }, чтобы выиграть?
question-reply = Каким ходом нужно ответить { $mover-dative }, чтобы выиграть?
question-after-mistake = Это ошибка { $other-genitive }. Какой ход теперь приносит победу { $mover-dative }?
question-length = Сколько ещё ходов сделают оба игрока вместе, если победитель спешит, а проигрывающий затягивает игру?
question-margin = При правильной игре выигрывает { $winner }. С каким перевесом в очках?
question-landmarks = Перечислите ключевые позиции: все числа, которые могут встретиться в партии и проигрышны для того, чей ход.

## An `ask` line. `$which` tells what a condition speaks of: `one` value, `many` values, or `games`.

question-label = { $is_number ->
    [yes] <strong>Задание { $label }.</strong>
   *[no] <strong>{ $label }:</strong>
  }
question-from = Пусть в начале игры в кучах { $piles }.
question-truth = Верно ли, что { $value }?
question-find = Найдите { $wanted }.
question-find-where = Найдите { $wanted }, { $which ->
    [games] в которых
    [many] при которых
   *[one] при котором
  } { $condition }.
question-unlucky = Известно, что { $winner } выигрывает своим первым ходом после неудачного первого хода { $loser-genitive }. Найдите { $wanted }, { $which ->
    [games] в которых
    [many] при которых
   *[one] при котором
  } это возможно.

question-all = { $found ->
    [1] значение { $value }
    [2] два значения { $value }
   *[other] все значения { $value } (их { $found })
  }
question-smallest = { $found ->
    [1] наименьшее значение { $value }
    [2] два наименьших значения { $value }
    [few] { $found } наименьших значения { $value }
    [one] наименьшие значения { $value } (их нужно { $found })
   *[many] { $found } наименьших значений { $value }
  }
question-largest = { $found ->
    [1] наибольшее значение { $value }
    [2] два наибольших значения { $value }
    [few] { $found } наибольших значения { $value }
    [one] наибольшие значения { $value } (их нужно { $found })
   *[many] { $found } наибольших значений { $value }
  }
question-both-ends = наименьшее и наибольшее значения { $value }
question-sum = сумму { $is_the_name ->
    [yes] всех значений { $value }
   *[no] значений { $value } по всем играм
  }
question-product = произведение { $is_the_name ->
    [yes] всех значений { $value }
   *[no] значений { $value } по всем играм
  }
question-count = количество значений { $value }
question-games = количество игр

question-and = { $first }, и при этом { $second }
question-either = верно одно из условий: { $either }
question-or = { $first }; или { $second }
question-holds = выполнено условие { $condition }
question-wins = у { $winner-genitive } есть выигрышная стратегия
question-first-wins-at-once = { $winner } может выиграть за один ход
question-second-wins-at-once = { $loser } не может выиграть за один ход, но при любом ходе { $loser-genitive } { $winner } выигрывает своим первым ходом
question-wins-within = { $winner } выигрывает не позже своего { $moves }-го хода при любой игре { $loser-genitive }
question-first-wins-in-two = { $winner } не может выиграть за один ход, но выигрывает своим вторым ходом при любой игре { $loser-genitive }
question-second-wins-in-two = { $winner } выигрывает своим первым или вторым ходом при любой игре { $loser-genitive }, но не может гарантированно выиграть первым ходом
question-wins-in = { $winner } выигрывает самое позднее своим { $nth } ходом при любой игре { $loser-genitive }, но не может гарантированно выиграть раньше
question-could-win = { $winner } может выиграть своим { $nth } ходом при неудачной игре { $loser-genitive }
question-cannot-win = { $winner } не может гарантированно выиграть { $moves ->
    [1] за один ход
    [one] за { $moves } ход
    [few] за { $moves } хода
   *[many] за { $moves } ходов
  }
question-nth = { $moves ->
    [1] первым
    [2] вторым
    [3] третьим
    [4] четвёртым
    [5] пятым
   *[other] { $moves }-м
  }

## About a puzzle or a trick.

question-make = Получите <strong>{ $target }</strong>.
question-meanings = (Здесь { $meanings }.)
question-means-power = 2^3 — это 8
question-means-join = данные числа можно записывать подряд, например 12
question-means-decimal = можно ставить десятичную точку, например .5
question-means-recurring = периодическая дробь .(3) равна 1/3
question-means-negate = перед числом можно ставить минус
question-means-sqrt = √ — квадратный корень
question-means-factorial = факториал 3! равен 3 × 2 × 1
question-means-double-factorial = двойной факториал 6!! равен 6 × 4 × 2
question-means-percent = 4% — это 4/100
question-lists = Скажите, в каких из этих списков оно есть:
question-result = Пусть { $picked }. Что получится?
question-on-lists = { $many ->
    [0] Числа нет ни в одном списке. Какое это число?
    [1] Число есть только в списке { $lists }. Какое это число?
   *[other] Число есть только в списках { $lists }. Какое это число?
  }
question-picks = Получилось { $result }. { $picks ->
    [1] Чему равно { $names }?
   *[other] Чему равны { $names }? Назовите их в этом порядке.
  }
