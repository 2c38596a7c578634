### What the library says only to the web page.

bridge-over = This is over. Start again.
bridge-no-command = The page named no command.
bridge-type-expression = Type an expression. <code>*</code> and <code>/</code> will do for × and ÷.
