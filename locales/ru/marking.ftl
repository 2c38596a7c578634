### Marking a pupil's expression.

marking-right = <good>Правила соблюдены.</good>
marking-undecided = <doubt>Проверить не удалось.</doubt> { $mistakes }
marking-wrong = <bad>Неверно.</bad> { $mistakes }
marking-by-algebra = Это установлено точно, по свойствам корней и степеней.
marking-by-intervals = Это установлено строгими оценками сверху и снизу (значащих цифр: { $digits }).

## Its value

marking-wrong-value = Выражение равно { $value }, а не { $target }.
marking-misses = Выражение равно { $value }, а не { $target }: разница — около { $miss }.
marking-not-a-target = Выражение равно { $value }, а это число получать не требуется.
marking-too-close = Выражение совпадает с { $target } более чем в 2000 знаков, но доказать равенство не удалось.
marking-divides-by-zero = В действии { $step } получается деление на ноль.
marking-zero-to-zero = Выражение { $step } не имеет смысла.
marking-root-of-negative = В действии { $step } корень чётной степени извлекается из отрицательного числа.
marking-irrational-power = Выражение { $step } не имеет смысла: отрицательное число нельзя возвести в иррациональную степень.
marking-no-factorial = Выражение { $step } не имеет смысла: факториал есть только у целых неотрицательных чисел.
marking-long-numeral = В выражении есть число длиннее { $digits } цифр: оно слишком велико для вычислений.
marking-too-big = Результат действия { $step } слишком велик для вычислений.
marking-step-too-close = Действие { $step } выполнить не удалось: оно зависит от того, равны ли два очень близких числа.

## Its numbers

marking-foreign = В выражении есть { $numeral }, а даны числа { $given }.
marking-unused = { $amount ->
    [1] Не использовано число { $unused }, а использовать нужно все.
   *[other] Не использованы числа { $unused }, а использовать нужно все.
  }
marking-overused = Число { $number } использовано { $used }, а дано оно только { $given }.
marking-times = { $times } { $times ->
    [few] раза
   *[other] раз
  }
marking-too-many = Чисел в выражении больше, чем дано: { $given }.
marking-out-of-order = Числа должны идти в заданном порядке: { $given }.
marking-joined = Число { $numeral } составлено из нескольких данных, а `склейка` здесь не разрешена.
marking-leading-zero = Число не может начинаться с нуля, как { $numeral }.
marking-zero-before-point = Нуля в записи { $numeral } среди данных чисел нет: напишите { $instead }.
marking-long-recurring = Периодическая дробь записывается одной цифрой, например .(4), а в { $numeral } цифр больше.

## Its operations

marking-no-negate = Перед числом стоит минус, а `минус` здесь не разрешён.
marking-no-decimal = В выражении есть десятичная дробь, а действие `дробь` здесь не разрешено.
marking-not-allowed = В выражении есть действие `{ $operation }`, а оно здесь не разрешено.
marking-brackets = В выражении есть скобки, а в этой головоломке они запрещены.
marking-misplaced-minus = Без скобок минус можно поставить только перед первым числом.
marking-misplaced = Без скобок действие `{ $operation }` применяется только к отдельному числу.
marking-not-whole = Действие { $step } даёт { $value }, а каждое действие должно давать { $least ->
    [0] целое неотрицательное число
   *[other] натуральное число
  }.
marking-no-operation = Число просто записано, а нужно хотя бы одно действие, которое его меняет.
