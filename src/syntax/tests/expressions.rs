//! The shapes of expressions and formulas.

use super::{outline, source};
use crate::syntax::tree::{ExprKind, Step};
use crate::syntax::{parse_expression, parse_formula, parse_piles, parse_step};

fn check(table: &str) {
    outline::check(table, |text| match parse_expression(&source(text)) {
        Ok(tree) => outline::expression(&tree),
        Err(failure) => format!("{failure:?}"),
    });
}

#[test]
fn precedence() {
    check(
        "a or b exactly when c and d ⇒ (ExactlyWhen (Or a b) (And c d))
        a or b and not c ⇒ (Or a (And b (Not c)))
        not a = b ⇒ (Not (Equal a b))
        not a in xs | a not in xs ⇒ (Not (In a xs))
        36 ≤ total < 60 ⇒ (AtMostLess 36 total 60)
        (a < b) = c ⇒ (Equal (Less a b) c)
        (a) < b < c ⇒ (LessLess a b c)
        r - last in 1..n + 1 ⇒ (In (Subtract r last) (Range 1 (Add n 1)))
        a - b - c ⇒ (Subtract (Subtract a b) c)
        a + b × c mod d ⇒ (Add a (Mod (Multiply b c) d))
        -a div b ⇒ (Div (Negate a) b)
        -a^b ⇒ (Negate (Power a b))
        a^b^c ⇒ (Power a (Power b c))
        a^-b × c ⇒ (Multiply (Power a (Negate b)) c)
        -xs[1]^2 ⇒ (Negate (Power (Index xs 1) 2))
        1 + if c then a else b + 2 ⇒ (Add 1 (If c a (Add b 2)))
        if c then a else b or d exactly when e ⇒ (ExactlyWhen (If c a (Or b d)) e)
        if a then if b then 1 else 2 else if c then 3 else 4 ⇒ (If a (If b 1 2) (If c 3 4))",
    );
}

#[test]
fn spellings() {
    check(
        "a × b | a*b | a·b | a\u{A0}×\u{202F}b ⇒ (Multiply a b)
        a ÷ b | a/b ⇒ (Divide a b)
        a div b | a DIV b | a//b ⇒ (Div a b)
        a mod b | a % b ⇒ (Mod a b)
        a-b | a − b | a–b | a—b ⇒ (Subtract a b)
        a = b | a==b ⇒ (Equal a b)
        a ≠ b | a != b | a<>b ⇒ (Unequal a b)
        a ≥ b | a⩾b | a>=b ⇒ (AtLeast a b)
        a ≤ b | a⩽b | a<=b ⇒ (AtMost a b)
        1..9 | 1...9 | 1…9 | 1 .. 9 ⇒ (Range 1 9)
        1000000 | 1_000_000 | +1000000 ⇒ 1000000
        9223372036854775807 ⇒ 9223372036854775807
        Петя_2 + order + index + model + iffy ⇒ (Add (Add (Add (Add Петя_2 order) index) model) iffy)",
    );
}

#[test]
fn brackets() {
    check(
        "[] ⇒ (List)
        {1..9} ⇒ (Set (Range 1 9))
        [1, 2] | [1; 2] | [1,⏎ 2 # two⏎] | [1, 2,] ⇒ (List 1 2)
        (K, S) ⇒ (Tuple K S)
        xs[i..j - 1] ⇒ (Slice xs i (Subtract j 1))
        xs[n + 1..] ⇒ (Slice xs (Add n 1))
        digits(n)[2..][1] ⇒ (Index (Slice (digits n) 2) 1)
        [x - y for x in a, y in b if x > y] ⇒ (ListFor:x:y (Subtract x y) a b (Greater x y))
        {if c then 1 else 2 for x in 1..3} ⇒ (SetFor:x (If c 1 2) (Range 1 3))
        count(x in s for x in t) ⇒ (count (BareFor:x (In x s) t))
        max(a, b) | max (a; b) ⇒ (max a b)",
    );
}

#[test]
fn who_wins() {
    check(
        "P wins and not Q wins in 1 ⇒ (And (Wins P) (Not (Wins Q 1)))
        P wins in k + 1 or draw | P WINS IN k + 1 MOVES or draw ⇒ (Or (Wins P (Add k 1)) draw)
        P wins in 1 own move | P wins in 1 own moves ⇒ (WinsOwn P 1)
        P wins within 2 own moves ⇒ (WinsWithinOwn P 2)
        P wins in own ⇒ (Wins P own)
        P wins in moves moves ⇒ (Wins P moves)
        P could win in 1 exactly when S > 3 ⇒ (ExactlyWhen (CouldWin P 1) (Greater S 3))
        -min(winning moves) ⇒ (Negate (min (WinningMoves)))
        winning or losing ⇒ (Or winning losing)",
    );
}

#[test]
fn spans_take_in_brackets_and_leave_out_spaces() {
    let tree = parse_expression(&source(" (а + 1) × Петя wins # no")).unwrap();
    assert_eq!(tree.span.text(), "(а + 1) × Петя wins");
    let ExprKind::Arithmetic(_, left, right) = tree.kind else { panic!("not a product") };
    assert_eq!((left.span.text(), right.span.text()), ("(а + 1)", "Петя wins"));
}

#[test]
fn formulas() {
    outline::check(
        "44/4 - 4 | 44 ÷ 4 − 4 | 44:4–4 ⇒ (Subtract (Divide 44 4) 4)
        √4! | sqrt 4! ⇒ (Factorial (Sqrt 4))
        sqrt(4!) ⇒ (Sqrt [(Factorial 4)])
        -4^2 ⇒ (Negate (Power 4 2))
        -4×2 | -4x2 ⇒ (Multiply (Negate 4) 2)
        4^−4!×2 ⇒ (Multiply (Power 4 (Negate (Factorial 4))) 2)
        2^3^√√4 ⇒ (Power 2 (Power 3 (Sqrt (Sqrt 4))))
        √4^3!! ⇒ (Power (Sqrt 4) (Factorial (Factorial 3)))
        .4 + 4.4 - .(4) ⇒ (Subtract (Add |4 4|4) ||4)
        2(3 + 4) | 2[3 + 4] | 2·{3 + 4} ⇒ (Multiply 2 [(Add 3 4)])
        (3)2√4 ⇒ (Multiply (Multiply [3] 2) (Sqrt 4))
        -2¹⁰ ⇒ (Negate (Power 2 10))
        2⁻³ ⇒ (Power 2 (Negate 3))
        4!% + 0,4 ⇒ (Add (Percent (Factorial 4)) 0|4)
        05 - -.04 ⇒ (Subtract 05 (Negate |04))",
        |text| {
            parse_formula(&source(text))
                .map_or_else(|failure| format!("{failure:?}"), |tree| outline::formula(&tree))
        },
    );
}

#[test]
fn values_given_alone() {
    let piles =
        |text: &str| parse_piles(&source(text)).unwrap().iter().map(outline::expression).collect::<Vec<_>>();
    for text in ["5,3,1", "5 3 1", "(5; 3; 1)"] {
        assert_eq!(piles(text), ["5", "3", "1"]);
    }
    assert_eq!(piles("[5, 3]"), ["(List 5 3)"]);
    assert!(matches!(parse_step(&source(" x2 ")), Ok(Step::Multiply(_))));
    for text in ["", "# nothing", "3", "+1, +2"] {
        assert!(parse_step(&source(text)).is_err(), "{text}");
    }
}
