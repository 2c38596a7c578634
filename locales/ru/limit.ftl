### A limit has stopped the work.

limit-positions = Число позиций превышает предел: { $most }.
limit-positions-help = Возьмите числа поменьше<terminal> или поднимите предел: `--max-positions { $more }`</terminal>.
limit-memory = Нужно больше памяти, чем отведённые { $most } МБ.
limit-memory-help = Возьмите числа поменьше<terminal> или отведите больше памяти: `--max-memory { $more }`</terminal>.
limit-time = Нужно больше времени, чем отведённые { $most } с.
limit-time-help = Возьмите числа поменьше<terminal> или отведите больше времени: `--timeout { $more }`</terminal>.
limit-steps = Нужно больше шагов, чем отведено на одну задачу.
limit-steps-help = Возьмите числа поменьше.
limit-rounds = Шаг повторён { $most } раз, а это предел.
limit-rounds-help = Проверьте, что условие после `пока не станет` рано или поздно выполняется для любого задуманного числа, или уменьшите число повторений.
limit-cancelled = Работа прервана.
limit-with-help = { $limit } { $help }
