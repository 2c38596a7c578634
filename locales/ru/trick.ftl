### What a trick gives and reveals, and why.

trick-say-which-lists = Скажите, в каких из этих списков оно есть:
trick-key = ключ { $key }
trick-always = В результате всегда получается <strong>{ $result }</strong>.
trick-proved-by-algebra = Доказано алгебраически.
trick-proved-by-trying = { $picks ->
    [1] Доказано проверкой единственного случая.
    [one] Доказано полным перебором: проверен { $picks } случай.
    [few] Доказано полным перебором: проверено { $picks } случая.
   *[many] Доказано полным перебором: проверено { $picks } случаев.
  }
trick-not-settled = Выяснить это не удалось.
trick-tried-some = Алгебра ответа не даёт, а перебрать удалось не все случаи, а только { $tried }.
trick-tried-small = Алгебра ответа не даёт, а проверенные небольшие числа (их { $tried }) — это ещё не все целые числа. Если задать диапазон, например `задумать n в 1..1000`, можно будет перебрать все случаи.
trick-fails-for = При { $picks } фокус не удаётся: { $dividend } не делится на { $divisor } без остатка.
trick-result-for = При { $picks } получается { $result }.
trick-is-on-lists = { $many ->
    [0] Числа { $picks } нет ни в одном списке.
    [1] Число { $picks } есть только в списке { $lists }.
   *[other] Число { $picks } есть только в списках { $lists }.
  }
trick-both-on-lists = { $many ->
    [0] Чисел { $first } и { $second } нет ни в одном списке.
    [1] Оба числа { $first } и { $second } есть только в списке { $lists }.
   *[other] Оба числа { $first } и { $second } есть только в списках { $lists }.
  }
trick-both-give = И при { $first }, и при { $second } получается { $result }.
trick-can-fail = <bad>Фокус удаётся не всегда.</bad>
trick-one-of = { $can_fail ->
    [yes] Когда он удаётся, получается <strong>{ $results }</strong>.
   *[no] Результат зависит от задуманного: получается <strong>{ $results }</strong>.
  }
trick-between = { $can_fail ->
    [yes] Когда он удаётся, получается <strong>число от { $low } до { $high }</strong>.
   *[no] Результат зависит от задуманного: получается <strong>число от { $low } до { $high }</strong>.
  }
trick-one-of-so-far = Для проверенных небольших чисел (их { $tried }) получается <strong>{ $results }</strong>. Для остальных это <doubt>не доказано</doubt>.
trick-varies = Результат зависит от задуманного.
trick-only-patter = В этом фокусе только слова, и вычислять нечего: если он удаётся, то благодаря привычкам людей, а не теореме.<terminal> Чтобы его послушать, выполните <code>play</code>.</terminal>
trick-keys-reveal = По спискам можно узнать <strong>{ $picks }</strong>: сложите ключи тех списков, в которых есть это число.
trick-lists-reveal = По спискам можно узнать <strong>{ $picks }</strong>: у разных чисел наборы списков разные.
trick-reveals = По результату можно узнать <strong>{ $picks }</strong>.
trick-reveals-nothing = По результату не всегда можно узнать задуманное. { $example }
trick-reveals-some = По результату можно узнать <strong>{ $picks }</strong>, но не остальное. { $example }
trick-may-reveal = Можно ли по результату узнать задуманное, <doubt>неизвестно</doubt>.
trick-may-reveal-more = По результату можно узнать <strong>{ $picks }</strong>. Можно ли узнать остальное, <doubt>неизвестно</doubt>.
trick-summary-unknown = результат не найден
trick-summary-always = всегда даёт { $result }
trick-summary-fails = не удаётся при { $picks }
trick-summary-reveals = позволяет узнать { $picks }
trick-summary-formula = даёт { $formula }
trick-summary-various = даёт разные результаты
trick-summary-patter = только слова
trick-summary-same-lists = два числа стоят в одних и тех же списках
trick-no-one-formula = Записать все шаги одной формулой нельзя.
trick-table = { $is_whole ->
    [yes] Вот все случаи:
   *[no] Вот первые несколько случаев:
  }
trick-step-number = шаг { $place }
trick-step-is = Шаг { $place }: { $words }
trick-cell-fails = <bad>не делится</bad>
trick-cancels-out = Задуманное число сократилось, поэтому результат от него не зависит.
trick-to-read = Как отгадывать:
trick-look-it-up = Чтобы отгадать, найдите результат в последнем столбце такой таблицы.
trick-for-example = Например, при { $picks } получается { $result }.
trick-letter = { $name } буквой { $letter }
trick-follow = { $has_letters ->
    [yes] Обозначим { $letters } и проследим за числом шаг за шагом:
   *[no] Проследим за числом шаг за шагом:
  }
trick-start-label = начало
trick-read-exactly = <code>{ $equation }</code>.
trick-read-rounding = <code>{ $equation }</code>, так как остальные слагаемые в сумме меньше { $size } и при делении уходят в остаток.
trick-read-remainder = <code>{ $equation }</code>, так как остальные слагаемые не меняют остатка от деления на { $modulus }.
trick-no-keys = Сумма первых чисел этих списков задуманному числу не равна, поэтому ищите единственное число, которое есть ровно в этих списках.
trick-sums-of-keys = Каждое число записывают как сумму ключей и помещают в списки именно с этими ключами. У разных чисел суммы разные, поэтому и наборы списков у них разные.
trick-one-sum = Каждый ключ больше суммы всех меньших, поэтому такая запись единственна: берём наибольший подходящий ключ и так же поступаем с остатком.
trick-one-of-the-sums = Если число можно составить из ключей несколькими способами, берут только один из них.
trick-on-lists = { $many ->
    [0] Числа { $picks } нет ни в одном списке.
    [1] Число { $picks } есть только в списке { $lists }.
   *[other] Число { $picks } есть только в списках { $lists }.
  }
trick-on-keys = { $many ->
    [1] Число { $picks } есть только в списке { $lists }, а его ключ равен { $sum }.
   *[other] Число { $picks } есть только в списках { $lists }, и { $sum } = { $number }.
  }
trick-start = Начало.
trick-with = При { $picks }:
trick-result = Получается <strong>{ $result }</strong>.
trick-fails = <bad>Фокус не удаётся:</bad> { $dividend } не делится на { $divisor } без остатка.
