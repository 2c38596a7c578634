### Questions and claims that have no meaning for their game.

judge-plies-of-draw = A drawn game has no length in `plies`.
    .help = Leave the draws out: `not draw and plies = …`.
judge-length-of-scoring-game = In a scoring game nobody hurries, so moves to a win are not counted.
    .help = Ask who `wins`, or for the `margin`.
judge-margin-without-scores = Only a scoring game has a `margin`.
    .help = Ask for the `winner`, or for the length in `plies`.
judge-landmarks-need-one-pile = Landmarks need a game with one pile and nothing else to remember.
    .help = Say which positions lose with `expect losing exactly when …`.
judge-no-member-kept = This claim is about no game at all, so nothing can test it.
    .help = Its `where` may be too strict, or every game may be over at the start.
judge-expected-varies = The expected answer is for the whole family, so it cannot use a varied name.
    .help = Write the numbers themselves.
