### Mistakes in a command's arguments.

arguments-unknown-command = Команды `{ $typed }` нет.
arguments-near = Может быть, `{ $near }`?
arguments-game-first = `{ $game }` стоит перед командой.
arguments-game-first-help = Сначала напишите команду: `numgame solve race21`.
arguments-unexpected = Аргумент `{ $typed }` здесь не предусмотрен.
arguments-wrong-value = Значение `{ $typed }` не подходит для параметра { $argument }.
arguments-no-value = Параметру { $argument } нужно значение.
arguments-needless-value = Параметр { $argument } пишется без значения.
arguments-missing = Для этой команды нужно указать: { $arguments }.
arguments-repeated = Параметр { $argument } указан несколько раз.
arguments-clash = { $argument } нельзя указывать вместе с { $others }.
arguments-not-text = Один из аргументов не удаётся прочитать как текст.
arguments-see-usage = Справка: `{ $help }`.

arguments-wanted-choice = Напишите { $choices }.
arguments-wanted-number = Напишите целое число от { $least } до { $most }.
arguments-wanted-setting = Напишите имя и значение, например N=22.
arguments-wanted-amount = Напишите натуральное число, например 5000 или 10^9.
arguments-wanted-seconds = Напишите число секунд, например 60 или 0.5.
arguments-wanted-window = Напишите диапазон от меньшего числа к большему, например 10..40, или два диапазона: 0..9,20..39.
