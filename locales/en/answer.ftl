### Words that a pupil may type in an answer. Those of every language are understood, whichever is in use.

answer-word-skip = skip, show
answer-word-help = help, ?, hint
answer-word-yes = yes, y, true
answer-word-no = no, n, false
answer-word-impossible = impossible, none, no way

answer-word-first = first, 1, 1st
answer-word-second = second, 2, 2nd
answer-word-draw = draw, tie, nobody, neither
answer-word-loses = lose, loses, lost, loser, not

# They may stand among numbers, and say nothing.
answer-word-filler = and, answer, answers, is, are, it, its, the, they, i, think, min, max, minimum, maximum, smallest, largest,
    stone, stones, move, moves, point, points, total, value, values, of, result, number, numbers

## A move in words.

answer-word-add = add, plus, put, increase
answer-word-take = take, remove, subtract, minus, decrease
answer-word-multiply = multiply, times
answer-word-divide = divide
answer-word-double = double
answer-word-triple = triple, treble
answer-word-halve = halve
answer-word-pile = pile, heap
# The number after one of these is a place, and not an amount.
answer-word-place = to, from, on, in, get, getting, leave, leaves, leaving, make, makes, making, reach, reaching, gives, giving
answer-word-in-a-move = a, by, away, off, which, that, so, then, go, play, say, more, left, down, up, piles, counter, counters
answer-word-ordinal-ending = st, nd, rd, th
answer-ordinals =
    .n1 = first
    .n2 = second
    .n3 = third
    .n4 = fourth
    .n5 = fifth
answer-cardinals =
    .n1 = one
    .n2 = two
    .n3 = three
    .n4 = four
    .n5 = five
    .n6 = six
    .n7 = seven
    .n8 = eight
    .n9 = nine
    .n10 = ten
