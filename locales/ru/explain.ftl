### Why a game is won.

## Headings

explain-backwards = Анализ с конца
explain-backwards-from = Анализ с конца (начало: { $from })
explain-rule = Правило
explain-columns = Двоичные разряды
explain-how-to-win = Как выиграть
explain-how-to-draw = Как удержать ничью
explain-who-wins = Кто выигрывает

## One position

explain-letter = { $outcome ->
    [win] В
    [loss] П
   *[draw] Н
  }
explain-after = После { $moves }:
explain-wins = { $winner } выигрывает
explain-wins-in = { $winner } выигрывает { $moves ->
    [1] своим первым ходом
    [2] своим вторым ходом
    [3] своим третьим ходом
    [one] за { $moves } ход
    [few] за { $moves } хода
   *[many] за { $moves } ходов
  }
explain-wins-by-opening = <strong>{ $result }</strong>, если начнёт с хода { $made }.
explain-wins-whatever = <strong>{ $result }</strong> при любой игре { $loser-genitive }.
explain-drawn = <strong>Ничья</strong>: выигрышной стратегии нет ни у одного из игроков.
explain-over = игра уже окончена{ $stuck ->
    [yes] , так как ходов нет
   *[no] { "" }
  }: <strong>победитель — { $winner }</strong>
explain-over-drawn = игра уже окончена: <strong>ничья</strong>
explain-start-over = Ходов не будет. В начальной позиции { $position } { $over }.
explain-at-over = В позиции { $position } { $over }.
explain-at-scores = В позиции { $position } ходит { $mover }. { $result }
explain-at-drawn = <strong>{ $position } — ничейная позиция</strong> ({ $label }). Ходит { $mover }, и выигрышной
    стратегии нет ни у одного из игроков.
explain-at-decided = <strong>{ $position } — { $is_won ->
    [yes] выигрышная
   *[no] проигрышная
  } позиция</strong> ({ $label }). Ходит { $mover }, { $is_won ->
    [yes] и
   *[no] но
  } { $result }.
explain-plays = { $is_second ->
    [yes] Выиграть одним ходом нельзя.{ " " }
   *[no] { "" }
  }{ $mover } делает ход { $made } и получает позицию { $position }. { $then }
explain-plays-and-wins = { $mover } делает ход { $made }, получает позицию { $position } и выигрывает{ $stuck ->
    [yes] : у { $other-genitive } в ней нет хода.
   *[no] .
  }
explain-could-also-win = { $mover } может выиграть и иначе: { $moves }.
explain-other-moves = другие ходы
explain-every-move-loses = После любого хода { $loser-genitive } у { $winner-genitive } выигрышная позиция.
explain-only-one-move = { $loser } может получить только одну позицию:
explain-every-move-loses-at-once = Любой ход { $loser-genitive } сразу проигрывает:
explain-every-move-has-an-answer = На любой ход { $loser-genitive } у { $winner-genitive } есть ответ:
explain-has-won = <faint>победа</faint>
explain-answer-wins = { $made }, <strong>победа</strong>{ $stuck ->
    [yes] { " " }(ходов больше нет)
   *[no] { "" }
  }
explain-losing-again = После каждого ответа { $loser } снова оказывается в проигрышной позиции (П), ближе к концу.
explain-need-not-lose = Ни один ход не оставляет { $other-dative } проигрышной позиции, но и { $mover } может не
    проигрывать:
explain-move-draws = { $ends ->
    [yes] заканчивает партию ничьей
   *[no] сохраняет ничью
  }
explain-move-loses-at-once = сразу проигрывает
explain-move-loses = проигрывает: { $result }
explain-no-other-move-wins = <faint>Есть и другие ходы, но ни один из них не выигрывает.</faint>

## The whole game

explain-dead-ends = { $only ->
    [yes] <strong>Цель недостижима</strong>, поэтому всё решает то, у кого не окажется хода.
   *[no] <strong>Партия может закончиться и тем, что не окажется хода.</strong>
  } В позиции { $positions } ходов нет, и тот, чья очередь ходить, { $lost ->
    [yes] проигрывает. Значит, ход в такую позицию сразу выигрывает.
   *[no] выигрывает. Значит, ход в такую позицию сразу проигрывает.
  }
explain-fixed-length = <strong>От выбора ходов ничего не зависит.</strong> Как бы ни играли соперники, партия
    длится ровно { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
  }, и выигрывает { $winner }.
explain-fixed-parity = <strong>От выбора ходов ничего не зависит.</strong> Как бы ни играли соперники, в партии
    { $odd ->
    [yes] нечётное
   *[no] чётное
  } число ходов, и выигрывает { $winner }.
explain-only-end = Она всегда заканчивается позицией { $position }.
explain-board-of-multiples = <strong>Доска заполняется числами, кратными { $divisor }</strong> — наибольшему общему
    делителю чисел { $given }. В конце любой партии выписаны все такие числа до наибольшего из данных (их
    { $all }): { $listed }.
explain-board = Число, которое можно выписать, остаётся доступным, пока его не выпишут, поэтому любая партия
    заканчивается одними и теми же числами (их { $all }): { $listed }.
explain-board-count = Значит, исход решает их количество. В начале выписано { $given }, каждый ход добавляет одно, и
    остаётся выписать { $moves } — { $odd ->
    [yes] нечётное
   *[no] чётное
  } число: последний ход делает тот, кто ходит { $odd ->
    [yes] первым.
   *[no] вторым.
  }

## Layers

explain-no-layers = Выигрышной стратегии нет ни в одной позиции, поэтому анализ с конца начать не с чего.
explain-layers = Позиция выигрышная (В), если какой-то ход сразу выигрывает или ведёт в проигрышную позицию. Она
    проигрышная (П), если любой ход сразу проигрывает или ведёт в выигрышную. Начнём с конца и пойдём назад шаг
    за шагом:
explain-first-layers = Из позиции { $won } можно выиграть одним ходом. Из позиции { $lost } нельзя, и после
    любого хода это сможет сделать соперник.
explain-first-layer-lost = В позиции { $lost } любой ход сразу проигрывает.
explain-whoever-leaves = Значит, кто оставит сопернику { $lost }, тот выигрывает.
explain-next-layer = Это можно сделать из позиции { $won }. Продолжим так же:
explain-column-mover = тот, кто ходит,
explain-column-at = { $can ->
    [yes] может быть в позициях
   *[no] в позициях
  }
explain-layer = { $outcome ->
    [win] выигрывает за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
      }
    [loss] проигрывает за { $moves } { $moves ->
        [one] ход
        [few] хода
       *[many] ходов
      }
   *[draw] сводит вничью
  }
explain-so-many-positions = { $all } { $all ->
    [one] позиция
    [few] позиции
   *[many] позиций
  }
explain-some-positions = { $some } (всего { $all })
explain-only-endgame = Игра слишком велика, чтобы перечислить всё: это лишь некоторые позиции из конца партии при
    правильной игре.
explain-rest-are-draws = Все остальные позиции ничейные (Н): в них выигрышной стратегии нет ни у одного из игроков.
explain-mixed-totals = Одно число может попасть в несколько строк, потому что важно и то, какие ходы уже сделаны.
    При { $totals } ходящий после одних ходов проигрывает, а после других — нет.
explain-always-lost-totals = При { $totals } он проигрывает всегда.

## The rule

explain-landmarks = Ключевые позиции: <strong>{ $landmarks }</strong>. Кто получил такую позицию своим ходом, тот
    выигрывает при любой игре соперника.
explain-always = Пока игра не окончена, { $lost ->
    [yes] все позиции проигрышные.
   *[no] проигрышных позиций нет.
  }
explain-claim-loses = Позиция проигрышная
explain-claim-drawn = Позиция ничейная
explain-claim-wins = { $winner } выигрывает
explain-exactly-when = { $claim } тогда и только тогда, когда <strong>{ $condition }</strong>.
explain-exactly-when-rows = { $claim } тогда и только тогда, когда { $subject } подходит под одну из строк:
explain-anywhere = любое
explain-and-period = <strong>и { $period }</strong>
explain-cut-between = (между { $target }/{ $low } и { $target }/{ $high })
explain-cut-from = (от { $target }/{ $low })
explain-cut-below = (меньше { $target }/{ $high })
explain-cuts = Закономерность меняется на этих долях числа { $target }: за каждой из них умножение приводит уже в
    другой промежуток.
explain-stops-below = Этот промежуток кончается чуть раньше { $target }/{ $divisor }: дальше исход решает умножение.
explain-distance = Иначе говоря, расстояние до { $target } делится на { $modulus }.
explain-misere-end = В конце правило меняется, потому что последний ход проигрывает: когда чисел больше 1 не
    осталось, проигрышна позиция с нечётным количеством единиц.
explain-pairs = Первые проигрышные пары: <strong>{ $pairs }</strong>.<br>Каждая начинается с наименьшего числа,
    которого нет в предыдущих, а разность каждый раз растёт на { $growth }.
explain-twins = Поэтому исход в позиции { $far } тот же, что и в позиции { $near }.
explain-no-rule = Короткое правило для проигрышных позиций не найдено.
explain-no-rule-long-period = Короткое правило не найдено: проигрышные позиции повторяются, но период слишком
    длинный, чтобы его выписать.
explain-no-rule-but-columns = Короткое правило не найдено, но исход любой позиции определяют двоичные разряды
    (см. ниже).
explain-no-rule-too-large = Короткое правило не найдено: для его поиска в игре слишком много позиций.

## Binary columns

explain-count-columns = Запишем каждое число как сумму чисел 1, 2, 4, 8 и так далее и посчитаем единицы в каждом
    разряде:
explain-move-balances = После хода { $made } { $is_ending ->
    [yes] остаётся нечётное количество единиц и нет чисел больше:
   *[no] в каждом разряде чётное число единиц:
  }
explain-worth-is-remainder = Число Гранди кучи — это остаток от деления её размера на { $modulus }.
explain-worths = Найдём число Гранди каждой кучи: выпишем числа Гранди после каждого хода и возьмём наименьшее из
    0, 1, 2…, которого в списке нет. Начнём с маленьких куч:
explain-worths-repeat = { $from ->
    [0] Числа
   *[other] Начиная с кучи размера { $from } числа
  } Гранди повторяются с периодом { $period }.
explain-row-pile = куча
explain-row-worth = число Гранди
explain-row-worth-of = число Гранди { $name }
explain-row-ones = единиц
explain-row-odd = нечёт.
explain-no-odd-column = нет
explain-pile-with-worth = { $pile }, число Гранди { $worth }
explain-column-parity = { $odd ->
    [yes] <bad>нечёт</bad>
   *[no] чёт
  }

## Replies

explain-the-winner = победитель
explain-opens-and-then = { $winner } делает ход { $made }, получает позицию { $position } и дальше { $habit }
explain-from-a-landmark = Начиная с ключевой позиции { $winner } { $habit }
explain-habit-sum = каждый раз <strong>дополняет ход соперника до { $sum }</strong>:
explain-habit-copy = <strong>повторяет каждый ход</strong> соперника.
explain-habit-answers = отвечает на каждый ход так:
explain-divides = Перед каждым ходом { $winner } делит число камней на { $modulus }:
explain-mirrors = { $winner } оставляет <strong>пары равных куч</strong> и дальше играет симметрично: повторяет
    ход соперника в парной куче.
explain-reaches = Каждым ходом { $winner } сразу выигрывает, если это возможно, а иначе получает позицию, которая
    подходит под правило.
explain-other-opening = Эта стратегия начинается с хода { $made } (получается { $position }), а не с хода
    { $best }. Выигрывают оба хода, но быстрее, чем после хода { $best }, выиграть нельзя.
explain-column-move = ход
explain-column-remainder = если остаток равен
explain-row-they = соперник { $takes ->
    [yes] берёт
   *[no] добавляет
  }
explain-row-you = вы { $takes ->
    [yes] берёте
   *[no] добавляете
  }
explain-strategy-line = То же строкой для файла, которую может проверить `check`:

## Games for points

explain-wins-by = <strong>{ $winner } выигрывает с перевесом в { $points } { $points ->
    [one] очко
    [few] очка
   *[many] очков
  }</strong>, со счётом { $more }:{ $fewer }.
explain-equal-scores = <strong>Ничья</strong>: при правильной игре счёт { $score }:{ $score }.
explain-best-line = Каждый выбирает ход с лучшим итоговым счётом, а не тот, что сразу даёт больше очков. При
    правильной игре партия идёт так:
explain-column-player = игрок
explain-column-points = очки
explain-column-leaves = остаётся
explain-column-in-the-end = итог
explain-column-cost = потеря
explain-the-end = конец
explain-final-lead = { $lead ->
    [0] ничья
   *[other] { $mover } { $wins ->
        [yes] выигрывает
       *[no] проигрывает
      } с разницей { $lead }
  }
explain-cost = { $cost ->
    [0] <good>лучший</good>
   *[other] хуже на { $cost }
  }
explain-worth-of-moves = Что даёт каждый ход { $mover-genitive }, если дальше оба играют правильно:
explain-no-better-move = <faint>Остальные ходы не лучше последнего из этих.</faint>

## Families

explain-family-over = Все игры этого семейства окончены ещё до первого хода.
explain-wins-every-game = <strong>{ $winner } выигрывает во всех { $all ->
    [yes] играх.
   *[no] рассмотренных играх.
  }</strong>
explain-wins-no-game = <strong>{ $loser } не выигрывает ни в одной { $all ->
    [yes] игре.
   *[no] из рассмотренных игр.
  }</strong>
explain-wins-the-others = В остальных играх выигрывает { $winner }.
explain-some-others-are-draws = Среди остальных игр есть ничейные.
explain-wins-listed-games = Короткое правило не найдено. { $winner } выигрывает при <strong>{ $members }</strong>.
explain-no-family-rule = <faint>Короткое правило о том, кто выигрывает в каждой игре семейства, не найдено.</faint>
explain-pick-one = <terminal>Чтобы получить разбор одной игры, добавьте <code>{ $flags }</code>.</terminal>

## Model answers

explain-answer = Ответ: <strong>{ $values }</strong>.
explain-matches = Условие выполняется { $wanted ->
    [alone] только при { $members }.
    [min] при { $members }, а требуется наименьшее значение.
    [max] при { $members }, а требуется наибольшее значение.
    [both] при { $members }, а требуются наименьшее и наибольшее значения.
    [sum] при { $members }, а требуется сумма.
    [product] при { $members }, а требуется произведение.
    [count] при { $members }, а требуется их количество.
   *[all] при { $members }.
  }
explain-no-match = Условие не выполняется ни в одной игре семейства.
explain-values = значения { $name }
explain-values-between = значения { $name } от { $low } до { $high }
explain-sort-values = Разобьём { $sorted } по тому, как скоро достигается выигрыш{ $with_key ->
    [yes] . Позиция относится к В1, если из неё можно выиграть одним ходом; к П1, если любой ход ведёт в В1; к
    В2, если она не из В1, но есть ход в П1, и так далее:
   *[no] :
  }
explain-column-best-play = при правильной игре
explain-layer-winner = { $winner } выигрывает { $moves }-м ходом
explain-member-starts = { $has_name ->
    [yes] При <strong>{ $member }</strong>
   *[no] Здесь
  } игра начинается с позиции { $position }
explain-member-over = { $start }, в которой { $over }.
explain-member-scores = { $start }. { $result }
explain-member-decided = { $start }, и { $result }.
explain-member-drawn = { $start } и заканчивается ничьей.
explain-as-above = При <strong>{ $member }</strong> игра идёт так, как показано выше.
explain-others-alike = Остальные подходящие игры разбираются так же.
explain-lucky-game = { $start }. Достаточно одной партии, пусть и с неудачными ходами:
explain-lucky-move = { $mover } делает ход { $made }{ $wins ->
    [yes] , получает позицию { $position } и выигрывает.
   *[no] { " " }и получает позицию { $position }.
  }
