### A game that is told in words, and what the language lacks.

told-in-words = This is told in words, and the language has its own way to say it.
    .help = Write { $lines }.
told-add-or-take = Do these moves add or take? A move begins with a sign.
    .help = { $is_settled ->
        [yes] The rest of the game suggests { $first }. For the other way, write { $second }.
       *[no] To add, write { $first }. To take, write { $second }.
    }
told-exact-or-beyond = Must the total be exactly this number, or is going past it also enough?
    .help = Write { $first }, or else { $second }. With `=`, a move may not jump over the number.
told-which-rounding = What happens when the pile does not divide exactly?
    .help = To round down, write { $first }. To allow the move only when nothing is left over, write { $second }.
told-whose-move = Whose move may not be repeated?
    .help = Write { $first } for the move just made, or { $second } for one's own last move.

told-no-chance = The language has no chance: nothing in a game is left to luck.
    .help = Let the player choose in place of the dice, as in `moves +1..6`.
told-no-third-player = The language has no third player: a game has exactly two.
    .help = Let two players or two teams play, as in `players Petya, Vanya`.
told-no-extra-turn = The language has no extra turn or missed turn: the players always move in turn.
    .help = Give the bonus as a leap, as in `jump 10 to 13`, or write the two moves as one.
told-no-text = The language has no text: a game is about numbers, not words or letters.
    .help = Give each letter or word a number, and keep a word as a list, as in `var word = [3, 1, 20]`.
told-no-fractions = The language has no fractions: its numbers are whole.
    .help = Count in { $parts ->
        [2] halves
        [4] quarters
        [10] tenths
        [100] hundredths
       *[other] smaller parts
    }: multiply every number of the game by { $parts }.
