### What the terminal itself says.

terminal-more = … and { $more } more.
terminal-cannot-print = The output could not be written: { $cause }.
terminal-line-too-long = This line is longer than a whole file may be.
terminal-how-to-leave = <faint>To leave, type quit or press Ctrl-D.</faint>
terminal-working = Working
terminal-progress = { $seconds } s. Ctrl-C stops.
terminal-progress-positions = { $positions } { $positions ->
    [one] position
   *[other] positions
  }, { $seconds } s. Ctrl-C stops.
