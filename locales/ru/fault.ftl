### A rule that fails while it is worked out.

# `$place` in the messages below is one of these.
fault-anywhere = { "" }
fault-at-position = { " " }в позиции { $position }
fault-at-position-of-member = { " " }в позиции { $position } при { $member }
fault-for-picks = { " " }при { $picks }
fault-for-picks-of-member = { " " }при { $picks } и { $member }
fault-of-member = { " " }при { $member }

fault-member-label = при { $member }

fault-overflow = Это число становится слишком большим{ $place }.
fault-overflow-help = Числа не могут быть больше { $most }. Если игра должна закончиться раньше, задайте строку `цель`.
fault-division-by-zero = Здесь получается деление на ноль{ $place }.
fault-division-by-zero-help = Добавьте условие `если`, которое исключает этот случай.
fault-remainder = Деление { $dividend } / { $divisor } даёт остаток{ $place }.
fault-remainder-help = Напишите `div`, чтобы округлять вниз, или добавьте условие `если`, которое разрешает только деление нацело.
fault-negative-power = Показатель степени { $power } меньше нуля{ $place }.
fault-negative-power-help = Все числа целые, поэтому показатель степени не может быть отрицательным.
fault-negative-root = Из числа { $number } нельзя извлечь квадратный корень{ $place }.
fault-negative-root-help = Для `isqrt` нужно неотрицательное число.
fault-no-such-place = В списке длины { $size } нет элемента с номером { $index }{ $place }.
fault-no-such-place-help = Элементы нумеруются с 1. Этот случай можно исключить условием `если` с `size(…)`.
fault-no-items = Наименьший или наибольший элемент ищется в пустом списке{ $place }.
fault-no-items-help = Исключите этот случай условием `если size(…) > 0`.
fault-not-a-digit = Вместо цифры получается число { $item }{ $place }.
fault-not-a-digit-help = Для `number` нужен список цифр от 0 до 9.
fault-too-many-items = Этот список становится слишком длинным{ $place }.
fault-too-many-items-help = Длина списка не может быть больше { $most }. Возьмите список короче.
fault-not-one-pile = Непонятно, какую кучу означает слово `куча`{ $place }: число куч равно { $piles }.
fault-not-one-pile-help = Напишите `total`, `max(piles)` или `piles[1]` либо дайте кучам имена: `начало a = 7, b = 5`.
fault-place-set-twice = Этот ход дважды меняет одно и то же значение{ $place }.
fault-place-set-twice-help = Все действия хода выполняются одновременно. Объедините их или добавьте условие `если`, при котором они меняют разные значения.
fault-named-piles = Число куч с именами равно { $named }, а здесь получается { $given }{ $place }.
fault-named-piles-help = Укажите по одному значению для каждой кучи или оставьте кучи без имён.
fault-never-ends = { $target ->
    [yes] Эта игра никогда не закончится{ $place }: никакие ходы не ведут к цели, а сделать ход можно всегда.
   *[no] Эта игра никогда не закончится{ $place }: ни одно правило её не завершает, а сделать ход можно всегда.
  }
fault-never-ends-help = { $target ->
    [yes] Проверьте знак в строке `цель` и то, что ходы ведут от начальной позиции к цели.
   *[no] Укажите, когда игра окончена, например строкой `цель ≥ 100`.
  }
