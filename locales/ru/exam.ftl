### The rules of an exam task, in the manner of an exam paper.

exam-players = { $first } и { $second } играют в игру. Перед ними { $piles ->
    [1] лежит куча
    [2] лежат две кучи
   *[3] лежат три кучи
  } камней. Игроки ходят по очереди, начинает { $first }.
exam-moves = За один ход игрок { $piles ->
    [1] может
   *[other] выбирает одну из куч и может
  } { $moves }.
exam-add = добавить в кучу { $amount } { $amount ->
    [one] камень
    [few] камня
   *[many] камней
  }
exam-take = убрать из кучи { $amount } { $amount ->
    [one] камень
    [few] камня
   *[many] камней
  }
exam-multiply = увеличить количество камней в куче в { $amount } { $amount ->
    [few] раза
   *[many] раз
  }
exam-divide = уменьшить количество камней в куче в { $amount } { $amount ->
    [few] раза
   *[many] раз
  } ({ $rounding ->
   *[down] с округлением вниз
    [up] с округлением вверх
    [exactly] если оно делится нацело
  })
exam-never-repeat-opponent = Повторять ход, который только что сделал соперник, нельзя.
exam-never-repeat-own = Повторять свой предыдущий ход нельзя.
exam-end-total = Игра заканчивается, когда { $piles ->
    [1] количество камней в куче
   *[other] суммарное количество камней в кучах
  } становится { $shrinks ->
    [yes] не более
   *[no] не менее
  } { $target }. Побеждает тот, кто сделал последний ход.
exam-end-product = Игра заканчивается, когда произведение количеств камней в кучах становится не менее { $target }. Побеждает тот, кто сделал последний ход.
exam-end-largest = Игра заканчивается, когда количество камней хотя бы в одной куче становится не менее { $target }. Побеждает тот, кто сделал последний ход.
exam-ceiling = Но если всего камней при этом стало больше { $most }, побеждает его соперник.
exam-stones = { $stones } { $stones ->
    [one] камень
    [few] камня
   *[many] камней
  }
exam-named-stones = { $name } камней
exam-start-one = В начале игры в куче { $first }, { $range }.
exam-start-two = В начале игры в первой куче { $first }, во второй — { $second }; { $range }.
exam-start-three = В начале игры в первой куче { $first }, во второй — { $second }, в третьей — { $third }; { $range }.
