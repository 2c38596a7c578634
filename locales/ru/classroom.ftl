### The page's Teacher tab.

classroom-tab = Учителю
classroom-steps = Работа учителя
classroom-step = { $name ->
   *[exam] ЕГЭ
    [variants] Варианты
    [marking] Проверка
    [program] Код
    [class] Класс
  }

## The exam form.

classroom-pile = Куча, кроме S
classroom-one-pile = нет
classroom-moves = Ходы
classroom-end = Конец игры
classroom-at-least = не менее
classroom-at-most = не более
classroom-target = Камней
classroom-watched = Что считается
classroom-watch = { $name ->
   *[total] сумма двух куч
    [product] произведение куч
    [largest] бо́льшая куча
  }
classroom-luck = Задание 19: Ваня выигрывает первым ходом
classroom-after-a-poor-move = после неудачного хода Пети
classroom-after-any-move = при любом ходе Пети
classroom-find-in = { $label ->
   *[19] Задание 19. Найти
    [20] Задание 20: Петя выигрывает вторым ходом. Найти
    [21] Задание 21: Ваня выигрывает первым или вторым ходом. Найти
  }
classroom-find = { $name ->
   *[least] наименьшее S
    [most] наибольшее S
    [two] два наименьших S
    [ends] наименьшее и наибольшее S
    [all] все S
    [count] количество значений S
  }
classroom-answers = Ответы
classroom-fill-in = Введите ходы, а количество камней — целыми числами.
classroom-task = Задание { $label }:
classroom-none = таких S нет
classroom-to-variants = Составить варианты
classroom-to-program = Показать программу
classroom-solution = Решение
classroom-tree = Дерево выигрышной стратегии
classroom-tree-start = При

# The file that the form stands for. Each line end here is one there.
classroom-file =
    игра "Задания 19–21"
    игроки Петя, Ваня
    перебрать { $range }
    начало { $piles }
    ходы { $moves }
    цель { $watched ->
       *[total] { "" }
        [product] произведение(кучи){ " " }
        [largest] макс(кучи){ " " }
    }{ $end }
    вопрос "19": { $first } S где Ваня { $luck ->
       *[poor] может выиграть
        [any] выигрывает
    } за 1
    вопрос "20": { $second } S где Петя выигрывает за 2
    вопрос "21": { $third } S где Ваня выигрывает за 2
classroom-file-find = { $name ->
   *[least] мин
    [most] макс
    [two] мин 2
    [ends] мин и макс
    [all] все
    [count] количество
  }

## Variants.

classroom-subjects = Задания
classroom-subject = { $name ->
   *[own] Мои, ниже
    [exam] ЕГЭ, 19–21
    [race] Гонки
    [nim] Ним
    [puzzles] Головоломки
  }
classroom-count = Вариантов, 1–200
classroom-vary = Какие числа менять, если не цель и кучи
classroom-make = Составить варианты
classroom-variants-intro = Во всех вариантах одни и те же ходы и вопросы, но свои числа и свои ответы. Ответы записываются в отдельный файл.
classroom-made = { $variants ->
    [one] Готов { $variants } вариант
    [few] Готовы { $variants } варианта
   *[many] Готово { $variants } вариантов
  }. Сохраните ответы: по ним проверяются работы.
classroom-print-sheets = Распечатать варианты
classroom-print-key = Распечатать ответы
classroom-save-sheets = Скачать варианты
classroom-save-key = Скачать ответы
classroom-save-table = Скачать таблицу для работ
classroom-preview = Страницы для учеников

## Marks.

classroom-drop-answers = Перетащите сюда таблицу с ответами учеников. В ней должны быть фамилия, вариант и столбец для каждого задания.
classroom-open-answers = Выбрать таблицу
classroom-open-key = Выбрать верные ответы
classroom-own-key = Верные ответы взяты из файла { $name }.
classroom-made-key = { $is_made ->
    [yes] Верные ответы взяты из вариантов, которые вы составили последними.
   *[no] Нужен и файл с верными ответами: перетащите его сюда.
  }
classroom-table = Таблица: { $name }.
classroom-too-large = Файл { $name } слишком велик для таблицы или ответов.
classroom-save-marks = Скачать результаты

## The program.

classroom-copy = Скопировать
classroom-copied = Программа скопирована.
classroom-selected = Программа выделена: скопируйте её клавишами Ctrl+C.

## A class's files.

classroom-drop-class = Перетащите сюда файлы учеников или папку с ними. Каждый файл будет проверен, а к неверному утверждению найдётся контрпример.
classroom-open-files = Выбрать файлы
classroom-open-folder = Выбрать папку
classroom-no-games = Среди этих файлов нет ни одного с окончанием .game.
classroom-claims = Требования к каждому файлу
classroom-claims-example = ожидается Второй выигрывает
classroom-folder = класс
classroom-claims-file = ваши требования
classroom-save-page = Скачать с контрпримерами
