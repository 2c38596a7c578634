### Claims and their counter-examples. A sentence that starts in lower case may follow the name of a member.

claims-holds = <good>✓ верно</good>
claims-false = <bad>✗ неверно</bad>
claims-undecided = <doubt>? не установлено</doubt>
claims-listed = { $mark }<faint>  строка { $line }  </faint><code>{ $words }</code>
claims-phrases = { $phrases }
claims-sentence = { $phrases }.
claims-open-range = Утверждение верно вплоть до { $name } = { $last }, но у { $name } нет верхней границы.
    Задайте её, чтобы проверить утверждение до конца.

## What is true instead

claims-in-member = При { $member } { $refutation }
claims-simply-false = утверждение неверно.
claims-instead = { $fact }.
claims-result-but = { $result }, но { $parts }.
claims-drawn = игра заканчивается вничью
claims-wins = выигрывает { $winner }
claims-wins-in = { $winner } выигрывает за { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
  }
claims-wins-in-own = { $winner } выигрывает за { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
  } (за { $own }, если считать только действительно сделанные ходы { $winner-genitive })
claims-part-value = значение `{ $text }` равно { $value }
claims-part-truth = условие `{ $text }` { $truth ->
    [yes] выполняется
   *[no] не выполняется
  }
claims-both-parts = { $first }, а { $second }
claims-other-answer = верный ответ — { $real }, а не { $claimed }.
claims-item-missing = пропущено значение { $item }: верный ответ — { $real }.
claims-item-extra = значение { $item } лишнее: верный ответ — { $real }.
claims-answer-differs = верный ответ — { $real }; первое расхождение — на { $place }-м месте.
claims-no-values = «таких значений нет»
claims-first-values = { $first }, … (всего { $all })
claims-no-move-wins = выигрышных первых ходов нет.
claims-other-moves = { $one ->
    [yes] единственный выигрышный ход —
   *[no] выигрышные ходы —
  } { $real }, { $none ->
    [yes] а утверждается, что их нет
   *[no] а не { $claimed }
  }.
claims-position = позиция { $position } { $outcome ->
    [win] выигрышная
    [loss] проигрышная
   *[draw] ничейная
  }, и в ней утверждение неверно.
claims-position-but = позиция { $position } { $outcome ->
    [win] выигрышная
    [loss] проигрышная
   *[draw] ничейная
  }, но { $parts }.
claims-landmark-missing = в списке нет ключевой позиции { $pile }: тот, кто из неё ходит, проигрывает.
claims-landmark-wins = позиция { $pile } не ключевая: тот, кто из неё ходит, выигрывает.
claims-landmark-draws = позиция { $pile } не ключевая: из неё игра заканчивается вничью.
claims-landmark-unreached = позиция { $pile } не ключевая: она не может возникнуть в игре.
claims-strategy-loses = следуя этой стратегии, { $player } может проиграть — в позиции { $last }.
claims-strategy-draws = следуя этой стратегии, { $player } может получить лишь ничью — в позиции { $last }.
claims-strategy-endless = позиция { $last } может повторяться без конца, и тогда { $player } не выигрывает.
claims-strategy-silent = в позиции { $last } ходит { $player }, но ни одно из правил стратегии не подходит.
claims-strategy-illegal = в позиции { $last } стратегия велит { $player-dative } сделать ход { $label },
    а он не разрешён.

## The game that shows it

claims-game-from = Вот партия из позиции { $start }:
claims-way-there = Эта позиция возникает так:
claims-last-moves = В партии { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
  }, вот последние из них:
claims-step = { $player }: { $made } → { $position }.

## A game in a few words, for a row of a table

claims-gist-unknown = победитель неизвестен
claims-gist-drawn = ничья
claims-gist-over = { $winner } выигрывает ещё до первого хода
claims-gist-wins-by = { $winner } выигрывает с перевесом в { $points } { $points ->
    [one] очко
    [few] очка
   *[many] очков
  }
claims-gist-wins-in = { $winner } выигрывает за { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
  }
claims-gist-family = из { $whole ->
    [yes] { $all }
   *[no] первых { $all }
  } { $all ->
    [one] игры
   *[other] игр
  } { $first } выигрывает в { $won }, { $second } — в { $lost }{ $drawn ->
    [0] { "" }
   *[other] , ничья — в { $drawn }
  }
claims-gist-answer = { $question }: { $values }
