### Words that are looked for in the cells of a spreadsheet, in every language at once.

cell-word-name = name, names, pupil, pupils, student, students, surname, lastname, firstname, fullname, candidate, learner
cell-word-not-name = id, number, no, class, group, school, email, teacher, file, task, test
cell-word-variant = variant, variants, var, v, version
cell-word-question = task, question, answer, q, t, no, n, number, to, for
# In place of a name, on a row that sums the others up.
cell-word-total = total, totals, sum, average
cell-word-blank = none, no answer, blank, absent, n/a

## What a spreadsheet takes for a value when it opens CSV.

cell-word-month = january, february, march, april, may, june, july, august, september, october, november, december,
    jan, feb, mar, apr, jun, jul, aug, sep, sept, oct, nov, dec
cell-word-in-a-value = e, a, p, am, pm, t, z, usd, eur, gbp, st, nd, rd, th,
    monday, tuesday, wednesday, thursday, friday, saturday, sunday, mon, tue, wed, thu, fri, sat, sun
cell-word-truth = true, false
