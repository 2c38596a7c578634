### The players' names that decline. For a player `$winner`, a message can also use `$winner-genitive` and so on.

names-known = first second petya vanya

# Any other name stays as it is typed, and the word before it takes the case.
names-other = { $name }
    .genitive = игрока { $name }
    .dative = игроку { $name }
    .accusative = игрока { $name }
    .instrumental = игроком { $name }
    .prepositional = игроке { $name }

names-first = Первый
    .spellings = First Первый
    .genitive = Первого
    .dative = Первому
    .accusative = Первого
    .instrumental = Первым
    .prepositional = Первом

names-second = Второй
    .spellings = Second Второй
    .genitive = Второго
    .dative = Второму
    .accusative = Второго
    .instrumental = Вторым
    .prepositional = Втором

names-petya = Петя
    .spellings = Petya Петя
    .genitive = Пети
    .dative = Пете
    .accusative = Петю
    .instrumental = Петей
    .prepositional = Пете

names-vanya = Ваня
    .spellings = Vanya Ваня
    .genitive = Вани
    .dative = Ване
    .accusative = Ваню
    .instrumental = Ваней
    .prepositional = Ване
