//! The shapes of statements.

use super::{file, outline};
use crate::syntax::tree::{FileKind, StatementKind};
use crate::syntax::{KEYWORDS, STATEMENT_WORDS};

fn outline(text: &str) -> String {
    let file = file(text);
    let errors = file.diagnostics.iter().map(|error| error.message.plain());
    file.statements.iter().map(outline::statement).chain(errors).collect::<Vec<_>>().join(" / ")
}

fn check(table: &str) {
    outline::check(table, outline);
}

#[test]
fn names_and_the_start() {
    check(
        r#"game "A # b" | GAME “A # b” | game: «A # b» | game "A # b” # c | game „A # b“ ⇒ Heading Game A # b
        trick «Игра «Ним»» ⇒ Heading Trick Игра «Ним»
        game “a "b" c” ⇒ Heading Game a "b" c
        puzzle ⇒ Heading Puzzle
        players Петя, Ваня | players: Петя; Ваня ⇒ Players Петя Ваня
        start 0 | start: 0 | start = 0 | start=0 | start (0) ⇒ Start 0
        start 7, S | start (7, S) | start(7; S) | start 7,⏎⏎  # next⏎ S ⇒ Start 7 S
        start a = 7, b = S | start (a = 7, b = S) | start = a = 7, b = S ⇒ Start a=7 b=S
        start (1 + 2) × 3, 4 ⇒ Start (Multiply (Add 1 2) 3) 4
        start [1, 3] ⇒ Start (List 1 3)
        vary K, S in 1..29 ⇒ Vary K S (Range 1 29)
        vary T in 1, 11 ⇒ Vary T 1 11
        vary 1 ≤ S ≤ 69 | vary 69 >= S >= 1 | vary 1<=S<=69 ⇒ Vary S (with 1) (with 69)
        vary A < S < B + 1 | vary B + 1 > S > A ⇒ Vary S (without A) (without (Add B 1))
        vary 1 ≤ K, S < 9 ⇒ Vary K S (with 1) (without 9)
        vary S in 20.. | vary S ≥ 20 | vary 20 ≤ S | vary S in 20… # open ⇒ Vary S (with 20)
        vary S > N ⇒ Vary S (without N)
        var last = {} ⇒ Var last (Set)"#,
    );
}

#[test]
fn short_moves() {
    check(
        "moves ×2 | moves *2 | moves ·2 | moves x2 | moves X2 | moves х2 | moves Х2 | moves x 2 | moves: x2 ⇒ Moves (Multiply 2)
        moves :2 | moves ÷2 | moves /2 | moves: :2 | moves = :2 | moves : 2 ⇒ Moves (Divide 2)
        moves ÷2 down | moves //2 | moves :2 DOWN ⇒ Moves (Divide 2 Down)
        moves ÷K up, ÷3 exactly if c ⇒ Moves (Divide K Up) (Divide 3 Exactly (if c))
        moves +1, ×2 | moves +1 ×2 | moves +1/×2 | moves +1 / x2 | moves +1; x2 | moves + 1, × 2 ⇒ Moves (Add 1) (Multiply 2)
        moves +1 | moves:+1 | moves = +1 | moves : +1 | moves+1 ⇒ Moves (Add 1)
        moves -1 //2 | moves -1///2 | moves –1/:2 down ⇒ Moves (Take 1) (Divide 2 Down)
        moves -1 /2 | moves -1 :2 ⇒ Moves (Take 1) (Divide 2)
        moves +K +1 -S ⇒ Moves (Add K) (Add 1) (Take S)
        moves xK, x(K + 1), x[2, 3] ⇒ Moves (Multiply K) (Multiply (Add K 1)) (Multiply (List 2 3))
        moves -1..3 ⇒ Moves (Take (Range 1 3))
        moves +1..10^6 ⇒ Moves (Add (Range 1 (Power 10 6)))
        moves ×2..(K - 1) ⇒ Moves (Multiply (Range 2 (Subtract K 1)))
        moves -divisors(pile) | moves -divisors (pile) ⇒ Moves (Take (divisors pile))
        moves -{1, 4}, -row[1] ⇒ Moves (Take (Set 1 4)) (Take (Index row 1))
        moves -any, pass once each | moves -ANY pass once each ⇒ Moves (TakeAny) (Pass (uses each))
        moves -anyone ⇒ Moves (Take anyone)
        moves +1..6 4 times ⇒ Moves (Add (Range 1 6) (uses 4))
        moves +K (N - 1) times each if c ⇒ Moves (Add K (uses (Subtract N 1) each) (if c))
        moves +1 once +2 K times ⇒ Moves (Add 1 (uses)) (Add 2 (uses K))
        moves to 2×pile + 1 3 times | moves to 2×pile+1 3 times ⇒ Moves (To (Add (Multiply 2 pile) 1) (uses 3))
        moves to if c then 1 else 2 if d ⇒ Moves (To (If c 1 2) (if d))
        moves +K, (-3 if c) | moves +K (-3 if c) ⇒ Moves (Add K) (Take 3 (if c) bracketed)
        moves +1 if odd(pile)/-1 ⇒ Moves (Add 1 (if (odd pile))) (Take 1)
        moves +1 if pile/2 > -1 ⇒ Moves (Add 1 (if (Greater (Divide pile 2) (Negate 1))))
        moves on x: x2 | moves: on x: x2 ⇒ Moves x (Multiply 2)
        steps ×5, to result + 1 | steps: x5, to result + 1 ⇒ Steps (Multiply 5) (To (Add result 1))",
    );
}

#[test]
fn long_moves() {
    check(
        r#"move: a -= 1, b ×= 2, c += 3 | move : a −= 1; b *= 2;⏎ c+=3 ⇒ Move (Subtract a 1) (Multiply b 2) (Add c 3)
        move "m" 2 times each for k in 1..a, j in s if k < j: xs[k] = j ⇒ Move m (uses 2 each) (k (Range 1 a)) (j s) (if (Less k j)) (Set xs k j)
        move once: a = 1 | move: once: a = 1 ⇒ Move (uses) (Set a 1)
        move: once = 1 ⇒ Move (Set once 1)
        move: score -1, score -= 1, score score ⇒ Move (Score (Negate 1)) (Subtract score 1) (Score score)
        var target = 0⏎move: a = 1,⏎ target = 2 ⇒ Var target 0 / Move (Set a 1) (Set target 2)"#,
    );
}

#[test]
fn the_end() {
    check(
        "target ≥ N | target: >=N ⇒ Target AtLeast N
        target = 21 | target == 21 | target=21 ⇒ Target Equal 21
        target a×b > 144 ⇒ Target (Multiply a b) Greater 144
        target total ≤ -5 ⇒ Target total AtMost (Negate 5)
        draw if a⏎win if b⏎lose: if c ⇒ EndIf Draw a / EndIf Win b / EndIf Lose c
        last move loses | Last Move Loses ⇒ Ending LastMoveLoses
        last move wins⏎highest score wins ⇒ Ending LastMoveWins / Ending HighestScoreWins
        never repeat own⏎never repeat opponent ⇒ NeverRepeat Own / NeverRepeat Opponent
        require total ≤ 80 ⇒ Require (AtMost total 80)",
    );
}

#[test]
fn questions() {
    check(
        r#"ask "19": min S where c expect 18 ⇒ Ask 19 (Min 1 S) (where c) (expect 18)
        ask min 2 S where c ⇒ Ask (Min 2 S) (where c)
        ask min 2×S where c | ask min 2 × S where c ⇒ Ask (Min 1 (Multiply 2 S)) (where c)
        ask max 2 - S where c ⇒ Ask (Max 1 (Subtract 2 S)) (where c)
        ask max 2 mod S where c ⇒ Ask (Max 1 (Mod 2 S)) (where c)
        ask max 3 2×S where c ⇒ Ask (Max 3 (Multiply 2 S)) (where c)
        ask max 2 (K + S) where c ⇒ Ask (Max 2 (Add K S)) (where c)
        ask min K + S where c | ask min (K + S) where c | ask min(K + S) where c ⇒ Ask (Min 1 (Add K S)) (where c)
        ask min(a, b) | ask each min(a, b) ⇒ Ask (Each (min a b))
        ask min max(a, b) where c ⇒ Ask (Min 1 (max a b)) (where c)
        ask max(winning moves) from 5 ⇒ Ask (Each (max (WinningMoves))) (from 5)
        ask sum([1, 2]) expect 3 ⇒ Ask (Each (sum (List 1 2))) (expect 3)
        ask sum X + Y where c ⇒ Ask (Sum (Add X Y)) (where c)
        ask product S where c expect none ⇒ Ask (Product S) (where c) (expect)
        ask min and max S from (7, S) where c | ask MIN AND MAX S from 7, S where c ⇒ Ask (MinAndMax S) (from 7 S) (where c)
        ask all (K, S) where c expect (1, 2), (3, 5) | ask all(K; S) where c expect (1, 2),⏎(3, 5) ⇒ Ask (All (Tuple K S)) (where c) (expect (Tuple 1 2) (Tuple 3 5))
        ask all(x for x in s) ⇒ Ask (Each (all (BareFor:x x s)))
        ask count where c ⇒ Ask (Count) (where c)
        ask count from 5 where c ⇒ Ask (Count) (from 5) (where c)
        ask count S where c ⇒ Ask (Count S) (where c)
        ask each (a + b) / 2 expect -1, 3..5 ⇒ Ask (Each (Divide (Add a b) 2)) (expect (Negate 1) (Range 3 5))
        ask each - 1 ⇒ Ask (Each (Subtract each 1))
        ask each -S ⇒ Ask (Each (Negate S))
        ask sum - 1 ⇒ Ask (Each (Subtract sum 1))"#,
    );
}

#[test]
fn claims() {
    check(
        r#"expect draw from 1, 2 where c ⇒ Expect (Condition draw (from 1 2) (where c))
        expect winning moves +1, -2 | expect winning moves 1; −2 | expect winning moves +1 -2 | expect winning moves +1/-2 ⇒ Expect (WinningMoves 1 (Negate 2))
        expect winning moves none where c ⇒ Expect (WinningMoves (where c))
        expect winning moves = [-4] where c ⇒ Expect (Condition (Equal (WinningMoves) (List (Negate 4))) (where c))
        expect winning exactly when c ⇒ Expect (Condition (ExactlyWhen winning c))
        expect landmarks 1, 5..6 ⇒ Expect (Landmarks 1 (Range 5 6))
        expect landmarks - 1 = 3 ⇒ Expect (Condition (Equal (Subtract landmarks 1) 3))
        expect possible -1..9⏎expect impossible 10 ⇒ Expect (Possible (Range (Negate 1) 9)) / Expect (Impossible 10)
        expect reveals month, day ⇒ Expect (Reveals month day)
        strategy "s" for First: +1 if c, +(4 - step) ⇒ Strategy s First (Add 1 (if c)) (Add (Subtract 4 step))
        strategy for B: reach a = 0, :2 up ⇒ Strategy B (Reach (Equal a 0)) (Divide 2 Up)"#,
    );
}

#[test]
fn puzzles_and_tricks() {
    check(
        r#"use 4, 4 ⇒ Use 4 4
        use some of 1..9 in order ⇒ Use (Range 1 9) ordered some
        use digits 055-12 in order | use digits 05.51.2 in order | use digits (055) 1 2 in order ⇒ Use [0, 5, 5, 1, 2] ordered
        use some of digits 1993 # a year ⇒ Use [1, 9, 9, 3] some
        use digits(N) ⇒ Use (digits N)
        allow +, -, ×, ÷, ^ | allow + − * / ^ | allow: +-x:^ ⇒ Allow Add Subtract Multiply Divide Power
        allow join decimal recurring negate sqrt factorial | allow JOIN, decimal recurring negate √ ! ⇒ Allow Join Decimal Recurring Negate Sqrt Factorial
        no brackets⏎whole steps⏎make 0..9, 24 ⇒ NoBrackets / WholeSteps 1 / Make (Range 0 9) 24
        whole steps from 0⏎at least one operation | целые шаги от 0⏎хотя бы одно действие ⇒ WholeSteps 0 / NeedsOperation
        answer 7 = 11 - 4 | answer 11 - 4 = 7 ⇒ Answer 7 (Subtract 11 4)
        answer -2 = -1 - 1 ⇒ Answer (Negate 2) (Subtract (Negate 1) 1)
        pick n⏎pick a, b in 1..9 ⇒ Pick n / Pick a b (Range 1 9)
        say "It's (nearly) done,"⏎cards 1, 2 ⇒ Patter It's (nearly) done, / Cards 1 2
        list A: 1, 3 ⇒ List A 1 3"#,
    );
}

#[test]
fn any_word_that_is_not_reserved_can_be_a_name() {
    let reserved = "and or not in if then else for div mod exactly when where from expect wins could";
    let table = "let @ = @ + 1 ⇒ Let @ (Add @ 1)
        players @, B⏎expect @ wins in @ ⇒ Players @ B / Expect (Condition (Wins @ @))
        vary 1 ≤ @ ≤ 5⏎vary @ in 1.. ⇒ Vary @ (with 1) (with 5) / Vary @ (with 1)
        start @ = 1, b = @⏎start @ ⇒ Start @=1 b=@ / Start @
        moves on @: +@ @ times if @, ÷@ up, to @ ⇒ Moves @ (Add @ (uses @) (if @)) (Divide @ Up) (To @)
        move @ times for @ in @ if @: @ = @, @[1] += 1 ⇒ Move (uses @) (@ @) (if @) (Set @ @) (Add @ 1 1)
        target @ ≥ @⏎expect @ = 3 ⇒ Target @ AtLeast @ / Expect (Condition (Equal @ 3))
        ask min @ where @⏎ask all @ from @ where c ⇒ Ask (Min 1 @) (where @) / Ask (All @) (from @) (where c)
        ask max 2 @ where c⏎ask count @ where c ⇒ Ask (Max 2 @) (where c) / Ask (Count @) (where c)
        ask @ expect 1 | ask each @ expect 1 ⇒ Ask (Each @) (expect 1)
        use @, 1⏎pick @⏎expect reveals @ ⇒ Use @ 1 / Pick @ / Expect (Reveals @)";
    for &word in STATEMENT_WORDS.iter().chain(KEYWORDS).chain(&["x", "x2", "х"]) {
        if reserved.split(' ').any(|other| other == word) {
            assert!(outline(&format!("let {word} = 1")).contains("cannot be a name"), "{word}");
        } else {
            check(&table.replace('@', word));
        }
    }
}

#[test]
fn a_failed_statement_hides_no_other() {
    let file = file("puzzle Four 4s\nuse (4, 4\nmake 1,\nallow +\nmake ]\nno brackets");
    let lines: Vec<_> = file.diagnostics.iter().map(|error| error.span().unwrap().line()).collect();
    assert_eq!(lines, [1, 2, 3, 5]);
    let read: Vec<_> = file.statements.iter().skip(1).map(|statement| statement.span.text()).collect();
    assert_eq!(read, ["allow +", "no brackets"]);
    assert_eq!(file.kind(), FileKind::Puzzle);
}

#[test]
fn spans_leave_out_comments() {
    let file = file("  ask \"a\": min S where c  expect 1 # one\nmoves +1 , # two\n ×2 # three");
    let [ask, moves] = &file.statements[..] else { panic!("not two statements") };
    assert_eq!(ask.span.text(), "ask \"a\": min S where c  expect 1");
    let (StatementKind::Ask(ask), StatementKind::Moves { moves, .. }) = (&ask.kind, &moves.kind) else {
        panic!("other statements")
    };
    assert_eq!(ask.question.text(), "min S where c");
    assert_eq!([moves[0].span.text(), moves[1].span.text()], ["+1", "×2"]);
}
