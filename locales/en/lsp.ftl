### What the language server says.

lsp-malformed = A message could not be read, and has been ignored.
lsp-fix = Change to: { $mended }
lsp-fix-delete = Delete this line
lsp-too-large = too large to solve as you type

lsp-built-ins =
    .pile = In a move, the pile that it changes. In an end rule, the only pile.
    .piles = The list of piles.
    .total = The sum of the piles.
    .played = How many moves have been made.
    .player = Who is making the move: 1 or 2.
    .mover = Who has just moved: 1 or 2.
    .step = What the last move added to the total.
    .First = The player who moves first.
    .Second = The player who moves second.
    .winner = Who wins with best play: 1, 2, or 0 for a draw.
    .plies = The length of the game with best play, counting both players' moves.
    .margin = First's lead in a game for points.
    .grundy = The position's Grundy value.
    .losing = Whether the player to move loses from this position.
    .result = The number that the steps of a trick have come to.
    .abs = A number without its sign.
    .isqrt = The square root, rounded down.
    .divisors = The divisors of a number, ascending.
    .even = Whether a number is even.
    .odd = Whether a number is odd.
    .prime = Whether a number is prime.
    .square = Whether a number is a square.
    .gcd = The greatest common divisor.
    .xor = The Nim sum: binary addition with no carrying.
    .size = How many items a list or a set has.
    .sorted = The items, ascending.
    .reversed = A list from its last item to its first.
    .number = The number that has these digits.
    .without = A list without the item in one place.
