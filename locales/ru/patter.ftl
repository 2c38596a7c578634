### What the performer of a trick says.

patter-think = Задумайте { $number }.
patter-think-and-call = Задумайте { $number } и обозначьте его <strong>{ $name }</strong>.
patter-number-any = любое целое число
patter-number-only = число { $number }
patter-number-between = число от { $low } до { $high }
patter-number-among = одно из чисел { $numbers }
patter-run = от { $low } до { $high }
patter-so-that = Выберите так, чтобы выполнялось условие <code>{ $condition }</code>.
patter-start = Начните с числа { $amount }.
patter-square = Умножьте своё число само на себя.
patter-step = { $action ->
    [become] Замените своё число на { $amount }.
    [add] Прибавьте { $amount }.
    [take] Вычтите { $amount }.
    [multiply] Умножьте на { $amount }.
    [down] Разделите на { $amount } и отбросьте остаток.
    [up] Разделите на { $amount } и округлите вверх.
   *[divide] Разделите на { $amount }.
  }
patter-step-digit-sum = { $action ->
    [become] Сложите его цифры.
    [add] Прибавьте сумму его цифр.
    [take] Вычтите сумму его цифр.
    [multiply] Умножьте на сумму его цифр.
    [down] Разделите на сумму его цифр и отбросьте остаток.
    [up] Разделите на сумму его цифр и округлите вверх.
   *[divide] Разделите на сумму его цифр.
  }
patter-step-backwards = { $action ->
    [become] Запишите его цифры в обратном порядке.
    [add] Прибавьте то же число, записанное задом наперёд.
    [take] Вычтите то же число, записанное задом наперёд.
    [multiply] Умножьте на то же число, записанное задом наперёд.
    [down] Разделите на то же число, записанное задом наперёд, и отбросьте остаток.
    [up] Разделите на то же число, записанное задом наперёд, и округлите вверх.
   *[divide] Разделите на то же число, записанное задом наперёд.
  }
patter-times = { $times ->
    [few] Всего сделайте это { $times } раза.
   *[many] Всего сделайте это { $times } раз.
  }
patter-times-of = Всего сделайте это { $times } раз.
patter-until = Делайте это, пока не выполнится условие <code>{ $goal }</code>.
patter-result-is = Здесь <code>{ $result }</code> — число, которое у вас получилось.
patter-pause = <terminal>Когда будете готовы, нажмите Enter. </terminal>Не торопитесь.
patter-foretold = У вас получилось <strong>{ $result }</strong>.
patter-ask-result = Что у вас получилось?
patter-not-a-result = { $is_list ->
    [yes] Введите по порядку числа, которые у вас получились<terminal>, или <code>выход</code></terminal>.
   *[no] Введите целое число, которое у вас получилось<terminal>, или <code>выход</code></terminal>.
  }
patter-ask-list = Есть ли оно в списке <strong>{ $list }</strong>? Посмотрите внимательно:
patter-empty-list = (чисел нет)
patter-not-yes-or-no = Введите <code>да</code> или <code>нет</code><terminal>, либо <code>выход</code></terminal>.
patter-named = Вы задумали { $picks }.
patter-unsure = Точно сказать не могу, но, кажется, вы задумали { $picks }.
patter-named-some = Вы задумали { $picks }. Остальное отгадать нельзя: подходит и { $first }, и { $second }.
patter-named-none = Этот фокус не позволяет отгадать задуманное: подходит и { $first }, и { $second }.
patter-no-such-lists = { $many ->
    [0] Хм, каждое число есть хотя бы в одном списке. Его легко пропустить: посмотрите ещё раз, и начнём сначала.
    [1] Хм, нет числа, которое стояло бы только в списке { $lists }. Его легко пропустить: посмотрите ещё раз, и начнём сначала.
   *[other] Хм, нет числа, которое стояло бы только в списках { $lists }. Его легко пропустить: посмотрите ещё раз, и начнём сначала.
  }
patter-impossible = Хм, { $result } после этих шагов получиться не может. Ошибиться легко: пересчитайте и скажите, что получится.
patter-baffled = Сдаюсь: ни одно из проверенных чисел не даёт { $result }. Пересчитайте или задумайте числа поменьше.
patter-left = Ваше число останется тайной.
patter-prompt-ready = готовы
patter-prompt-answer = ваш ответ
patter-prompt-yes-or-no = да или нет
patter-prompt-result = ваш результат
patter-word-ok = дальше
patter-word-yes = да, д
patter-word-no = нет, н
