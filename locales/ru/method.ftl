### The solving methods, and what they cannot do.

method-names =
    .retrograde = ретроанализ
    .horizon = перебор на несколько ходов
    .score = подсчёт очков
    .grundy = числа Гранди
    .period = период
    .sweep = проход по таблице
    .bands = полосы
    .splitting-period = период игры с делением куч
    .automaton = автомат
    .closure = замыкание
    .pruning = перебор с отсечениями
    .dense-retrograde = ретроанализ по таблице

# The moves that bring a position round again.
method-round = { $whole ->
    [yes] из позиции { $from } { $steps }
   *[no] из позиции { $from } { $steps } и так далее до её повторения
  }
method-round-step = ход { $label } ведёт в { $position }
method-round-then = { $earlier }, затем { $later }

method-scoring-cycle = В игре на очки позиция не должна повторяться, а здесь это возможно: { $round }.
method-scoring-cycle-help = Пусть каждый ход что-нибудь расходует: тогда партия обязательно закончится.
method-no-grundy-ending = У этой игры нет чисел Гранди: последний ход не всегда выигрывает.
method-no-grundy-partisan = У этой игры нет чисел Гранди: ходы у игроков разные.
method-no-grundy-loopy = У этой игры нет чисел Гранди: партия может длиться бесконечно ({ $round }).
method-no-grundy-help = Спросите лучше, кто выигрывает: `победитель`.
