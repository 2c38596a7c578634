### Puzzles: their rules, what the search found, claims, and mistakes in a file.

## Rules

puzzle-operations =
    .join = склейка
    .decimal = дробь
    .recurring = период
    .negate = минус
    .sqrt = корень
    .factorial = факториал
puzzle-sign = { $sign }
puzzle-rules-one = Используйте число <strong>{ $numbers }</strong> один раз. Разрешены действия: { $operations }.
puzzle-rules-all = Используйте числа <strong>{ $numbers }</strong>, каждое ровно один раз, { $in_order ->
    [yes] не меняя их порядка
   *[no] в любом порядке
  }. Разрешены действия: { $operations }.
puzzle-rules-some = Используйте одно или несколько из чисел <strong>{ $numbers }</strong>, каждое не больше одного раза, { $in_order ->
    [yes] не меняя их порядка
   *[no] в любом порядке
  }. Разрешены действия: { $operations }.
puzzle-rules-no-brackets = Скобки ставить нельзя.
puzzle-rules-whole-steps = Каждое действие должно давать { $least ->
    [0] целое неотрицательное число
   *[other] натуральное число
  }.
puzzle-rules-needs-operation = Нужно выполнить хотя бы одно действие.

## What the search found

puzzle-ways = Число <strong>{ $target }</strong> можно получить { $ways } { $ways ->
    [one] способом
   *[other] способами
  }:
puzzle-more-ways = Возможно, есть и другие способы. { $reasons }
puzzle-made-all = <strong>Получены все числа: { $all } из { $all }.</strong>
puzzle-made = <strong>Получено чисел: { $made } из { $all }.</strong>
puzzle-everything = { $made ->
    [0] <strong>Не получено ни одного целого неотрицательного числа.</strong>
    [1] <strong>Получено одно целое неотрицательное число.</strong>
   *[other] <strong>Получено целых неотрицательных чисел: { $made }.</strong> Их сумма равна { $sum }, а первое пропущенное число — { $gap }.
  }
puzzle-more-numbers = Возможно, есть и другие. { $reasons }
puzzle-no-more-numbers = { $has_roots ->
    [yes] Если все промежуточные результаты рациональны, других чисел не получить: перебраны все такие выражения.
   *[no] Других чисел не получить: перебраны все выражения.
  }
puzzle-impossible = { $has_roots ->
    [yes] <bad>Нельзя получить</bad>, если все промежуточные результаты рациональны: { $targets }. Перебраны все такие
        выражения, а способа с иррациональными корнями не нашлось.
   *[no] <bad>Нельзя получить</bad>: { $targets }. Перебраны все выражения.
  }
puzzle-not-found = <doubt>Способ не найден</doubt>, хотя он может существовать: { $targets }. { $reasons }
puzzle-nearest = { $is_proved ->
    [yes] Ближайшее число — <strong>{ $number }</strong> = <code>{ $expression }</code>, оно отличается на { $distance }.
   *[no] Ближайшее из найденных чисел — <strong>{ $number }</strong> = <code>{ $expression }</code>, оно отличается на { $distance }.
  }
puzzle-stopped = Перебор был остановлен раньше времени.
puzzle-narrowed = Выражений слишком много для полного перебора, поэтому рассмотрены только небольшие промежуточные результаты.
puzzle-too-big = Не рассмотрены значения, у которых числитель или знаменатель длиннее 63 двоичных разрядов (около 19 цифр).
puzzle-repeated-percent = Не рассмотрены проценты от процентов, например (4%)%.
puzzle-only-fractions = Полностью перебраны только выражения с рациональными промежуточными результатами: могут найтись другие, с иррациональными корнями.
puzzle-verbose = <faint>Значений в таблицах: { $values }. К ним вели обратные действия от каждого искомого числа. Время: { $seconds } с.</faint>
puzzle-changes = Помогло бы одно изменение правил:
puzzle-change = { $change }: { $target } = <code>{ $expression }</code>{ $more ->
    [0] .
   *[other] , а также { $others }.
  }
puzzle-change-allow = Если разрешить действие <code>{ $operation }</code>
puzzle-change-fractions = Без условия <code>целые шаги</code>
puzzle-change-brackets = Со скобками
puzzle-change-order = В любом порядке
puzzle-step-by-step = { $equation }, по действиям:
puzzle-explain-another = <terminal>Чтобы разобрать другое число или своё выражение, напишите его после <code>explain</code> и названия головоломки.</terminal>

## Families

puzzle-family-rules = Вот правила при { $member }; остальные устроены так же. { $rules }
puzzle-family-row = { $target } = <code>{ $expression }</code>
puzzle-family-made = <strong>Решено головоломок: { $made } из { $all }.</strong>
puzzle-of-member = Это относится к случаю { $member }.
puzzle-of-all = Верно для всех головоломок семейства; всего их { $members }.
puzzle-first-member = Это семейство головоломок, и взята первая из них: { $member }.
puzzle-first-member-help = <terminal>Другую можно выбрать так: `{ $settings }`.</terminal>
puzzle-no-members = В этом семействе нет ни одной головоломки.
puzzle-endless-family = У `{ $name }` нет последнего значения, а перебираются все головоломки семейства.
    .help = Укажите его, например: `перебрать { $name } от 1 до 10`.
puzzle-large-family = Семейство слишком велико: головоломок должно быть не больше { $members }, а искомых чисел во всех вместе — не больше { $targets }.
    .help = Возьмите диапазоны покороче или меньше искомых чисел.

## Claims

puzzle-summary-made = число { $target } получено
puzzle-summary-impossible = { $has_roots ->
    [yes] число { $target } нельзя получить с рациональными промежуточными результатами
   *[no] число { $target } получить нельзя
  }
puzzle-summary-not-found = способ получить { $target } не найден
puzzle-summary = { $is_sure ->
    [yes] можно получить чисел: { $made } из { $targets }
   *[no] можно получить чисел: не меньше { $made } из { $targets }
  }
puzzle-summary-all = { $is_sure ->
    [yes] можно получить целых чисел: { $made }
   *[no] можно получить целых чисел: не меньше { $made }
  }
puzzle-holds-of-fractions = Это доказано для выражений с рациональными промежуточными результатами. Способа с иррациональными корнями не нашлось, но они перебраны не все.
puzzle-claim-impossible = { $has_roots ->
    [yes] Ни одно выражение с рациональными промежуточными результатами не даёт { $targets }: перебраны все.
   *[no] Ни одно выражение не даёт { $targets }: перебраны все.
  }
puzzle-claim-made = { $target } = { $expression }.
puzzle-claim-others = Можно получить и { $targets }.
puzzle-claim-not-found = Способ получить { $targets } не найден, но он может существовать.
puzzle-and-more = { $first } и ещё { $more }

## Mistakes

puzzle-one-number = В этой головоломке только одно число: { $number }.
puzzle-one-number-help = Чтобы использовать его цифры по отдельности, напишите `{ $instead }`.
puzzle-dash-as-range = Запись `{ $typed }` понята как диапазон `{ $range }`, а не как вычитание.
puzzle-nothing-combines = Ни одно из разрешённых действий не соединяет два числа.
puzzle-nothing-combines-help = Строка `разрешить` заменяет обычные действия, поэтому перечислите и их: `+ - × ÷`.
puzzle-no-numbers = В головоломке не сказано, какие числа использовать.
puzzle-no-numbers-help = Добавьте строку, например `числа 4, 4, 4, 4`.
puzzle-empty-use = Здесь нет ни одного числа.
puzzle-no-targets = Здесь нет ни одного числа, которое нужно получить.
puzzle-range-help = Диапазон пишется по возрастанию, например `{ $range }`.
puzzle-negative = Числа головоломки не могут быть отрицательными, а здесь { $number }.
puzzle-negative-help = Уберите минус. Чтобы его можно было ставить перед числом, добавьте `минус` в строку `разрешить`.
puzzle-too-many-numbers = Чисел слишком много: их должно быть не больше { $most }.
puzzle-too-many-numbers-help = В головоломке может быть до { $most } чисел, а если все они идут `по порядку` — до { $in_order }.
puzzle-too-many-targets = Искомых чисел слишком много: их должно быть не больше { $most }.
puzzle-too-many-targets-help = Возьмите диапазон покороче.
puzzle-too-many-ways = В этой головоломке слишком много выражений, и `--all` не может перебрать их все.
puzzle-too-many-ways-help = Возьмите меньше чисел или меньше действий.
puzzle-flags-for-games = Параметры `--at` и `--after` относятся к играм и на головоломку не влияют.
puzzle-find-breaks = В числах и действиях не может быть знака `#` или перевода строки.
puzzle-find-breaks-help = Запишите их так: `find 4 4 4 4 --make 0..20 --allow "+ - корень"`.
