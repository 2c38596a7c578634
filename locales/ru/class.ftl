### `check`: one file, a class's files, and the teacher's claims.

class-no-claims = Ошибок нет, утверждений для проверки тоже нет.
class-no-own-claims = Собственных утверждений в файле нет.
class-all-hold = <good>{ $all ->
    [1] Утверждение верно.
    [2] Оба утверждения верны.
   *[other] Все утверждения верны, их { $all }.
  }</good>
class-the-claim-is-false = <bad>Утверждение неверно.</bad>
class-the-claim-is-undecided = <doubt>Утверждение проверить не удалось.</doubt>
class-some-false = <bad>Неверных утверждений: { $refuted } из { $all }{ $undecided ->
    [0] .
   *[other] ; ещё { $undecided } проверить не удалось.
  }</bad>
class-some-undecided = <doubt>Не удалось проверить утверждений: { $undecided } из { $all }.</doubt>
class-warnings = Есть { $warnings } { $warnings ->
    [one] предупреждение
    [few] предупреждения
   *[many] предупреждений
  }.
class-required = Требования из { $file }:

## A class.

class-title = Ведомость
class-columns =
    .file = файл
    .title = название
    .status = оценка
    .result = результат
    .claims-held = верных утверждений
    .claims = утверждения
    .required-held = выполнено требований
    .required = требования
    .warnings = предупреждения
    .same-as = совпадает с
    .first-problem = первое замечание
# In a terminal, where the columns are narrow.
class-short-columns =
    .claims = утв.
    .required = треб.
    .warnings = пред.
class-statuses =
    .ok = верно
    .refuted = опровергнуто
    .undecided = не проверено
    .error = ошибка
class-stopped = достигнуто ограничение
class-error-in-line = ошибка в строке { $line }
class-problem = { $file }, строка { $line }: { $problem }
class-same = Это одна и та же игра, если не считать имён и оформления:
class-more = … и ещё { $more }: чтобы увидеть их, проверьте этот файл отдельно.
class-passed = <strong>Файлов, прошедших проверку: { $passed } из { $all }</strong>{ $is_all ->
    [yes] .
   *[no] ; { $rest }.
  }
class-failed = { $status ->
    [refuted] с неверным утверждением
    [error] с ошибкой
   *[undecided] не проверено до конца
  } ({ $sign }) — { $files }
class-empty-folder = В папке `{ $path }` нет файлов `.game`.
    .help = Проверьте, что их имена оканчиваются на `.game`.

## The teacher's claims.

class-no-required-claims = В файле `{ $path }` нет утверждений.
    .help = Запишите по одному в строке, например `ожидается Второй выигрывает`.
class-question-without-answer = Этот вопрос ничего не утверждает.
    .help = Добавьте ответ, который должен дать каждый файл, например `ожидается 18`.
class-rules-among-claims = Файл с утверждениями не может менять правила.
    .help = Оставьте в нём только строки `ожидается`, `вопрос … ожидается`, `стратегия`, `ответ` и `пусть`.
class-untestable = Для этого файла его проверить нельзя.
class-other-kind = В этом файле { $kind ->
    [puzzle] головоломка
    [trick] фокус
   *[game] игра
  }, а утверждение о другом.
