### The frame round a diagnostic.

diagnostic-error = Error:
diagnostic-warning = Warning:
diagnostic-note = Note:
diagnostic-help = Help:
diagnostic-fix = Fix:
diagnostic-here = here
diagnostic-false-claim = This claim is false.
diagnostic-undecided-claim = This claim could not be decided.
