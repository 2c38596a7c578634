### Reading a pupil's expression.

formula-two-readings = This division can be read in two ways, since a product with no sign follows it.
    .help = Write the sign, as in `8 ÷ 2 × (1 + 3)`, or put brackets round the whole divisor, as in `8 ÷ (2(1 + 3))`.
