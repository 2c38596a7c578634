### A move, with the pile that it is made on.

caption-move = { $name }
caption-on-pile = { $name } on pile { $pile }
caption-on-named-pile = { $name } on { $pile }
