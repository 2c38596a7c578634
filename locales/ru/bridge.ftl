### What the library says only to the web page.

bridge-over = Здесь всё уже закончилось. Начните заново.
bridge-no-command = Страница не назвала команду.
bridge-type-expression = Введите выражение. Вместо × и ÷ можно писать <code>*</code> и <code>/</code>.
