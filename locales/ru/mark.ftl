### `mark`: the marks of a class, and what can be wrong with its table of answers.

mark-sheet = Результаты
mark-heading-name = ученик
mark-heading-variant = вариант
mark-heading-total = итого
mark-heading-note = примечание
mark-heading-question = задание
mark-heading-right = верно
mark-heading-share = доля верных
mark-summary = Проверено работ: { $marked } из { $all }.
mark-queries = <doubt>Посмотрите { $queries } { $queries ->
    [one] ячейку
    [few] ячейки
   *[many] ячеек
  }.</doubt> Исправьте таблицу и повторите проверку.

## A cell that needs a look.

mark-place = Строка { $row }, столбец { $column }
mark-place-on-sheet = Лист «{ $sheet }», строка { $row }, столбец { $column }
mark-unreadable = { $place }: `{ $cell }` не удаётся прочитать как ответ, он не засчитан.
mark-date = { $place }: таблица превратила этот ответ в дату, он не засчитан. Введите его заново, разделив числа пробелом.
mark-decimal = { $place }: ответ `{ $cell }` засчитан, потому что в такое число таблица превращает `{ $typed }`.
mark-unknown-variant = { $place }: варианта `{ $cell }` нет, работа не проверена. В ответах { $variants ->
    [1] только вариант 1
   *[other] варианты с 1 по { $variants }
  }.
mark-no-variant = { $place }: не указан вариант, работа не проверена.
mark-no-name = { $place }: у этих ответов не указан ученик.
mark-extra-cell = { $place }: `{ $cell }` стоит правее последнего заголовка, работа не проверена. Ответ вида `"31,34"` нужно взять в кавычки.
mark-unknown-question = { $place }: задания `{ $cell }` нет в ответах, столбец не проверен.
mark-no-column = Для задания { $label } нет столбца, оно не проверено.

## A file that cannot be used.

mark-not-a-key = `{ $file }` — это не файл с ответами к заданиям.
mark-not-a-key-help = Нужна страница с ответами, а не страница для учеников.<terminal> Укажите её первой: `numgame mark key.html answers.xlsx`. Если задания составлены прежней версией numgame, составьте их заново с `--seed` с последней страницы.</terminal>
mark-newer-key = Файл `{ $file }` создан более новой версией numgame.
mark-newer-key-help = Проверьте работы в той версии, в которой он создан.
mark-not-a-table = Файл `{ $file }` не удаётся прочитать как таблицу.
mark-not-a-table-help = Сохраните его в формате `.xlsx`, `.ods` или CSV, без пароля.
mark-too-large = Файл `{ $file }` слишком велик: в распакованном виде таблица может занимать до { $most } МиБ.
mark-too-many-rows = В файле `{ $file }` слишком много строк: их может быть до { $most }.
mark-smaller-help = Скопируйте строки с ответами в новую таблицу.
mark-no-headings = В файле `{ $file }` нет строки с заголовками для этих заданий.
mark-headings-help = Озаглавьте столбцы так: ученик, вариант, { $labels }.
mark-no-variants = В файле `{ $file }` нет столбца с вариантом.
mark-no-variants-help = Добавьте столбец с заголовком `вариант`.
mark-twice = В файле `{ $file }` столбцы { $first } и { $second } озаглавлены одинаково: `{ $heading }`.
mark-twice-help = Удалите один из них или измените его заголовок.
mark-open-quote = В файле `{ $file }` в строке { $row } открыта и не закрыта кавычка.
mark-open-quote-help = Закройте её или удалите.
mark-no-pupils = В файле `{ $file }` есть заголовки, но под ними нет учеников.
mark-no-pupils-help = Впишите фамилии и ответы и сохраните файл.
mark-damaged-key = Файл с ответами изменён после создания, проверять по нему нельзя.
    .help = Составьте задания заново с тем числом, которое указано на последней странице ответов.
