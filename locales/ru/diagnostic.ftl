### The frame round a diagnostic.

diagnostic-error = Ошибка:
diagnostic-warning = Предупреждение:
diagnostic-note = Примечание:
diagnostic-help = Совет:
diagnostic-fix = Исправление:
diagnostic-here = здесь
diagnostic-false-claim = Это утверждение неверно.
diagnostic-undecided-claim = Это утверждение проверить не удалось.
