//! Keywords in other spellings.

use super::{file, outline, source};
use crate::catalogue::{Language, message};
use crate::syntax::tree::File;
use crate::syntax::{KEYWORDS, STATEMENT_WORDS, Spelling, words};

fn russian() -> Language {
    Language::of("ru").unwrap()
}

fn shape(file: &File) -> Vec<String> {
    assert!(file.diagnostics.is_empty(), "{:?}", file.diagnostics);
    file.statements.iter().map(outline::statement).collect()
}

#[test]
fn every_keyword_has_a_russian_spelling() {
    let words = words(russian());
    for keyword in STATEMENT_WORDS.iter().chain(KEYWORDS) {
        assert!(words.iter().any(|word| word.english.split(' ').any(|part| part == *keyword)), "{keyword}");
    }
}

#[test]
fn keywords_mix_and_none_is_reserved() {
    let pairs = [
        ("ПЕРЕБРАТЬ S от 1 до 9", "vary S in 1..9"),
        (
            "ходы +1 один раз каждый, ÷2 вниз если a > 1 и не b",
            "moves +1 once each, ÷2 down if a > 1 and not b",
        ),
        ("вопрос количество где A выигрывает за 2 хода", "ask count where A wins in 2"),
        ("expect ключевые позиции 1, 5 где a", "expect landmarks 1, 5 where a"),
        ("больший счет выигрывает", "highest score wins"),
        ("выигрыш, если a", "win if a"),
    ];
    for (typed, english) in pairs {
        assert_eq!(shape(&file(typed)), shape(&file(english)));
    }
    let names =
        "let не = 1\nlet мин = 2\nlet любое = 3\nmoves -любое\nask мин - 1\nask не -1\nask не и не > 1";
    let read = ["Moves (Take любое)", "(Subtract мин 1)", "(Subtract не 1)", "(And не"];
    for (statement, part) in shape(&file(names))[3..].iter().zip(read) {
        assert!(statement.contains(part), "{statement}");
    }
}

#[test]
fn a_line_is_spelt_as_the_file_is_and_keeps_its_names() {
    let spelt = |text, line| Spelling::of(&source(text)).spell(line);
    let line = "expect First wins exactly when total mod 4 = count";
    assert_eq!(spelt("start 0\nmoves +1\nцель = 5", line), line);
    assert_eq!(
        spelt("начало 0\nходы +1\nvar count = 0", line),
        "ожидается Первый выигрывает ровно когда сумма ост 4 = count"
    );
    assert_eq!(spelt("пусть сумма = 1", "win if total = сумма # if"), "выигрыш если всего = сумма # if");
}

#[test]
fn every_model_statement_can_be_read() {
    for &language in Language::ALL {
        let keys = language.during(|| message!("syntax-model").keys());
        for key in keys.iter().filter(|key| !key.starts_with("lone")) {
            let models = language.during(|| message!("syntax-model").entry(key).plain());
            models.split('`').skip(1).step_by(2).for_each(|model| _ = shape(&file(model)));
        }
    }
    STATEMENT_WORDS.iter().for_each(|word| {
        assert!(!file(&format!("{word} ≠")).diagnostics[0].help.as_ref().unwrap().plain().is_empty())
    });
}

#[test]
fn a_range_in_words_has_no_comma_and_a_constant_end() {
    let pairs = [
        ("moves +1 to 10", "moves +1..10"),
        ("ходы -1 до K - 1 один раз, ×2 до 4", "moves -1..(K - 1) once, ×2..4"),
        ("moves -3 to -1", "moves -1..3"),
        ("add 1 to 6", "moves +1..6"),
        ("take away 1, 2 or 4 to 6, double, skip", "moves -[1, 2, 4..6], ×2, pass"),
        ("strategy for A: +1 to 3", "strategy for A: +1..3"),
        ("start at 30", "start 30"),
    ];
    for (typed, plain) in pairs {
        assert_eq!(shape(&file(typed)), shape(&file(plain)), "{typed}");
    }
    assert_eq!(shape(&file("moves +1, to 10")), ["Moves (Add 1) (To 10)"]);
    let changing = file("moves +1 to 2×pile");
    assert_eq!(
        (changing.unread.len(), changing.diagnostics[0].message.id()),
        (0, "syntax-range-or-two-moves")
    );
    for unclear in ["add 1 to pile", "moves -3 to 3", "moves -2 to +3", "double add 1"] {
        assert_eq!(file(unclear).unread.len(), 1, "{unclear}");
    }
}
