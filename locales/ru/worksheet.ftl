### `worksheet`: the sheets, their key, and what can keep them from being made.

worksheet-ready = { $variants ->
    [1] Лист с заданиями готов: откройте его
    [one] Готов { $variants } вариант: откройте файл
    [few] Готовы { $variants } варианта: откройте файл
   *[many] Готово { $variants } вариантов: откройте файл
  } в браузере и распечатайте.
worksheet-titles =
    .race = Гонка
    .exam = Задания 19–21
    .nim = Ним
    .puzzles = Числовые головоломки
    .other = Самостоятельная работа
worksheet-variant = { $heading }. Вариант { $number }
worksheet-name = Фамилия, имя
worksheet-date = Дата
worksheet-answers-sheet = Ответы

## A table to fill in.

worksheet-fill-in = <strong>Заполните таблицу.</strong>
worksheet-backwards = Рассуждайте с конца.
worksheet-write-leads = Запишите, с каким перевесом при правильной игре закончит тот, чей ход.
worksheet-write-layers = Пишите В1, если можно выиграть одним ходом; П1, если любой ход ведёт в В1; В2, если есть ход в П1, и так далее, сколько потребуется.
worksheet-write-with-draws = Пишите В, если выигрышная стратегия есть у того, чей ход; П, если она есть у соперника; Н, если её нет ни у кого.
worksheet-write-letters = Пишите В, если выигрышная стратегия есть у того, чей ход, и П, если она есть у соперника.
worksheet-write-moves = Под каждой буквой В запишите выигрышный ход.
worksheet-grid = Слева указана { $side }, сверху — { $top }.
worksheet-pile = куча { $number }

## Puzzles and tricks.

worksheet-make = Получите каждое из чисел ниже.
worksheet-make-some-impossible = Получите каждое из чисел ниже. Осторожно: получить можно не все.
worksheet-make-some-unknown = Получите каждое из чисел ниже. Осторожно: для некоторых способ неизвестен.
worksheet-cards = { $heading }: карточки для вырезания
worksheet-card-too-long = <faint>Чисел в списке слишком много для карточки: { $numbers }.</faint>

## The key.

worksheet-key = Ответы. { $heading }
worksheet-whole-key = Ответы ко всем вариантам. { $heading }
worksheet-made = { $target } = { $expression }
worksheet-impossible = { $target } получить нельзя
worksheet-not-found = { $target }: способ не найден
worksheet-the-table = Таблица
worksheet-why = Объяснение
worksheet-strategy = { $is_single ->
    [yes] Выигрышная стратегия
   *[no] Выигрышная стратегия при { $member }
  }
worksheet-how-it-works = Секрет фокуса
worksheet-seed = <terminal><faint>Чтобы снова получить те же задания, добавьте <code>--seed { $seed }</code>.</faint></terminal>

## Mistakes.

worksheet-no-subject = Не указано, по какой игре составлять задания.
    .help = Назовите файл или пример, скажем `race21`<terminal>, или добавьте `--topic exam`</terminal>.
worksheet-too-few = Вариантов с разными ответами удалось составить только { $different } из { $all }{ $is_short ->
    [yes] , поэтому остальных нет.
   *[no] .
  }
    .help = Уменьшите число вариантов или разрешите числам различаться сильнее<terminal>: дайте числу имя (`пусть N = 77`) и добавьте `--vary N=60..120`</terminal>.
worksheet-no-variant = Ни при каком из этих чисел нет ответов сразу на все вопросы.
    .help = Возьмите числа поближе к тем, что записаны в файле.
worksheet-no-such-let = В этом файле нет строки `пусть { $name }`, поэтому менять нечего.
worksheet-lets-help = Менять можно эти имена: { $names }.
worksheet-no-lets-help = Дайте числу имя, например `пусть N = 77` и `цель ≥ N`. Если имя не указано, меняются цель и заданные кучи.
worksheet-wanted-vary = Напишите имя и диапазон от меньшего числа к большему, например N=60..120.
