### The files that `-o` and its kin ask for.

output-wrote = Wrote <code>{ $path }</code>.
output-is-input = `{ $path }` is a file that is being worked on, and has been left as it is.
output-is-game = `{ $path }` is a game, and has been left as it is.
output-twice = `{ $first }` and `{ $second }` are the same file, so nothing was written.
output-choose-another = Choose another name for the output.
output-format-json = For JSON, write `--json > { $path }` instead.
output-format-workbook = Name it `{ $right }`: a spreadsheet opens that. `check` and `mark` write a real workbook with `-o { $workbook }`.
output-format-rename = Name it `{ $right }`, or leave out `--format`.
output-format = `{ $path }` was not written: it would hold { $format ->
    [csv] a CSV table
    [html] a web page
    [svg] an SVG picture
    [dot] a graph for Graphviz
    [xlsx] an Excel workbook
   *[txt] plain text
  }, which is not what `.{ $ending }` stands for.
output-format-convert = Name it `{ $right }`. For a `.{ $ending }` file, open that in { $format ->
    [csv] a spreadsheet
    [xlsx] a spreadsheet
    [html] a browser or a word processor
    [svg] a browser or a drawing program
    [dot] Graphviz
   *[txt] a word processor
  }, and print or save it from there.
