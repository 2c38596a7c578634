### `check`: one file, a class's files, and the teacher's claims.

class-no-claims = No errors, and no claims to test.
class-no-own-claims = The file has no claims of its own.
class-all-hold = <good>{ $all ->
    [1] The claim holds.
    [2] Both claims hold.
   *[other] All { $all } claims hold.
  }</good>
class-the-claim-is-false = <bad>The claim is false.</bad>
class-the-claim-is-undecided = <doubt>The claim is undecided.</doubt>
class-some-false = <bad>{ $refuted } of { $all } claims { $refuted ->
    [one] is
   *[other] are
  } false{ $undecided ->
    [0] .
   *[other] , and { $undecided } undecided.
  }</bad>
class-some-undecided = <doubt>{ $undecided } of { $all } claims { $undecided ->
    [one] is
   *[other] are
  } undecided.</doubt>
class-warnings = There { $warnings ->
    [one] is { $warnings } warning
   *[other] are { $warnings } warnings
  }.
class-required = Required by { $file }:

## A class.

class-title = Mark sheet
class-columns =
    .file = file
    .title = title
    .status = status
    .result = result
    .claims-held = claims held
    .claims = claims
    .required-held = required held
    .required = required
    .warnings = warnings
    .same-as = same as
    .first-problem = first problem
# In a terminal, where the columns are narrow.
class-short-columns =
    .claims = claims
    .required = required
    .warnings = warnings
class-statuses =
    .ok = ok
    .refuted = refuted
    .undecided = undecided
    .error = error
class-stopped = stopped by a limit
class-error-in-line = error in line { $line }
class-problem = { $file }, line { $line }: { $problem }
class-same = These are the same game, apart from names and layout:
class-more = … and { $more } more: check this file alone to see them.
class-passed = <strong>{ $passed } of { $all } { $all ->
    [one] file
   *[other] files
  } passed</strong>{ $is_all ->
    [yes] .
   *[no] ; { $rest }.
  }
class-failed = { $files } { $status ->
    [refuted] with a false claim
    [error] with an error
   *[undecided] undecided
  } ({ $sign })
class-empty-folder = There are no `.game` files to check in the folder `{ $path }`.
    .help = Check that their names end in `.game`.

## The teacher's claims.

class-no-required-claims = There are no claims in `{ $path }`.
    .help = Write one on each line, such as `expect Second wins`.
class-question-without-answer = This question claims nothing.
    .help = Add the answer that every file must give, as in `expect 18`.
class-rules-among-claims = A file of claims cannot change the rules.
    .help = Keep only `expect`, `ask … expect`, `strategy`, `answer` and `let` lines in it.
class-untestable = It cannot be tested on this file.
class-other-kind = This file is a { $kind ->
    [puzzle] puzzle
    [trick] trick
   *[game] game
  }, and the claim is not about one.
