### Finding, reading and writing files.

files-standard-input = стандартный ввод
files-folder = `{ $path }` — это папка, а здесь нужен один файл.
files-folder-help = Укажите файл в ней или проверьте их все: `numgame check { $path }`.
files-not-found = Нет ни файла, ни примера с именем `{ $path }`.
files-not-found-help = Проверьте имя и папку. Список встроенных примеров выводит `numgame examples`.
files-near = Может быть, `{ $near }`?
files-near-example = Может быть, встроенный пример `{ $near }`?
files-cannot-read = Не удалось прочитать `{ $path }`: { $cause }.
files-cannot-write = Не удалось записать `{ $path }`: { $cause }.
files-make-folder = Сначала создайте папку или выберите другое место.
files-choose-place = Выберите другое имя или место. Если файл открыт в другой программе, закройте его там.
files-cause-missing = такого места нет
files-cause-denied = у вас нет на это прав
files-cause-folder = это папка
files-cause-not-folder = часть пути не является папкой
files-cause-full = на диске нет места
files-cause-other = система сообщает «{ $error }»
files-no-game = Не указана игра.
files-no-game-help = После команды укажите файл или встроенный пример, например `race21`.
files-not-a-game-puzzle = Команда `{ $command }` работает с играми, а это головоломка.
files-not-a-game-trick = Команда `{ $command }` работает с играми, а это фокус.
files-not-a-game-help = Попробуйте `solve`, `explain` или `play`.
