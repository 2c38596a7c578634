//! A number in English words, in Russian words and in Roman numerals.
//!
//! These are the subject of some properties, and so the same whichever language the report is in.

/// The largest number that has a Roman numeral.
pub const LAST_ROMAN: u64 = 3999;

/// With no "and": `one hundred twenty-one`.
pub fn english(value: u64) -> String {
    const SMALL: [&str; 20] = [
        "",
        "one",
        "two",
        "three",
        "four",
        "five",
        "six",
        "seven",
        "eight",
        "nine",
        "ten",
        "eleven",
        "twelve",
        "thirteen",
        "fourteen",
        "fifteen",
        "sixteen",
        "seventeen",
        "eighteen",
        "nineteen",
    ];
    const TENS: [&str; 10] =
        ["", "", "twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"];
    const SCALES: [&str; 4] = ["", "thousand", "million", "billion"];
    let mut name = String::new();
    for (scale, [hundreds, tens, small]) in groups(value) {
        add(&mut name, &[SMALL[hundreds], if hundreds > 0 { "hundred" } else { "" }, TENS[tens]]);
        match tens > 0 && small > 0 {
            true => name.extend(["-", SMALL[small]]),
            false => add(&mut name, &[SMALL[small]]),
        }
        add(&mut name, &[SCALES[scale]]);
    }
    name
}

pub fn russian(value: u64) -> String {
    const SMALL: [&str; 20] = [
        "",
        "один",
        "два",
        "три",
        "четыре",
        "пять",
        "шесть",
        "семь",
        "восемь",
        "девять",
        "десять",
        "одиннадцать",
        "двенадцать",
        "тринадцать",
        "четырнадцать",
        "пятнадцать",
        "шестнадцать",
        "семнадцать",
        "восемнадцать",
        "девятнадцать",
    ];
    const TENS: [&str; 10] = [
        "",
        "",
        "двадцать",
        "тридцать",
        "сорок",
        "пятьдесят",
        "шестьдесят",
        "семьдесят",
        "восемьдесят",
        "девяносто",
    ];
    const HUNDREDS: [&str; 10] = [
        "",
        "сто",
        "двести",
        "триста",
        "четыреста",
        "пятьсот",
        "шестьсот",
        "семьсот",
        "восемьсот",
        "девятьсот",
    ];
    const SCALES: [[&str; 3]; 4] = [
        ["", "", ""],
        ["тысяча", "тысячи", "тысяч"],
        ["миллион", "миллиона", "миллионов"],
        ["миллиард", "миллиарда", "миллиардов"],
    ];
    let mut name = String::new();
    for (scale, [hundreds, tens, small]) in groups(value) {
        // A thousand is feminine.
        let last = match (scale, small) {
            (1, 1) => "одна",
            (1, 2) => "две",
            _ => SMALL[small],
        };
        let form = match small {
            1 => 0,
            2..=4 => 1,
            _ => 2,
        };
        add(&mut name, &[HUNDREDS[hundreds], TENS[tens], last, SCALES[scale][form]]);
    }
    name
}

/// Empty past `LAST_ROMAN`.
pub fn roman(value: u64) -> String {
    const SIGNS: [(u64, &str); 13] = [
        (1000, "M"),
        (900, "CM"),
        (500, "D"),
        (400, "CD"),
        (100, "C"),
        (90, "XC"),
        (50, "L"),
        (40, "XL"),
        (10, "X"),
        (9, "IX"),
        (5, "V"),
        (4, "IV"),
        (1, "I"),
    ];
    let (mut rest, mut numeral) = (if value <= LAST_ROMAN { value } else { 0 }, String::new());
    for (worth, sign) in SIGNS {
        numeral += &sign.repeat((rest / worth) as usize);
        rest %= worth;
    }
    numeral
}

/// Each group of three digits that is not 0, from the left: its power of 1,000, and then its hundreds,
/// its tens from twenty up, and the rest.
fn groups(value: u64) -> impl Iterator<Item = (usize, [usize; 3])> {
    (0..4).rev().filter_map(move |scale| {
        let group = (value / 1000_u64.pow(scale) % 1000) as usize;
        let tens = if group % 100 < 20 { 0 } else { group / 10 % 10 };
        (group > 0).then_some((scale as usize, [group / 100, tens, group % 100 - 10 * tens]))
    })
}

fn add(name: &mut String, words: &[&str]) {
    for word in words.iter().filter(|word| !word.is_empty()) {
        name.extend([if name.is_empty() { "" } else { " " }, word]);
    }
}
