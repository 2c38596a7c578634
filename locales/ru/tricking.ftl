### What can be wrong with a trick's file.

tricking-no-pick = В этом фокусе нет строки `задумать`, поэтому задумывать нечего.
tricking-no-pick-help = Добавьте `задумать n в 1..30` или, для любого целого числа, `задумать n`.
tricking-too-many-picks = В фокусе можно задумать не больше { $most } чисел.
tricking-too-many-picks-help = Уберите лишние.
tricking-nothing-to-pick = Здесь нет ни одного числа, которое можно задумать.
tricking-nothing-to-pick-help = Диапазон пишется по возрастанию, например `1..10`.
tricking-no-pick-allowed = Этому условию не удовлетворяет ни одно из чисел, которые можно задумать.
tricking-no-pick-allowed-help = Измените условие или диапазон.
tricking-no-pick-found = Этому условию не удовлетворяет ни одно из проверенных небольших чисел.
tricking-no-pick-found-help = Задайте для каждого задуманного числа короткий диапазон с нужными числами.
tricking-called-result = В фокусе `{ $text }` — это то, что получается после шагов.
tricking-called-result-help = Выберите другое имя.
tricking-named-twice = Имя `{ $text }` объявлено дважды.
tricking-named-twice-help = Замените одно из имён.
tricking-not-one-start = Фокус начинается с одного числа, и своего имени у этого числа нет.
tricking-not-one-start-help = Напишите `начало n`, а другое задуманное число добавьте шагом, например `+m`.
tricking-not-one-amount = В шаге должно быть ровно одно число.
tricking-not-one-amount-help = Укажите одно, например `+3`. Чтобы его выбрал зритель, добавьте `задумать k в 1..3` и напишите `+k`.
tricking-guarded-step = У шага не может быть условия `если`: каждый шаг выполняется всегда.
tricking-guarded-step-help = Чтобы выбрать один из двух, напишите `до если чётное(результат) то результат / 2 иначе результат + 1`.
tricking-repeated-two-ways = Шаг повторяют либо заданное число раз, либо до выполнения условия.
tricking-repeated-two-ways-help = Вместо `{ $text }` напишите только `3 раза` или только `пока не станет результат < 10`.
tricking-repeated-list = Шаг, который даёт список, повторять нельзя.
tricking-repeated-list-help = Повторяйте шаг, который из числа делает число, например `до сумма(цифры(результат))`.
tricking-arithmetic-on-list = Здесь результат — список, поэтому шаг `{ $text }` к нему применить нельзя.
tricking-arithmetic-on-list-help = Сначала сделайте из него число, например шагом `до сумма(результат)`.
tricking-too-many-list-steps = Список могут давать не больше { $most } шагов подряд.
tricking-too-many-list-steps-help = Объедините несколько шагов в один.
tricking-from-in-claim = Слово `из` относится к кучам в игре.
tricking-from-in-claim-help = Чтобы утверждение касалось только некоторых чисел, напишите `где n > 5`.
tricking-nothing-kept = Условию `где` не удовлетворяет ни одно задуманное число, поэтому утверждение ни о чём не говорит.
tricking-nothing-kept-help = Измените условие или диапазон.
tricking-not-a-pick = `{ $text }` — не задуманное число.
tricking-not-a-pick-help = Укажите, что можно узнать по результату, например `ожидается раскрывает { $picks }`.
tricking-steps-with-cards = В фокусе с карточками или списками не бывает строк `начало` и `шаги`.
tricking-steps-with-cards-help = Его результат — это списки, в которых есть задуманное число. Оставьте либо списки, либо шаги.
tricking-cards-with-lists = В фокусе могут быть либо `карточки`, либо свои списки, но не то и другое сразу.
tricking-cards-with-lists-help = Оставьте `карточки`, и списки будут составлены сами, или задайте каждый строкой `список`.
tricking-second-pick-with-cards = В фокусе с карточками или списками задумывают только одно число.
tricking-second-pick-with-cards-help = Уберите `{ $text }`.
tricking-condition-with-cards = В фокусе с карточками или списками у задуманного числа не может быть условия `где`.
tricking-condition-with-cards-help = Задайте его значения списком, например `задумать n в [k для k в 1..30 если нечётное(k)]`.
tricking-endless-cards = В списках не поместятся все целые числа.
tricking-endless-cards-help = Задайте диапазон: `{ $text } в 1..30`.
tricking-too-many-lists = В фокусе может быть не больше { $most } списков.
tricking-too-many-lists-help = Меньше всего списков нужно, когда ключи удваиваются: 1, 2, 4, 8 и так далее.
tricking-too-many-numbers = По спискам можно различить не больше { $most } чисел.
tricking-too-many-numbers-help = Задайте диапазон покороче.
tricking-no-keys = Здесь нет ни одного ключа.
tricking-no-keys-help = Укажите по ключу для каждого списка, например `карточки 1, 2, 4, 8`.
tricking-key-not-above-0 = Число { $key } не может быть ключом.
tricking-key-not-above-0-help = Ключи — натуральные числа, например `карточки 1, 2, 4, 8`.
tricking-outside-the-pick = В этом списке есть число { $number }, а `{ $pick }` не может быть ему равно.
tricking-outside-the-pick-help = Уберите { $number } из списка или расширьте диапазон.
tricking-also-declared = объявлено и здесь
tricking-lists-are-here = списки заданы здесь

tricking-cannot-make = { $others ->
    [0] Из этих ключей нельзя составить число { $first }.
    [one] Из этих ключей нельзя составить число { $first } и ещё { $others } число из диапазона.
    [few] Из этих ключей нельзя составить число { $first } и ещё { $others } числа из диапазона.
   *[many] Из этих ключей нельзя составить число { $first } и ещё { $others } чисел из диапазона.
  }
tricking-keys-below-0 = Сумма ключей не бывает меньше 0. Начните диапазон с 0 или 1.
tricking-keys-that-double = Возьмите ключи, которые удваиваются (1, 2, 4, 8 и так далее), или сократите диапазон.
tricking-add-keys = Добавьте ключи { $keys }.
tricking-add-key = Добавьте ключ { $key }.
tricking-add-key-between = Добавьте ещё один ключ: подойдёт любой от { $low } до { $high }.
tricking-add-key-among = Добавьте ещё один ключ: подойдёт любое из чисел { $keys }.

tricking-can-fail-help = Измените шаги, чтобы деление выполнялось нацело, или округляйте: `вниз` или `вверх`.
tricking-not-a-value-each = В записи `{ $typed }` не для каждого задуманного числа указано одно целое значение.
tricking-for-example = Напишите, например, `{ $picks }`.
tricking-not-its-value = В этом фокусе `{ $pick }` не может быть равно { $value }.
tricking-not-its-value-help = Выберите одно из допустимых значений, например { $value }.
tricking-not-allowed = Значения `{ $picks }` не удовлетворяют условиям этого фокуса.
tricking-no-formula = Единой формулы для всех задуманных чисел здесь нет.
tricking-no-formula-help = Введите `explain`, чтобы увидеть таблицу, или запишите условие, например `результат = 4`.
tricking-flags-of-games = Параметры `--at` и `--after` относятся к играм и на фокус не влияют.
tricking-flags-of-games-help = Чтобы проследить за одним числом, укажите его после `explain` и имени фокуса.
