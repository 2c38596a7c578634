### The files that `-o` and its kin ask for.

output-wrote = Записан файл <code>{ $path }</code>.
output-is-input = `{ $path }` — это исходный файл, поэтому он оставлен без изменений.
output-is-game = `{ $path }` — это файл с игрой, поэтому он оставлен без изменений.
output-twice = `{ $first }` и `{ $second }` — один и тот же файл, поэтому ничего не записано.
output-choose-another = Выберите для результата другое имя.
output-format-json = Чтобы получить JSON, напишите вместо этого `--json > { $path }`.
output-format-workbook = Назовите файл `{ $right }`: электронная таблица его откроет. Настоящую книгу команды `check` и `mark` записывают с параметром `-o { $workbook }`.
output-format-rename = Назовите файл `{ $right }` или не указывайте `--format`.
output-format = Файл `{ $path }` не записан: в нём { $format ->
    [csv] оказалась бы таблица CSV
    [html] оказалась бы веб-страница
    [svg] оказался бы рисунок SVG
    [dot] оказался бы граф для Graphviz
    [xlsx] оказалась бы книга Excel
   *[txt] оказался бы простой текст
  }, а расширение `.{ $ending }` означает другой формат.
output-format-convert = Назовите файл `{ $right }`. Чтобы получить `.{ $ending }`, откройте его в { $format ->
    [csv] электронной таблице
    [xlsx] электронной таблице
    [html] браузере или текстовом редакторе
    [svg] браузере или графическом редакторе
    [dot] Graphviz
   *[txt] текстовом редакторе
  } и напечатайте или сохраните оттуда.
