### The players' names that this language has its own forms for. English leaves every name as it is typed.

names-known = { "" }
names-other = { $name }
