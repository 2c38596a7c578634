### A limit has stopped the work.

limit-positions = This needs more than the limit of { $most } positions.
limit-positions-help = Try smaller numbers<terminal>, or allow more: `--max-positions { $more }`</terminal>.
limit-memory = This needs more than the limit of { $most } MB of memory.
limit-memory-help = Try smaller numbers<terminal>, or allow more: `--max-memory { $more }`</terminal>.
limit-time = This takes longer than the limit of { $most } s.
limit-time-help = Try smaller numbers<terminal>, or allow longer: `--timeout { $more }`</terminal>.
limit-steps = This takes more steps than one piece of work may.
limit-steps-help = Try smaller numbers.
limit-rounds = A step has been repeated { $most } times, which is the limit.
limit-rounds-help = Make sure that its `until` comes true for every pick, or repeat it fewer times.
limit-cancelled = Stopped before the work was done.
limit-with-help = { $limit } { $help }
