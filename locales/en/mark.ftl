### `mark`: the marks of a class, and what can be wrong with its table of answers.

mark-sheet = Marks
mark-heading-name = name
mark-heading-variant = variant
mark-heading-total = total
mark-heading-note = note
mark-heading-question = question
mark-heading-right = right
mark-heading-share = share
mark-summary = Marked: { $marked } of { $all } { $all ->
    [one] pupil
   *[other] pupils
  }.
mark-queries = <doubt>{ $queries ->
    [one] One cell needs
   *[other] { $queries } cells need
  } a look.</doubt> Mend the table, and mark it again.

## A cell that needs a look.

mark-place = Row { $row }, column { $column }
mark-place-on-sheet = Sheet “{ $sheet }”, row { $row }, column { $column }
mark-unreadable = { $place }: `{ $cell }` cannot be read as an answer, and is not counted.
mark-date = { $place }: the spreadsheet has made a date of this answer, so it is not counted. Type it again, with a space between the numbers.
mark-decimal = { $place }: `{ $cell }` is counted as right, as a spreadsheet makes that number of `{ $typed }`.
mark-unknown-variant = { $place }: there is no variant `{ $cell }`, so this work is not marked. The key has { $variants ->
    [one] only variant 1
   *[other] variants 1 to { $variants }
  }.
mark-no-variant = { $place }: the variant is not given, so this work is not marked.
mark-no-name = { $place }: these answers have no name.
mark-extra-cell = { $place }: `{ $cell }` stands past the last heading, so this work is not marked. Put an answer such as `"31,34"` in quotation marks.
mark-unknown-question = { $place }: the key has no question `{ $cell }`, so this column is not marked.
mark-no-column = There is no column for question { $label }, so it is not marked.

## A file that cannot be used.

mark-not-a-key = `{ $file }` is not the key of a worksheet.
mark-not-a-key-help = It must be the page with the answers, not the pupils' page.<terminal> Name it first: `numgame mark key.html answers.xlsx`. For a sheet from an older numgame, make it again with the `--seed` on its last page.</terminal>
mark-newer-key = `{ $file }` is from a newer numgame.
mark-newer-key-help = Mark the answers with the numgame that made it.
mark-not-a-table = `{ $file }` cannot be read as a table.
mark-not-a-table-help = Save it as `.xlsx`, `.ods` or CSV, with no password.
mark-too-large = `{ $file }` is too large: a table may take { $most } MiB when it is unpacked.
mark-too-many-rows = `{ $file }` has more than { $most } rows, the most that a table may have.
mark-smaller-help = Copy the rows with answers into a new table.
mark-no-headings = `{ $file }` has no row of headings for this worksheet.
mark-headings-help = Head the columns like this: name, variant, { $labels }.
mark-no-variants = `{ $file }` has no column for the variant.
mark-no-variants-help = Add one with the heading `variant`.
mark-twice = In `{ $file }`, columns { $first } and { $second } are both headed as `{ $heading }`.
mark-twice-help = Delete one of them, or give it another heading.
mark-open-quote = In `{ $file }`, row { $row } opens a quotation mark and does not close it.
mark-open-quote-help = Close it, or delete it.
mark-no-pupils = `{ $file }` has headings, but no pupils below them.
mark-no-pupils-help = Fill in the names and the answers, and save the file.
mark-damaged-key = The key has been changed since it was made, and cannot be used.
    .help = Make the worksheet again with the seed on the key's last page.
