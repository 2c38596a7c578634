### `examples` and `new`.

examples-unknown = Примера с именем `{ $typed }` нет.
examples-near = Может быть, `{ $near }`?
examples-see-list = Весь список выводит `numgame examples`.
examples-games = Игры
examples-puzzles = Головоломки
examples-tricks = Фокусы
examples-how-to-use = Имя примера можно писать вместо файла: <code>numgame solve race21</code>
examples-how-to-read = Прочитать пример: <code>numgame examples race21</code>
examples-file-exists = Файл `{ $path }` уже есть и оставлен без изменений.
examples-file-exists-help = Выберите другое имя.
examples-made = Создан файл <code>{ $path }</code>. Измените его в любом текстовом редакторе, а затем попробуйте:
