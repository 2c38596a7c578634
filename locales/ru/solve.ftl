### Who wins and how, and the answers to a file's questions.

## One game

solve-starting-from = Если начать с позиции { $position }:
solve-after = После { $moves } получается позиция { $position }; ходит { $mover }.
solve-after-to-the-end = После { $moves } получается позиция { $position }.
solve-over = <strong>Игра уже окончена: победитель — { $winner }</strong>.
solve-over-drawn = <strong>Игра уже окончена: ничья</strong>.
solve-equal-scores = <strong>Ничья: при правильной игре очков поровну</strong>.
solve-drawn = <strong>Ничья: выигрышной стратегии нет ни у одного из игроков</strong>.
solve-wins = { $winner } выигрывает
solve-wins-in = { $winner } выигрывает { $moves ->
    [1] своим первым ходом
    [2] своим вторым ходом
    [3] своим третьим ходом
    [one] за { $moves } ход
    [few] за { $moves } хода
   *[many] за { $moves } ходов
  }
solve-wins-by = { $winner } выигрывает с перевесом в { $points } { $points ->
    [one] очко
    [few] очка
   *[many] очков
  }
solve-result = <strong>{ $result }</strong>.
solve-result-whatever = <strong>{ $result }</strong> при любой игре { $loser-genitive }.
solve-result-by = <strong>{ $result }</strong>: для этого нужно { $later ->
    [yes] сделать ход
   *[no] начать с хода
  } { $made }{ $leaves ->
    [yes] { " " }и получить позицию { $position }.
   *[no] { "." }
  }
solve-lasts = При правильной игре партия длится { $later ->
    [yes] ещё { $plies }
   *[no] { $plies }
  } { $plies ->
    [one] ход
    [few] хода
   *[many] ходов
  }, если считать ходы обоих игроков.
solve-loser-ends-it = <faint>Партию завершает ход проигравшего; считается, что победитель на него ответил.</faint>
solve-only-quickest = Позиций в игре слишком много, поэтому известны только самые быстрые выигрыши.
solve-only-some = Перебор остановлен досрочно, поэтому могут быть и другие выигрышные ходы.
solve-period = Начиная с кучи размера { $from }, числа Гранди повторяются с периодом { $period }.
solve-some-moves = Вот некоторые выигрышные ходы { $mover-genitive }:
solve-winning-moves = У { $mover-genitive } { $all } { $all ->
    [one] выигрышный ход
    [few] выигрышных хода
   *[many] выигрышных ходов
  }:
solve-best-moves = У { $mover-genitive } { $all } { $all ->
    [one] выигрышный ход
    [few] выигрышных хода
   *[many] выигрышных ходов
  }. Вот { $shown } лучших:
solve-move-leaves = позиция { $position }
solve-move-wins-in = выигрыш за { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
  }
solve-move-wins-by = перевес { $points }
solve-keeps-draw = { $mover } сохраняет ничью ходом { $moves }.
solve-landmarks = Ключевые позиции: <strong>{ $landmarks }</strong>
solve-landmarks-meaning = <faint>Кто получил своим ходом ключевую позицию, тот выигрывает при любой игре соперника.</faint>
solve-unknown = Кто выигрывает, неизвестно: для ответа на эти вопросы не понадобилось решать игру целиком.

## A family

solve-family-over = Все игры этого семейства окончены ещё до первого хода.
solve-family-wins = <strong>{ $winner } выигрывает</strong> при { $name } = { $values }<faint> ({ $games } из { $all } { $all ->
    [one] игры
   *[other] игр
  })</faint>.
solve-family-drawn = <strong>Ничья</strong> при { $name } = { $values }<faint> ({ $games } из { $all } { $all ->
    [one] игры
   *[other] игр
  })</faint>.
solve-family-cut = Решены только первые игры семейства: { $all }.
solve-family-pick = <terminal>Чтобы рассмотреть одну из них, добавьте <code>{ $flags }</code>.</terminal>
solve-one-game-needed = Это семейство игр, а здесь нужна одна игра.
solve-many-values-here = здесь много значений
solve-pick-one = Выберите одну из них<terminal>: добавьте `{ $flags }`</terminal>.

## Answers

solve-no-values = <strong>таких значений нет</strong>
solve-many-values = <strong>{ $values }</strong><faint> ({ $all } { $all ->
    [one] значение
    [few] значения
   *[many] значений
  }<terminal>; все они есть в выводе с <code>--json</code></terminal>)</faint>
solve-note-each-game = Значения даны для каждой игры по порядку, начиная с { $first }.
solve-note-where-true = Это значения { $name }, при которых условие выполняется.
solve-note-one-left-out = Игра с { $first } не учтена: она окончена ещё до первого хода.
solve-note-left-out = { $games ->
    [one] Не учтена { $games } игра
    [few] Не учтены { $games } игры
   *[many] Не учтено { $games } игр
  }, начиная с { $first }: они окончены ещё до первого хода.
solve-note-searched-to = Проверены значения вплоть до { $name } = { $last }.
solve-effort = <faint>Метод: { $any ->
    [yes] { $methods }
   *[no] не понадобился
  }. Позиций: { $positions }. Время: { $seconds } с.</faint>
