### The web page's own words. Its script reads this file, so there is no markup here but `code`.

## The frame

page-language = Русский
page-loading = numgame загружается…
page-cannot-start = numgame не запустился. Нужен браузер 2023 года или новее, с JavaScript и WebAssembly.
page-tabs = Разделы
page-analyse = Разбор
page-play = Игра
page-puzzles = Головоломки
page-tricks = Фокусы
page-quiz = Тренажёр
page-dark = Тёмная тема
page-close = Закрыть

## Texts, files and links

page-examples = Примеры
page-afresh = С чистого листа
page-new = { $kind ->
    [game] Новая игра
    [puzzle] Новая головоломка
   *[trick] Новый фокус
  }
page-kinds = { $kind ->
    [game] Игры
    [puzzle] Головоломки
   *[trick] Фокусы
  }
page-earlier = Ваши прежние тексты
page-text-kept = Ваш прежний текст сохранён в конце меню «Примеры».
page-not-kept = Этот браузер не сохранит ваш текст. Скачайте его, прежде чем закрыть страницу.
page-open = Открыть
page-download = Скачать
page-link = Ссылка
page-link-copy = Скопируйте эту ссылку.
page-link-copied = Ссылка скопирована.
page-link-local = Она откроется только там, где эта страница сохранена в той же папке.
page-file-unread = Не удалось прочитать файл { $name }.

## Long work, and mistakes

page-working = { $positions ->
    [0] Идёт расчёт: { $seconds } с
    [one] Идёт расчёт: { $positions } позиция, { $seconds } с
    [few] Идёт расчёт: { $positions } позиции, { $seconds } с
   *[other] Идёт расчёт: { $positions } позиций, { $seconds } с
  }
page-stop = Стоп
page-stopped = Вы остановили расчёт.
page-broke-off = Расчёт оборвался: возможно, не хватило памяти. Ваш текст цел.
page-retry = Дать больше времени и памяти
page-severity = { $severity ->
    [error] Ошибка
    [warning] Внимание
   *[note] Замечание
  }
page-line = строка { $line }
page-fix = Заменить на
page-fix-remove = Удалить строку
page-more = … и ещё { $more }.

## Analyse

page-start = Начало
page-moves = Ходы
page-target = Цель
page-target-how = Как достигается цель
page-sign = { $name ->
    [exactly] ровно
    [least] не менее
    [most] не более
    [over] больше
   *[under] меньше
  }
page-no-target = нет
page-last-move = Последний ход
page-last-wins = выигрывает
page-last-loses = проигрывает
page-see-text = см. текст
page-text = Текст игры
page-guide = Что здесь можно написать?
page-claims = Утверждения
page-mend-first = Ответ появится здесь, когда вы исправите отмеченные ошибки.
page-pick = Выбрать одну игру
page-pick-all = все
page-views = Подробности
page-view = { $name ->
    [table] Таблица
    [explain] Объяснение
    [tree] Дерево
   *[graph] Граф
  }
page-choose-cell = Выберите позицию, чтобы узнать, почему это так.
page-grundy = Числа Гранди
page-window = Показана часть таблицы. Можно выбрать другую.
page-window-label = Какую часть показать
page-window-wrong = Укажите часть в виде `100..140`, а для двух куч — `0..9,20..39`. Она не должна быть слишком большой.
page-window-empty = В этой части ничего нет.
page-show = Показать
page-over-here = В позиции { $position } игра окончена, ходов нет.
page-worth = { $worth ->
    [best] лучший
   *[slower] выигрыш дольше
  }
page-more-moves = … и другие ходы
page-fit = По ширине
page-full-size = В полный размер
page-from-start = К началу игры

## Every dialogue

page-rules = Правила
page-enter = Ввод
page-rub-out = Стереть
page-your-answer = Ваш ответ
page-hint = Подсказка
page-again = Ещё раз
page-outdated = Вы продолжаете по прежним правилам.
page-renew = Начать по новым

## Play

page-untitled = Ваша игра
page-why = Почему?
page-undo = Назад
page-resign = Сдаться
page-winner = победа
page-goal = Цель: { $goal }
page-race = Сделанные ходы на числовой прямой, цель { $goal }
page-uses-left = ещё { $uses }
page-more-buttons = Ходов больше, чем кнопок. Любой из них можно ввести.
page-type-move = Введите ход
page-swap-second = Начинающий проигрывает. Пусть начнёт компьютер
page-swap-first = Начинающий выигрывает. Начать самому
page-strip = Выберите ход, чтобы вернуться и сыграть иначе.
page-slip = ошибка
page-ply = Вернуться к ходу { $number } ({ $name }: { $label }). { $stood }
page-leader = Впереди: { $name }
page-no-leader = { $leader ->
    [draw] Ничья
   *[unknown] Неизвестно
  }
page-against = Соперник
page-opponent = { $name ->
    [perfect] Сильный компьютер
    [medium] Средний компьютер
    [easy] Слабый компьютер
   *[friend] Друг
  }
page-first = Первый ход
page-first-next = Первый ход в следующей партии
page-first-you = Ваш
page-first-computer = Компьютера
page-new-game = Новая партия
page-log = Запись партии
page-no-moves = Ходов ещё не было.
page-log-number = №
page-log-player = Игрок
page-log-move = Ход
page-log-position = Позиция

## Puzzles

page-puzzle-views = Что делать с головоломкой
page-puzzle-view = { $name ->
    [practise] Решать
    [mark] Проверить
    [search] Ответы
   *[special] О числе
  }
page-own-puzzle = Ваша головоломка
page-change-puzzle = Изменить
page-make = Получите
page-made = Уже получено: { $made }
page-skip = Пропустить
page-show-answer = Узнать ответ
page-check = Проверить
page-numbers = Числа
page-in-order = В этом порядке
page-some = Можно брать не все
page-targets = Что получить
page-operations = Действия
page-operation = { $name ->
    [power] степень 2^3
    [root] корень √4
    [factorial] факториал 4!
    [double] двойной факториал 4!!
    [percent] процент 4%
    [join] склейка 44
    [decimal] дробь .4
    [recurring] период .(4)
   *[negate] минус −4
  }
page-further-rules = Дополнительные условия
page-no-brackets = Без скобок
page-whole-steps = Целые числа на каждом шаге
page-number = Число
page-special-intro = Введите натуральное число, например 40, 6 или 38, и узнайте, чем оно отличается от остальных.
page-special-wrong = Введите натуральное число, в котором не больше 12 цифр.

## Tricks

page-secret = В чём секрет?

## Quiz

page-quiz-ready = Потренируемся?
page-quiz-welcome = Вопросы каждый раз новые, а после ошибки показывается решение.
page-topic = { $name ->
    [all] Всего понемногу
    [race] Гонки
    [exam] Задания ЕГЭ
    [nim] Ним
    [puzzles] Головоломки
    [editor] Игра из редактора
   *[other] Ваши игры
  }
page-marks = Вопросы этого раунда
page-mark = { $mark ->
    [right] Вопрос { $number }: верно
    [wrong] Вопрос { $number }: неверно
   *[open] Вопрос { $number }
  }
page-next = Дальше
page-leave = Закончить
page-other-topic = Другая тема
page-xp = Очки опыта
page-accuracy = верно { $right } из { $asked }
page-xp-kept = Очки хранятся в этом браузере. Некоторые браузеры стирают их после недели перерыва, поэтому время от времени скачивайте их.
page-xp-not-kept = Этот браузер не сохранит ваши очки. Скачайте их, прежде чем закрыть страницу.
page-save-progress = Скачать результаты
page-load-progress = Загрузить результаты
page-not-progress = Файл { $name } не удалось прочитать как результаты тренажёра. Ваши очки не изменились.
page-progress-loaded = Результаты загружены. Очков опыта: { $xp }.
page-progress-less = В этом файле очков опыта меньше: { $xp }, а у вас уже { $earned }.
page-load-anyway = Всё равно загрузить
