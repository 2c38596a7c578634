### Words that a pupil may type in an answer. Those of every language are understood, whichever is in use.

answer-word-skip = пропустить, показать, дальше
answer-word-help = помощь, справка, подсказка
answer-word-yes = да, верно, истина
answer-word-no = нет, неверно, ложь
answer-word-impossible = нельзя, невозможно, никак

answer-word-first = первый, первого
answer-word-second = второй, второго
answer-word-draw = ничья, вничью, никто
answer-word-loses = проиграет, проигрывает, проиграл, проиграла, не

# They may stand among numbers, and say nothing.
answer-word-filler = и, ответ, это, при, равно, думаю, мин, макс, наименьшее, наибольшее, минимальное, максимальное,
    камень, камня, камней, ход, хода, ходов, очко, очка, очков, сумма, значение, значения, значений, результат, число, числа

## A move in words.

answer-word-add = добавить, добавь, добавляю, прибавить, прибавь, прибавляю, положить, плюс
answer-word-take = взять, возьми, беру, убрать, убери, убираю, забрать, забираю, вычесть, отнять, минус
answer-word-multiply = умножить, умножь, умножаю
answer-word-divide = разделить, раздели, поделить, делю
answer-word-double = удвоить, удвой, удваиваю
answer-word-triple = утроить, утрой, утраиваю
answer-word-halve = пополам
answer-word-pile = куча, кучи, куче, кучу, кучка, кучки, кучке, кучку
# The number after one of these is a place, and not an amount.
answer-word-place = из, от, до, в, во, к, ко, получить, получив, получится, получим, будет, станет, останется, оставить, оставив
answer-word-in-a-move = на, чтобы, тогда, надо, нужно, ещё, сделать, пойти
answer-word-ordinal-ending = й, ой, ей, ю, ую, я, ая
answer-ordinals =
    .n1 = первая, первой, первую
    .n2 = вторая, второй, вторую
    .n3 = третья, третьей, третью
    .n4 = четвёртая, четвёртой, четвёртую
    .n5 = пятая, пятой, пятую
answer-cardinals =
    .n1 = один, одну
    .n2 = два, две
    .n3 = три
    .n4 = четыре
    .n5 = пять
    .n6 = шесть
    .n7 = семь
    .n8 = восемь
    .n9 = девять
    .n10 = десять
