### A game being played. `$who` is `you`, `computer`, or `name` for a game between two people.

## Typed words. The first spelling is the one that is offered.

play-word-hint = подсказка, подскажи
play-word-why = почему
play-word-undo = назад, отмена, отменить
play-word-moves = ходы
play-word-log = запись, история
play-word-against = соперник
play-word-easy = слабый, лёгкий
play-word-medium = средний
play-word-perfect = сильный, идеальный
play-word-friend = друг
play-word-draw = ничья
play-word-resign = сдаюсь, сдаться
play-word-help = помощь, справка
play-word-quit = выход, выйти

play-prompt = { $alone ->
    [yes] ваш ход
   *[no] { $player }
  }
play-prompt-after = «назад», чтобы переиграть, или Enter

## The opening

play-starts-from = На этот раз игра начинается с позиции { $position }.
play-goes-on-from = Сделаны ходы: { $moves }. Игра продолжается с позиции { $position }.
play-opponent = Вы играете за { $you-accusative }, а компьютер { $level ->
    [easy] будет поддаваться.
    [medium] иногда будет ошибаться.
    [best] играет как может.
   *[perfect] играет без ошибок.
  }
play-two-people = Дальше играют два человека.
play-not-solved = Решить игру не удалось.
play-unsolved = В этой игре слишком много позиций, чтобы разобрать их все, поэтому компьютер считает ходы вперёд, насколько может.
play-how-total = Введите ход, например { $example }, или просто число, которое должно получиться.
play-how-piles = Введите ход, например { $example }, или кучи после него, <code>{ $piles }</code>,
    или номер из списка, <code>#1</code>.
play-how-menu = Введите ход, например { $example }, или номер из списка, например <code>#1</code>.
play-also-type = Есть и команды: `подсказка`, `почему`, `назад`, `сдаюсь`, `помощь`.

play-help = <faint>Есть и команды:</faint>
play-help-moves = Показать возможные ходы с номерами вида #1.
play-help-hint = Назвать лучший ход.
play-help-why = Объяснить, у кого здесь выигрышная стратегия и почему.
play-help-undo = Взять свой ход назад, даже после конца партии. `назад 3` вернёт к позиции перед ходом 3.
play-help-log = Показать сделанные ходы.
play-help-against = Продолжить с другим соперником: добавьте `слабый`, `средний`, `сильный` или `друг`.
play-help-draw = Предложить ничью.
play-help-resign = Сдаться и посмотреть разбор.
play-help-quit = Выйти из игры.

## The board

play-name = { $who ->
    [you] Вы
    [computer] Компьютер
   *[name] { $player }
  }
play-pile = куча { $number }
play-total = Сейчас <strong>{ $total }</strong>.
play-position = Позиция: <strong>{ $position }</strong>.
play-scores = Счёт: { $first } — { $first_score }, { $second } — { $second_score }.
play-to-move = Ходит { $player }.
play-run = от { $first } до { $last }
play-only-move = Единственный ход: { $moves }.
play-moves = Возможные ходы: { $moves }.
play-moves-such-as = Ходов слишком много, вот некоторые: { $moves }.
play-menu = Возможные ходы:
play-menu-some = Некоторые из { $moves } { $moves ->
    [one] хода
   *[other] ходов
  } (команда `ходы` покажет все):
play-menu-too-many = Ходов слишком много. Вот некоторые, но ввести можно любой:
play-menu-after = <faint>→ { $position }{ $points ->
    [0] {""}
    [one] , { $points } очко
    [few] , { $points } очка
   *[other] , { $points } очков
  }</faint>

## A turn

play-moved = { $who ->
    [you] Ваш ход
    [computer] Ход компьютера
   *[name] Ход { $player-genitive }
  } { $made }{ $points ->
    [0] {""}
    [one] {" "}({ $points } очко)
    [few] {" "}({ $points } очка)
   *[other] {" "}({ $points } очков)
  }{ $plain ->
    [yes] : { $from } → <strong>{ $to }</strong>.
   *[no] , теперь <strong>{ $to }</strong>.
  }
play-repeated = Эта позиция уже встречалась, и выигрышной стратегии нет ни у кого.<terminal> Чтобы закончить, введите `ничья`.</terminal>
play-took-back = Отменено: { $moves }.
play-resumed = Партия продолжается.
play-nothing-to-take-back = Отменять пока нечего.
play-no-such-move = Хода с номером { $number } не было.
play-draw-declined = Компьютер отказывается от ничьей: у него есть выигрышная стратегия.
play-no-moves-yet = Ходов ещё не было.
play-left = Партия прервана в позиции { $position }.

play-not-played = <bad>Ход не сделан.</bad>
play-ambiguous = `{ $entry }` может означать разные ходы. Уточните, какой:
play-not-legal = Ход `{ $entry }` здесь невозможен.
play-not-on-menu = В списке нет хода `{ $entry }`.
play-number-alone = `{ $number }` — не ход.<terminal> Чтобы выбрать эту строку списка, введите `#{ $number }`.</terminal>
play-no-such-total = Число без знака — это то, что должно получиться, а из { $pile } получить { $total } одним ходом нельзя.
play-did-you-mean = Может быть, вы имели в виду { $line }? Тогда получится { $position }.

## Advice

play-hint-win = К выигрышу ведёт ход { $moves }.
play-hint-draw = Выигрышного хода нет. Ничью сохраняет ход { $moves }.
play-hint-loss = При правильной игре соперника проигрывает любой ход. Дольше всего продержаться позволяет ход { $moves }.
play-hint-points = Лучший ход: { $moves }.
play-hint-unknown = Выигрыша пока не видно ни у кого. Попробуйте { $moves }.
play-you-are = <faint>Вы играете за { $you-accusative }.</faint>
play-not-known = Кто выигрывает в позиции { $position }, неизвестно{ $moves ->
    [0] .
    [one] : расчёт на { $moves } ход вперёд ответа не даёт.
    [few] : расчёт на { $moves } хода вперёд ответа не даёт.
   *[other] : расчёт на { $moves } ходов вперёд ответа не даёт.
  }
play-result = { $occasion ->
    [ahead] Расчёт показывает, что в позиции { $position }
    [soon] Заканчивать было рано: при правильной игре здесь
   *[best] При правильной игре
  } { $who ->
    [nobody] получается ничья
    [you] выигрываете вы
    [computer] выигрывает компьютер
   *[name] выигрывает { $player }
  }{ $lead ->
    [0] .
    [one] {" "}с перевесом в { $lead } очко.
    [few] {" "}с перевесом в { $lead } очка.
   *[other] {" "}с перевесом в { $lead } очков.
  }

## The end

play-over-at-once = Игра закончилась, не начавшись.
play-stuck = { $who ->
    [you] У вас не осталось ходов.
    [computer] У компьютера не осталось ходов.
   *[name] У { $player-genitive } не осталось ходов.
  }
play-resigned = { $who ->
    [you] Вы сдаётесь.
    [computer] Компьютер сдаётся.
   *[name] { $player } сдаётся.
  }
play-won = { $who ->
    [you] <good>Вы выиграли!</good>
    [computer] <strong>Выиграл компьютер.</strong>
   *[name] <strong>Выигрывает { $player }.</strong>
  }
play-drawn = { $agreed ->
    [yes] <strong>Ничья по соглашению.</strong>
   *[no] <strong>Ничья.</strong>
  }

play-log-player = Игрок
play-log-move = Ход
play-log-position = { $total ->
    [yes] Стало
   *[no] Позиция
  }
play-log-scores = Счёт
play-log-slip = <bad>← ошибка</bad>

play-slip = Ход { $number }: в позиции { $position } { $who ->
    [you] вы ходом { $made } упустили
    [computer] компьютер ходом { $made } упустил
   *[name] { $player } ходом { $made } упускает
  } { $loss }.
play-thrown-away = { $lost ->
    [win] выигрыш{ $points ->
        [0] {""}
        [one] {" "}и { $points } очко
        [few] {" "}и { $points } очка
       *[other] {" "}и { $points } очков
      }
    [draw] ничью{ $points ->
        [0] {""}
        [one] {" "}и { $points } очко
        [few] {" "}и { $points } очка
       *[other] {" "}и { $points } очков
      }
   *[points] { $points } { $points ->
        [one] очко
        [few] очка
       *[other] очков
      }
  }
play-better = Лучше было { $better }{ $plain ->
    [yes] : получилось бы { $position }.
   *[no] .
  }
play-earlier-slips = До этого { $slips ->
    [one] была ещё { $slips } ошибка
    [few] были ещё { $slips } ошибки
   *[other] было ещё { $slips } ошибок
  }.
play-not-judged = Некоторые ходы оценить не удалось, потому что игра не решена до конца.
play-faultless = Ошибок не было: у { $winner-genitive } с самого начала была выигрышная стратегия.
play-faultless-draw = Ошибок не было: при правильной игре здесь ничья.
play-faultless-win = Вы ни разу не упустили выигрыш.
play-faultless-loss = Вы ничего не упустили: позиция была проигрышной с самого начала.<terminal> { $second ->
    [yes] Попробуйте ходить первым, без `--second`.
   *[no] Добавьте `--second`, и начинать будет компьютер.
  }</terminal>
