### `quiz`: a round of questions, and the progress that it keeps.

quiz-welcome = { $questions } { $questions ->
    [one] вопрос
    [few] вопроса
   *[many] вопросов
  }, за верный ответ — { $xp } XP. Введите <code>пропустить</code>, чтобы увидеть ответ, или <code>выход</code>, чтобы закончить.
quiz-prompt = ответ
quiz-heading = Вопрос { $number } из { $questions }
quiz-heading-on-topic = Вопрос { $number } из { $questions } <faint>({ $topic })</faint>
quiz-topics =
    .race = гонка
    .exam = ЕГЭ
    .nim = ним
    .puzzles = головоломки
    .other = прочее
quiz-same-game = Игра та же, что и в прошлом вопросе.
quiz-nothing-to-ask = Спрашивать не о чем: { $kind ->
    [puzzle] ни одно число в этой головоломке получить не удалось
    [trick] этот фокус не получается ни с одним задуманным числом
   *[game] эта игра сразу окончена или слишком велика, чтобы узнать победителя
  }.
    .help = Всё, что об этом известно, покажет `solve`.

## An answer that cannot be read.

quiz-form-name = Назовите игрока: { $names }.
quiz-form-move-on-pile = Введите ход, например <code>-2 в куче 1</code>, или кучи, которые после него останутся.
quiz-form-move = Введите ход или число, которое после него получится.
quiz-form-numbers = Введите числа в любом порядке.
quiz-form-expression = Введите выражение, например <code>(1 + 2) * 3</code>.
quiz-form-sequence = Введите по одному числу для каждого имени, в том же порядке.
quiz-form-number = Введите число.
quiz-or-skip = Или введите <code>пропустить</code>.
quiz-ambiguous = Это может быть { $moves }. Какой ход вы имеете в виду?

## The verdict.

quiz-right = <good>✓ Верно!</good> +{ $xp } XP
quiz-wrong = <bad>✗ Неверно.</bad>
quiz-skipped = Вопрос пропущен.
quiz-losing-move = Ход <code>{ $made }</code> ведёт в позицию { $position }, где { $other } выигрывает ходом <code>{ $reply }</code>.
quiz-idle-move = Ход <code>{ $made }</code> ведёт в позицию { $position } и победы не даёт.
quiz-not-legal = Такой ход здесь сделать нельзя.
quiz-partly = { $found ->
    [1] Одно из ваших чисел входит
    [one] { $found } из ваших чисел входит
   *[other] { $found } из ваших чисел входят
  } в ответ.
quiz-answer = Ответ: <strong>{ $answer }</strong>.
quiz-answer-draw = Ответ: <strong>ничья</strong>.
quiz-answer-move = Ответ: <code>{ $answer }</code>, этот ход ведёт в позицию { $position }.
quiz-answer-expression = Один из способов: { $target } = <code>{ $answer }</code>.
quiz-no-answers = Вы не ответили ни на один вопрос.
quiz-ended = { $is_perfect ->
    [yes] <good>Верных ответов: { $right } из { $asked }, это { $xp } XP. Отлично!</good>
   *[no] <strong>Верных ответов: { $right } из { $asked }, это { $xp } XP.</strong>
  }

## Progress.

quiz-no-progress = У вас пока нет XP.
quiz-progress = Всего у вас { $xp } XP:
quiz-columns =
    .topic = тема
    .right = верно
    .asked = вопросов
    .accuracy = точность
quiz-unsaved-help = Новые XP не сохранятся.<terminal> Чтобы хранить их в другом месте, укажите папку в `NUMGAME_DATA_DIR`.</terminal>
quiz-no-folder = Не удалось создать папку для ваших результатов.
quiz-unread = Не удалось прочитать ваши результаты из `{ $path }`.
quiz-newer = Файл `{ $path }` создан более новой версией numgame и оставлен как есть.
quiz-damaged = Файл с вашими результатами `{ $path }` повреждён и оставлен как есть.
quiz-set-aside = Файл с вашими результатами был повреждён и переименован в `{ $path }`.
    .help = Счёт начнётся заново, с нуля.
