### What the performer of a trick says.

patter-think = Think of { $number }.
patter-think-and-call = Think of { $number }, and call it <strong>{ $name }</strong>.
patter-number-any = any whole number
patter-number-only = the number { $number }
patter-number-between = a number from { $low } to { $high }
patter-number-among = one of the numbers { $numbers }
patter-run = { $low } to { $high }
patter-so-that = Choose so that <code>{ $condition }</code>.
patter-start = Start with { $amount }.
patter-square = Multiply your number by itself.
patter-step = { $action ->
    [become] Change your number to { $amount }.
    [add] Add { $amount }.
    [take] Take away { $amount }.
    [multiply] Multiply by { $amount }.
    [down] Divide by { $amount } and round down.
    [up] Divide by { $amount } and round up.
   *[divide] Divide by { $amount }.
  }
patter-step-digit-sum = { $action ->
    [become] Add up the digits.
    [add] Add the sum of its digits.
    [take] Take away the sum of its digits.
    [multiply] Multiply by the sum of its digits.
    [down] Divide by the sum of its digits and round down.
    [up] Divide by the sum of its digits and round up.
   *[divide] Divide by the sum of its digits.
  }
patter-step-backwards = { $action ->
    [become] Write the digits backwards.
    [add] Add the same number written backwards.
    [take] Take away the same number written backwards.
    [multiply] Multiply by the same number written backwards.
    [down] Divide by the same number written backwards and round down.
    [up] Divide by the same number written backwards and round up.
   *[divide] Divide by the same number written backwards.
  }
patter-times = { $times ->
    [one] Do that once.
   *[other] Do that { $times } times in all.
  }
patter-times-of = Do that { $times } times in all.
patter-until = Do that as often as it takes to make <code>{ $goal }</code>.
patter-result-is = Here <code>{ $result }</code> is your number so far.
patter-pause = <terminal>Press Enter when you are ready. </terminal>Take your time.
patter-foretold = The steps left you with <strong>{ $result }</strong>.
patter-ask-result = What did you get?
patter-not-a-result = { $is_list ->
    [yes] Type the numbers that you ended with, in order<terminal>, or <code>quit</code></terminal>.
   *[no] Type the whole number that you ended with<terminal>, or <code>quit</code></terminal>.
  }
patter-ask-list = Is it on list <strong>{ $list }</strong>? Look carefully:
patter-empty-list = (no numbers)
patter-not-yes-or-no = Type <code>yes</code> or <code>no</code><terminal>, or <code>quit</code></terminal>.
patter-named = You thought of { $picks }.
patter-unsure = I cannot be sure, but I think that you thought of { $picks }.
patter-named-some = You thought of { $picks }. The rest I cannot tell: both { $first } and { $second } fit.
patter-named-none = This trick cannot tell me what you thought of: both { $first } and { $second } fit.
patter-no-such-lists = { $many ->
    [0] Hmm, no number is on none of the lists. It is easy to overlook one: look again, and we can start afresh.
    [1] Hmm, no number is on list { $lists } only. It is easy to overlook one: look again, and we can start afresh.
   *[other] Hmm, no number is on lists { $lists } only. It is easy to overlook one: look again, and we can start afresh.
  }
patter-impossible = Hmm, these steps never give { $result }. A slip is easily made: go through them again, and tell me what you get.
patter-baffled = You have beaten me: none of the picks that I tried gives { $result }. Go through the steps again, or try smaller numbers.
patter-left = Your secret is safe.
patter-prompt-ready = ready
patter-prompt-answer = your answer
patter-prompt-yes-or-no = yes or no
patter-prompt-result = your result
patter-word-ok = ok
patter-word-yes = yes, y
patter-word-no = no, n
