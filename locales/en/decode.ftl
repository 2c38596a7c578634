### A file whose bytes are not plain UTF-8.

decode-too-large = `{ $name }` is larger than { $most } MiB, the most that a file may be.
    .help = A game takes only a few lines. Check that this is the right file.
decode-not-plain-text = `{ $name }` is not plain text.
    .help = Copy its lines into a text editor, such as Notepad, and save them from there in UTF-8.
decode-guessed = This file is not in UTF-8, so it was read as Windows-1251.
    .label = check that this reads as you wrote it
    .help = Save the file as UTF-8, and this warning will go.
