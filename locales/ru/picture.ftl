### Trees and graphs, in words and as pictures.

## The key. A .line is the same as a sentence, for where no sample can be drawn.

picture-win = выигрышная позиция
    .line = В — выигрышная позиция.
picture-loss = проигрышная позиция
    .line = П — проигрышная позиция.
picture-draw = ничья
    .line = Н — ничья.
picture-unknown = исход неизвестен
    .line = ? — исход неизвестен.
picture-over = конец игры
    .line = Двойная рамка — конец игры.
picture-cut = часть ходов не показана
    .line = … — часть ходов не показана.
picture-winning-move = выигрышный ход
    .line = Жирная стрелка — выигрышный ход.
    .star = Звёздочкой отмечены выигрышные ходы.
picture-best-move = лучший ход
    .line = Жирная стрелка — лучший ход.
    .star = Звёздочкой отмечены лучшие ходы.
picture-strategy-move = ход по стратегии
    .line = Жирная стрелка — ход по стратегии.
picture-key = В — выигрышная позиция для того, кто ходит, П — проигрышная.
picture-key-count = Число показывает, за сколько ходов выигрывает победитель.
picture-key-draw = Н — ничья.
picture-key-unknown = ? — исход неизвестен.
picture-see-more = <terminal>Чтобы увидеть больше, добавьте `--depth` и число ходов
    или начните с более поздней позиции: `--at` или `--after`.</terminal>
picture-start = начало
picture-unwritable = Файл `.{ $ending }` записать нельзя.
    .help = Дайте имя с окончанием `.svg`: такой файл покажет и напечатает любой браузер.

## A tree

picture-tree-over = В этой позиции игра уже окончена.
picture-tree-whole = Все ходы обоих игроков.
picture-tree-unsolved = Победитель неизвестен, поэтому показаны все ходы обоих игроков.
picture-tree-draws = Как { $player } добивается ничьей при любой игре { $other-genitive }.
picture-tree-wins = Как { $player } выигрывает при любой игре { $other-genitive }.
picture-tree-wins-by = Как { $player } выигрывает с перевесом в { $points } { $points ->
    [one] очко
    [few] очка
   *[many] очков
  } при любой игре { $other-genitive }.
picture-tree-wins-in = Как { $player } выигрывает за { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
  } при любой игре { $other-genitive }.
picture-tree-scores = Счёт записан в порядке { $first } : { $second }.
picture-tree-repeats = Повторяющаяся позиция разбирается только один раз.
picture-tree-cut = Дерево показано на глубину в { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
  }.
picture-tree-thinned = Там, где ходов слишком много, показана лишь часть из них.
picture-nth-move = { $place }-й ход
# Letters that name positions: none that marks an outcome.
picture-badges = АБГДЕЖИКЛМРСТУФХЦШЭЮЯ
picture-as-at = далее как в { $badge }
picture-leaf-wins = выигрывает { $winner }

## A graph

picture-graph-cut = Граф показан не целиком: в нём { $positions } { $positions ->
    [one] позиция, ближайшая
    [few] позиции, ближайшие
   *[many] позиций, ближайших
  } к { $start }.
picture-graph-lone = Из позиции { $start } нельзя получить никакую другую.
picture-graph-whole = Все позиции, которые можно получить из { $start }; всего их { $positions }.
picture-graph-unordered = Позиции, которые различаются только порядком куч, считаются одной.
picture-graph-memory = Одинаковые на вид позиции различаются уже сделанными ходами.
picture-graph-scores = Каждая позиция оценена при равном счёте; указан перевес, который получит тот, кто ходит.
picture-to-move = { $position }, ходит { $player }
picture-position = Позиция
picture-moves = Ходы
