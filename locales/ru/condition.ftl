### A rule about positions, as a clause. A subject is a noun phrase, and a predicate fits any subject.

condition-always = игра не окончена
condition-turn = ходит { $mover }
condition-and = { $a }{ $is_nested ->
    [yes] , и при этом
   *[no] { " " }и
  } { $b }
condition-or = { $a }{ $is_nested ->
    [yes] , либо же
   *[no] { " " }или
  } { $b }
condition-along = { $subject } { $predicate }
condition-multiple-of = { $subject } делится на { $divisor }
condition-power-of-two = { $subject } { $plus ->
    [0] — степень двойки
   *[other] на { $plus } меньше степени двойки
  }
condition-equal-piles = кучи равны
condition-compared-with-number = { $subject } { $sign ->
    [equal] равняется
    [unequal] не равняется
    [less] меньше
    [at-most] не больше
    [greater] больше
   *[at-least] не меньше
  } { $number }
condition-compared = { $sign ->
    [equal] { $a } и { $b } совпадают
    [unequal] { $a } и { $b } различаются
    [less] { $a } меньше, чем { $b }
    [at-most] { $a } не больше, чем { $b }
    [greater] { $a } больше, чем { $b }
   *[at-least] { $a } не меньше, чем { $b }
  }
condition-piles-balance = в двоичной записи размеров куч в каждом разряде чётное число единиц
condition-worths-balance = в двоичной записи чисел Гранди всех куч в каждом разряде чётное число единиц
condition-numbers-balance = в двоичной записи чисел { $numbers } в каждом разряде чётное число единиц
condition-columns = в двоичной записи размеров куч число единиц в каждом разряде делится на { $modulus }
condition-piles-are = { $equal ->
    [yes] это позиция
   *[no] это не позиция
  } ({ $piles })

## Subjects

condition-every-pile = размер каждой кучи
condition-total = { $is_one_pile ->
    [yes] число камней
   *[no] общее число камней
  }
condition-pile = размер кучи { $place }
condition-played = число сделанных ходов
condition-of-piles = { $which ->
    [min] размер наименьшей кучи
    [max] размер наибольшей кучи
    [product] произведение размеров куч
    [gcd] наибольший общий делитель размеров куч
    [size] число куч
   *[odd] число нечётных куч
  }
condition-of-list = { $which ->
    [size] количество чисел
    [sum] сумма чисел
    [min] наименьшее число
   *[max] наибольшее число
  } в { $name }
condition-gap = разность между { $a } и { $b }
condition-spread = разность между наибольшей и наименьшей кучами
condition-digit-sum = сумма цифр, которыми записывается { $number },
condition-remainder = остаток от деления { $a } на { $b }
condition-scaled = целая часть произведения ({ $number }) × { $whole },{ $fraction }…

## Predicates

condition-within = — { $extent }
condition-within-and = — { $extent } и при этом { $period }
condition-among = — это { $numbers }
condition-or-predicate = { $a } либо { $b }
condition-between = от { $low } до { $high }
condition-at-least = не меньше { $low }
condition-at-most = не больше { $high }
condition-parity = { $even ->
    [yes] делится на 2
   *[no] не делится на 2
  }
condition-multiple = { $is ->
    [yes] делится
   *[no] не делится
  } на { $modulus }
condition-leaves = при делении на { $modulus } { $does ->
    [yes] даёт остаток
   *[no] даёт любой остаток, кроме как
  } { $remainders }

## How a list of numbers goes on

condition-law-grows = Каждое следующее число — это предыдущее, умноженное на { $factor }{ $change ->
    [plus] , плюс { $amount }.
    [minus] , минус { $amount }.
   *[none] .
  }
condition-law-shrinks = Чтобы получить каждое из следующего за ним, { $less ->
    [0] разделите
   *[other] вычтите { $less }, разделите
  } на { $divisor } и округлите вниз.
condition-law-sums = Каждое из этих чисел — сумма двух предыдущих.
condition-law-widens = Каждый промежуток между ними на { $wider } больше предыдущего.
