### A move, with the pile that it is made on.

caption-move = { $name }
caption-on-pile = { $name } в куче { $pile }
caption-on-named-pile = { $name } в куче { $pile }
