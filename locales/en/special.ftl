### What is special about a number. "It" is the number.

special-heading = What is special about { $number }
special-only = It is <strong>the only</strong> such number from 1 to { $searched }.
special-first = It is <strong>the first</strong> of { $all } such numbers from 1 to { $searched }; the next is { $next }.
special-last = It is <strong>the last</strong> of { $all } such numbers from 1 to { $searched }; the one before is { $previous }.
special-place = It is the { $place }{ NUMBER($place, type: "ordinal") ->
    [one] st
    [two] nd
    [few] rd
   *[other] th
  } of { $all } such numbers from 1 to { $searched }, between { $previous } and { $next }.
special-among = The numbers from 1 to { $searched } were compared.
special-beyond = { $all ->
    [0] There is no such number from 1 to { $searched }, which is as far as the search went.
    [one] There is 1 such number from 1 to { $searched }, which is as far as the search went.
   *[other] There are { $all } such numbers from 1 to { $searched }, which is as far as the search went.
  }

special-properties =
    .prime = It is prime.
    .twin-prime = It is a twin prime: { $witness }, which is 2 away, is prime too.
    .mersenne-prime = It is a Mersenne prime, one less than a power of two: 2^{ $witness } − 1.
    .fermat-prime = It is a Fermat prime, one more than a power of two: 2^{ $witness } + 1.
    .emirp = It is prime, and backwards it is another prime, { $reversed }.
    .semiprime = It is the product of two primes: { $factors }.
    .perfect = It is perfect: its other divisors add up to it.
    .multiply-perfect = Its other divisors add up to { $aliquot }, exactly { $witness } times itself.
    .amicable = It is amicable: its other divisors add up to { $witness }, and those of { $witness } add up to { $number }.
    .abundant = It is abundant: its other divisors add up to { $aliquot }, which is more than itself.
    .odd-abundant = It is odd, and yet its other divisors add up to more than itself: { $aliquot }.
    .deficient = It is deficient: its other divisors add up to { $aliquot }, which is less than itself.
    .highly-composite = It has { $witness } divisors, more than any smaller number.
    .primorial = It is the product of all the primes up to { $witness }: { $factors }.
    .least-multiple = It is the smallest number that all of 1 to { $witness } divide.
    .carmichael = It is a Carmichael number: it is { $factors }, yet like a prime it divides a^{ $number } − a for every whole a.
    .square = It is a square: { $witness }².
    .cube = It is a cube: { $witness }³.
    .fourth-power = It is a fourth power: { $witness }⁴.
    .power-of-two = It is a power of two: 2^{ $witness }.
    .triangular = It is triangular: the sum of the numbers from 1 to { $witness }.
    .square-triangular = It is both a square and the sum of the numbers from 1 to { $witness }.
    .factorial = It is a factorial: the product of the numbers from 1 to { $witness }.
    .fibonacci = It is a Fibonacci number.
    .taxicab = It is the sum of two positive cubes in more than one way.
    .palindrome = It has several digits, and they read the same backwards.
    .double-palindrome = It has several digits that read the same backwards, and so has its binary form, { $binary }.
    .repdigit = It is one digit repeated.
    .digits-in-a-row = It has three digits or more, and each is one more than the digit before.
    .harshad = It has several digits, and their sum, { $sum }, divides it.
    .narcissistic = It has { $length } digits, and is the sum of those digits, each to the power { $length }.
    .rising-powers = It is its first digit, plus the square of its second, and so on with rising powers.
    .factorion = It has several digits, and is the sum of their factorials.
    .own-powers = It has several digits, and is the sum of those digits, each to its own power.
    .sum-times-product = It has several digits, and is their sum times their product.
    .power-of-digit-sum = It is a power of the sum of its digits: { $sum }^{ $witness }.
    .divides-its-reverse = Multiplying it by { $witness } reverses its digits: { $reversed }.
    .automorphic = It is above 1, and its square, { $square }, ends in itself.
    .kaprekar = It is a Kaprekar number: cut its square, { $square }, in the middle, and the two parts add up to it.
    .kaprekar-constant = Put its digits in descending order, { $witness }, take away the same digits in ascending order, and it comes back.
    .self-describing = It describes itself: its digits say how many 0s it has, how many 1s, and so on.
    .all-digits = Its square and its cube, { $square } and { $cube }, use each of the ten digits once.
    .english-in-order = The letters of its English name, <code>{ $english }</code>, are in alphabetical order.
    .english-in-reverse = The letters of its English name, <code>{ $english }</code>, are in reverse alphabetical order.
    .english-length = Its English name, <code>{ $english }</code>, has as many letters as it says.
    .english-longest = Its English name, <code>{ $english }</code>, has { $witness } letters, more than that of any smaller number.
    .english-first = Its English name, <code>{ $english }</code>, is <strong>the first</strong> in alphabetical order.
    .english-last = Its English name, <code>{ $english }</code>, is <strong>the last</strong> in alphabetical order.
    .english-no-repeat = Its English name, <code>{ $english }</code>, has no letter twice.
    .russian-length = Its Russian name, <code>{ $russian }</code>, has as many letters as it says.
    .russian-longest = Its Russian name, <code>{ $russian }</code>, has { $witness } letters, more than that of any smaller number.
    .russian-first = Its Russian name, <code>{ $russian }</code>, is <strong>the first</strong> in alphabetical order.
    .russian-last = Its Russian name, <code>{ $russian }</code>, is <strong>the last</strong> in alphabetical order.
    .roman-first = Its Roman numeral, <code>{ $roman }</code>, is <strong>the first</strong> in alphabetical order.
    .roman-last = Its Roman numeral, <code>{ $roman }</code>, is <strong>the last</strong> in alphabetical order.
    .roman-longest = Its Roman numeral, <code>{ $roman }</code>, is longer than that of any smaller number.
    .roman-palindrome = Its Roman numeral, <code>{ $roman }</code>, has several signs that read the same backwards.
    .roman-all-signs = Its Roman numeral, <code>{ $roman }</code>, uses each of the seven signs once.
