### Why the prover can neither prove nor refute something. Each is a clause.

obstacle-arithmetic = `{ $part }` не сводится к суммам, сравнениям, остаткам, `min`, `max`, `abs` и `xor`
obstacle-lists = в игре есть списки или меняется число куч
obstacle-memory = имеет значение, какие ходы уже сделаны
obstacle-scores = игра идёт на очки
obstacle-draws = по правилам партия может закончиться ничьей
obstacle-negatives = числа могут быть отрицательными
obstacle-question = речь идёт не только о том, кто выигрывает
obstacle-numerations = для одной части нужна двоичная запись чисел, а для другой — фибоначчиева
obstacle-may-fail = в какой-то позиции правило может дать ошибку или сделать переменную отрицательной
obstacle-may-not-end = не удалось доказать, что партия всегда заканчивается
obstacle-no-rule = не найдена закономерность, которая задаёт проигрышные позиции при любых числах
obstacle-reach = в некоторых позициях это неверно, и неизвестно, могут ли они возникнуть в партии
obstacle-endless = подходящих игр бесконечно много
obstacle-too-large = за отведённое число шагов доказательство не найдено
obstacle-not-proved = Доказать это не удалось: { $reason }.
