### The frame round a diagnostic.

diagnostic-error = Ошибка:
diagnostic-warning = Предупреждение:
diagnostic-note = Примечание:
diagnostic-help = Совет:
diagnostic-fix = Исправление:
diagnostic-here = здесь
