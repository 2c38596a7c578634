### Why the prover can neither prove nor refute something. Each is a clause.

obstacle-arithmetic = `{ $part }` is beyond sums, comparisons, remainders, `min`, `max`, `abs` and `xor`
obstacle-lists = the game uses lists, or a changing number of piles
obstacle-memory = it matters which moves have been made so far
obstacle-scores = the game is played for points
obstacle-draws = a rule can end the game in a draw
obstacle-negatives = a number can be below 0
obstacle-question = it is about more than who wins
obstacle-numerations = one part needs binary digits, and another Fibonacci digits
obstacle-may-fail = in some position a rule may be an error, or take a `var` below 0
obstacle-may-not-end = play could not be shown to end
obstacle-no-rule = no pattern was found that gives the losing positions at every size
obstacle-reach = it fails in some positions, and it is not known whether play reaches them
obstacle-endless = the games that fit have no end
obstacle-too-large = no proof was found in the steps allowed
obstacle-not-proved = It is not proved, because { $reason }.
