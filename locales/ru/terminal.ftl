### What the terminal itself says.

terminal-more = … и ещё { $more }.
terminal-cannot-print = Не удалось вывести результат: { $cause }.
terminal-line-too-long = Эта строка длиннее, чем разрешено целому файлу.
terminal-how-to-leave = <faint>Чтобы выйти, введите «выход» или нажмите Ctrl-D.</faint>
terminal-working = Идёт счёт
terminal-progress = { $seconds } с. Ctrl-C прерывает.
terminal-progress-positions = { $positions } { $positions ->
    [one] позиция
    [few] позиции
   *[many] позиций
  }, { $seconds } с. Ctrl-C прерывает.
