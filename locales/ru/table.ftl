### The table of winning and losing positions.

table-letter-win = В
table-letter-loss = П
table-letter-draw = Н
table-over = конец
table-nobody = никто
table-total = в куче
table-move = ход
table-position = позиция
table-to-move = ходит
table-start = начало
table-result = оценка
table-lead = перевес
table-grundy = число Гранди
table-winner = победитель
table-winning-moves = выигрышные ходы
table-best-moves = лучшие ходы
table-more-moves = { $moves }<faint> и ещё { $more }</faint>
table-position-after = { $recalls ->
    [yes] { $position } после { $moves }
   *[no] { $position }
  }

## Under the table

table-key = <faint>В — выигрышная позиция: выигрывает тот, кто ходит. П — проигрышная: выигрывает его соперник.</faint>
table-key-counted = <faint>В2 — выигрышная позиция: тот, кто ходит, выигрывает за 2 хода.
    П2 — проигрышная: за 2 хода выигрывает его соперник.</faint>
table-key-draw = <faint>Н — ничья: выигрышной стратегии нет ни у кого.</faint>
table-key-lead = Перевес показывает, на сколько очков больше соперника наберёт с этого места тот, кто ходит.
table-key-grundy = <faint>Число Гранди позиции — наименьшее целое неотрицательное число, которого нет среди чисел Гранди
    позиций, получаемых из неё за один ход. Позиция проигрышная тогда и только тогда, когда оно равно 0.</faint>
table-pile = куча { $place }
table-named-pile = куча { $name }
table-sides = <faint>По вертикали — { $down }, по горизонтали — { $across }.</faint>
table-dot-position = <faint>Точкой отмечены позиции, которые не возникают в игре.</faint>
table-dot-member = <faint>Точкой отмечены пары, которых нет в семействе.</faint>
table-part = Это часть таблицы.<terminal> Чтобы увидеть другую, измените <code>--window { $window }</code>.</terminal>
table-empty-window = В этой части таблицы ничего нет.
