### A puzzle played target by target.

round-word-make = получить
round-word-hint = подсказка
round-word-skip = пропустить, дальше
round-word-show = показать, ответ
round-prompt = получите { $target }
round-your-answer = ваш ответ

round-dealt = Числа выдаются по одному, и каждое из них можно получить.
round-left-out = Пропущены числа, для которых способ неизвестен: { $targets }.
round-many-left-out = Пропущены числа, для которых способ неизвестен; всего их { $targets }.
round-help = Введите выражение: вместо × и ÷ можно писать <code>*</code> и <code>/</code>.<terminal> Можно также ввести
    <code>подсказка</code>, <code>пропустить</code> (отложить число), <code>показать</code> (увидеть ответ),
    <code>получить</code> и число (перейти к нему) или <code>выход</code>.</terminal>
round-target = Получите <strong>{ $target }</strong>.
round-right = <good>Верно!</good> { $target } = <code>{ $yours }</code>.
round-other = <good>Получилось другое из нужных чисел</good>, и оно засчитано: { $target } = <code>{ $yours }</code>.
round-wrong = <bad>Пока нет.</bad> { $mistakes }
round-shown = Один из способов: { $target } = <code>{ $answer }</code>.
round-not-waiting = Числа { $target } нет среди тех, что осталось получить.

round-hint-last = Подсказка: в одном из способов последнее действие — { $step }.
round-hint-no-sign = Подсказка: знаки действий вообще не нужны.
round-hint-parts = Подсказка: понадобятся числа { $numerals } и действия { $signs }.
round-hint-first = Подсказка: первое действие — { $step }.
round-no-more-hints = Подсказок больше нет.<terminal> Введите `показать`, чтобы увидеть ответ.</terminal>

round-no-target = Здесь нет ни одного числа, которое можно получить.
round-made-all = <good>Вы получили все числа{ $hints ->
    [0] {""}
    [one] , взяв { $hints } подсказку
    [few] , взяв { $hints } подсказки
   *[many] , взяв { $hints } подсказок
  }. Отлично!</good>
round-score = <strong>Вы получили { $made } из { $targets } { $targets ->
    [one] числа
   *[other] чисел
  }{ $hints ->
    [0] {""}
    [one] , взяв { $hints } подсказку
    [few] , взяв { $hints } подсказки
   *[many] , взяв { $hints } подсказок
  }.</strong>
round-score-of-dealt = <strong>Вы получили { $made } из { $dealt } { $dealt ->
    [one] выданного числа
   *[other] выданных чисел
  }{ $hints ->
    [0] {""}
    [one] , взяв { $hints } подсказку
    [few] , взяв { $hints } подсказки
   *[many] , взяв { $hints } подсказок
  }.</strong>
