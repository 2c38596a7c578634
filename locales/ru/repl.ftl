### What the REPL says, and the words that it reads.

# Each command's spellings. The first is the one that is offered.
repl-commands =
    .solve = решить, реши, кто выигрывает, кто выигрывает?
    .table = таблица
    .explain = объяснить, объясни
    .play = играть, сыграть
    .check = проверить, проверь
    .tree = дерево
    .graph = граф
    .find = найти, найди
    .quiz = тренировка
    .worksheet = задания
    .mark = оценить
    .export = экспорт
    .special = особое
    .examples = примеры
    .new = создать
    .load = открыть, загрузить
    .reload = перечитать
    .save = сохранить
    .show = показать, покажи
    .also = также, ещё
    .delete = удалить, стереть
    .set = задать
    .undo = отменить, отмена
    .reset = очистить, сброс
    .help = помощь, справка
    .quit = выход, выйти
repl-word-yes = да, д
repl-word-no = нет, н
repl-word-remove = убрать, убери
repl-word-line = строку, строка

repl-input = ввод
repl-your-game = ваша игра
repl-welcome = <strong>numgame { $version }</strong>: числовые игры, их решение и объяснение.
repl-welcome-type = Введите правила игры, по одному в строке, а затем спрашивайте. Например:
repl-welcome-example = начало 0<br>ходы +1, +2, +3<br>цель = 21<br>решить
repl-welcome-ask = спросить об этой игре
repl-welcome-show = увидеть её правила
repl-welcome-further = разобрать свою игру подробнее
repl-welcome-examples = взять готовую игру
repl-welcome-help = узнать обо всём или выйти

repl-loaded = Открыт файл <code>{ $name }</code>.
repl-loaded-titled = Открыт файл <code>{ $name }</code>: <strong>{ $title }</strong>.
repl-covers-unsaved = Прежняя игра не была сохранена. Её вернёт команда `отменить`.
repl-nothing-yet = Пока пусто. Введите правило, например `начало 0`, или `открыть race21`.
repl-with-setting = # задано { $name }={ $value }
repl-picked = Теперь <code>{ $name } = { $value }</code>. Вернуть как было: `отменить`.
repl-removed = Удалено:    <code>{ $line }</code>
repl-restored = Возвращено: <code>{ $line }</code>
repl-undone = Отменено.
repl-undone-much = Отменено. Нынешний вид игры выводит команда `показать`.
repl-cleared = Очищено. Вернуть как было: `отменить`.
repl-saved = Сохранено в <code>{ $path }</code>.
repl-would-overwrite = Файл <code>{ $path }</code> уже есть. Заменить его? (да или нет)
repl-overwrite-prompt = заменить
repl-not-saved = Ничего не сохранено: файл <code>{ $path }</code> остался прежним.
repl-copy-kept = Игра не была сохранена, поэтому её копия оставлена здесь:
repl-copy-shown = Игра не была сохранена. Вот её текст, его можно скопировать:
repl-began-again = Начат новый файл. Прежний вернёт команда `отменить`.
repl-replaced = <faint>Заменено: </faint><code>{ $line }</code>
repl-set-aside = <faint>Больше не подходит и стало комментарием: </faint><code>{ $line }</code>
repl-undefined = Имя <code>{ $name }</code> пока ничего не значит. Задайте его в одной из следующих строк.

repl-offer = Чтобы принять исправление, введите `да`.
repl-unknown-word = `{ $word }` — не команда и не начало правила.
repl-near = Может быть, `{ $near }`?
repl-load-example = Чтобы открыть этот пример, введите `открыть { $name }`.
repl-set-what = Команде `задать` нужны имя и значение.
repl-set-what-help = Напишите `задать N=22`.
repl-nothing-to-undo = Отменять нечего.
repl-nothing-loaded = Ещё ни один файл не открыт и не сохранён.
repl-nothing-loaded-help = Откройте файл: `открыть ФАЙЛ`.
repl-nothing-to-save = Сохранять пока нечего.
repl-no-file = У этой игры ещё нет файла.
repl-no-file-help = Дайте ему имя: `сохранить моя.game`.
repl-no-such-line = Такой строки в игре нет.
repl-no-such-line-help = Укажите первые слова строки или её номер, например `удалить цель`. Строки выводит команда `показать`.
repl-which-line = Так начинается несколько строк.
repl-which-line-help = Укажите номер строки: { $choices }.
repl-no-landmarks = У этой игры нет списка ключевых позиций.
repl-no-landmarks-help = Они перечисляются для одной игры с одной не слишком большой кучей. Попробуйте команды `таблица` и `объяснить`.
