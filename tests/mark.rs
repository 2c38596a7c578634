//! `mark`: tables of answers as spreadsheets really save them.

mod common;

use std::io::{Cursor, Write};

use calamine::{Data, Reader, Xlsx};
use common::{Run, Sandbox};
use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use serde_json::{Value, json};

/// With one variant, whose published key is 18; 31, 34; 30.
fn class() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox
        .run(&["worksheet", "exam-two-piles", "--count", "3", "-o", "test.html", "--key", "key.html"])
        .exits(0);
    sandbox
}

fn mark(sandbox: &Sandbox, table: impl AsRef<[u8]>) -> Run {
    sandbox.file("answers", table).run(&["mark", "key.html", "answers", "--json"])
}

fn each(json: &Value, list: &str, key: &str) -> Value {
    json[list].as_array().unwrap().iter().map(|item| item[key].clone()).collect()
}

fn cells(sandbox: &Sandbox, name: &str) -> Vec<Vec<Data>> {
    let mut book: Xlsx<_> = calamine::open_workbook(sandbox.path(name)).unwrap();
    book.worksheet_range_at(0).unwrap().unwrap().rows().map(<[Data]>::to_vec).collect()
}

fn zipped(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in entries {
        archive.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(contents).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn csv_is_read_however_it_was_saved() {
    let sandbox = class();
    let russian = "Контрольная, 11 «А»;;;;\r\n;;;;\r\n№;ФАМИЛИЯ;Имя;Вариант;Задание 19;Задание №20;задание 21\r\n\
        1;Иванова;Аня;1;18;31,34;30\r\n\r\n2;Петров;Боря;№1;19;34 и 31;\r\n;;;;\r\n;Итого:;;2;37;;30";
    let english = "name,variant,19,20,21\nИванова Аня,1,18,\"31, 34\",30\nПетров Боря,1,17,3134,-\n";
    let tabs = "Q3\tQ2\tQ1\tStudent\n30.0\t31.34\t'18\tИванова Аня\n29\tS1=31, S2=34\t\tПетров Боря\n";
    let utf16: Vec<u8> = format!("\u{feff}{tabs}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let tables = [
        russian.into(),
        encoding_rs::WINDOWS_1251.encode(russian).0.into_owned(),
        english.into(),
        format!("\u{feff}sep=,\r{}", english.replace('\n', "\r")).into(),
        utf16,
    ];
    for table in tables {
        let json = mark(&sandbox, &table).exits(0).json();
        assert_eq!(each(&json, "pupils", "name"), json!(["Иванова Аня", "Петров Боря"]), "{json}");
        assert_eq!(each(&json, "pupils", "right"), json!([3, 1]), "{json}");
        assert_eq!((each(&json, "questions", "right"), &json["queries"]), (json!([1, 2, 1]), &json!([])));
    }
}

#[test]
fn workbooks_are_read_with_their_numbers_and_dates() {
    let (sandbox, mut book) = (class(), Workbook::new());
    book.add_worksheet().write(0, 0, "A cover with no table").unwrap();
    let sheet = book.add_worksheet();
    sheet.write_row(2, 1, ["Name", "Variant"]).unwrap().write_row(2, 3, [19, 20, 21]).unwrap();
    sheet.write(3, 1, "Ann").unwrap().write_row(3, 2, [1.0, 18.0, 31.34, 30.0]).unwrap();
    sheet
        .write(5, 1, "Ben")
        .unwrap()
        .write_row(5, 2, [1, 18])
        .unwrap()
        .write(1_000_000, 200, "a stray note")
        .unwrap();
    let date = ExcelDateTime::from_ymd(2026, 12, 11).unwrap();
    sheet.write_with_format(5, 4, &date, &Format::new().set_num_format("dd.mmm")).unwrap();
    let json = mark(&sandbox, book.save_to_buffer().unwrap()).exits(0).json();
    assert_eq!(each(&json, "pupils", "right"), json!([3, 1]));
    let query = &json["queries"][0];
    assert_eq!([&query["row"], &query["column"], &query["kind"]], [&json!(6), &json!("E"), &json!("date")]);

    // LibreOffice saved this one.
    let json =
        mark(&sandbox, std::fs::read(common::in_repository("tests/tables/answers.ods")).unwrap()).json();
    assert_eq!(each(&json, "pupils", "right"), json!([3, 1]));
}

#[test]
fn a_decimal_that_has_lost_its_zero_is_counted_and_pointed_out() {
    let sandbox = Sandbox::new();
    sandbox.file("tens.game", "vary S in 1..25\nstart S\nmoves -1..9\nask \"a\": all S where Second wins\n");
    sandbox.run(&["worksheet", "tens", "--count", "1", "-o", "key.html"]).exits(0);
    let json = mark(&sandbox, "name;a\nAnn;10,2\nBen;10,20\nVera;10 2\n").exits(0).json();
    assert_eq!(each(&json, "pupils", "right"), json!([1, 1, 0]));
    assert_eq!(each(&json, "queries", "typed"), json!(["10, 20"]));
}

#[test]
fn what_is_in_doubt_is_pointed_out_by_row_and_column() {
    let sandbox = class();
    let table = "name,variant,19,20,21\n\nAnn,7,18,31 34,30\nBen,1,l8,11.дек,30\nVera,1,18,31,34,30\nAway,,,,\n,1,18,,\n";
    let json = mark(&sandbox, table).exits(0).json();
    assert_eq!(each(&json, "pupils", "right"), json!([null, 1, null, null, 1]));
    assert_eq!(each(&json, "queries", "row"), json!([3, 4, 4, 5, 7]));
    assert_eq!(each(&json, "queries", "column"), json!(["B", "C", "D", "F", "A"]));
    assert_eq!(
        each(&json, "queries", "kind"),
        json!(["unknown_variant", "unreadable", "date", "extra_cell", "no_name"])
    );
    sandbox.run(&["mark", "key.html", "answers", "--lang", "ru"]).complains("Строка 4, столбец C: `l8`");
}

#[test]
fn a_table_that_cannot_be_marked_says_why() {
    let sandbox = class();
    let refused = |table: &[u8], words: &str| mark(&sandbox, table).exits(2).complains(words);
    refused(b"Ann,1,18,31 34,30\n", "name, variant, 19, 20, 21");
    refused(b"name,19,19\nAnn,18,19\n", "columns B and C");
    refused(b"name,19\n", "no pupils");
    refused(b"name,19\nAnn,\"18\nBen,18\n", "row 2 opens a quotation mark");
    refused(b"PK\x03\x04 cut short", "cannot be read as a table");
    refused(b"\xD0\xCF\x11\xE0\0\0", "cannot be read as a table");
    sandbox.run(&["mark", "test.html", "answers"]).exits(2).complains("is not the key");
    mark(&sandbox, "name,19,22\nAnn,18,5\n")
        .exits(0)
        .complains("no column for question 20")
        .complains("no question `22`");
}

#[test]
fn a_table_past_a_limit_is_refused() {
    let sandbox = class();
    mark(&sandbox, format!("name,19\n{}", "Ann,18\n".repeat(20_000)))
        .exits(2)
        .complains("more than 20,000 rows");
    mark(&sandbox, zipped(&[("xl/sharedStrings.xml", &vec![b' '; 33 << 20])]))
        .exits(2)
        .complains("is too large");
    let filled = "<table:table table:name=\"a\"><table:table-row table:number-rows-repeated=\"1000000\">\
        <table:table-cell table:number-columns-repeated=\"90\" office:value-type=\"float\" office:value=\"1\"/>";
    mark(&sandbox, zipped(&[("content.xml", filled.as_bytes())])).exits(2).complains("is too large");
}

#[test]
fn every_kind_of_sheet_takes_its_own_answers_and_no_others() {
    let subjects: [&[&str]; 8] = [
        &["exam-one-pile"],
        &["--topic", "race"],
        &["--topic", "puzzles"],
        &["nim"],
        &["thirty-one"],
        &["race21", "--at", "2"],
        &["race", "--set", "N=30"],
        &["lists30"],
    ];
    for subject in subjects {
        let sandbox = Sandbox::new();
        let flags = [
            "--variants",
            "2",
            "--seed",
            "7",
            "-o",
            "test.html",
            "--key",
            "key.html",
            "--answers",
            "empty.csv",
        ];
        let made = sandbox.run(&[&["worksheet", "--json"], subject, &flags].concat()).exits(0).json();
        let mut table = sandbox.read("empty.csv").lines().next().unwrap().to_owned();
        let keys: Vec<Vec<String>> = serde_json::from_value(each(&made, "variants", "answers")).unwrap();
        for (variant, key) in [(1, &keys[0]), (2, &keys[1]), (1, &keys[1])] {
            table += &format!("\nAnn,{variant},\"{}\"", key.join("\",\""));
        }
        let right = each(&mark(&sandbox, table).exits(0).json(), "pupils", "right");
        assert_eq!([&right[0], &right[1]], [keys[0].len(), keys[1].len()], "{subject:?}");
        assert_ne!(right[2], keys[0].len(), "{subject:?}");
    }
}

#[test]
fn the_marks_are_a_workbook_in_which_text_stays_text() {
    let sandbox = class();
    sandbox.file("answers.csv", "name,19,20,21\n=1+1,18,31 34,29\nMarch 21,18,,\n");
    sandbox.run(&["mark", "key.html", "answers.csv", "-o", "marks.xlsx", "--lang", "ru"]).exits(0);
    let rows = cells(&sandbox, "marks.xlsx");
    assert_eq!(
        [&rows[0][0], &rows[1][0], &rows[2][0]],
        ["ученик", "=1+1", "March 21"].map(|text| Data::String(text.into())).each_ref()
    );
    assert_eq!(rows[1][1..6], [1.0, 1.0, 1.0, 0.0, 2.0].map(Data::Float));
    assert_eq!(rows[5][2..5], [1.0, 0.5, 0.0].map(Data::Float));

    sandbox.run(&["mark", "key.html", "answers.csv", "-o", "marks.csv", "--lang", "ru"]).exits(0);
    assert!(
        sandbox
            .read("marks.csv")
            .starts_with("\u{feff}name,variant,19,20,21,total,note\r\n'=1+1,1,1,1,0,2,\r\n'March")
    );
    sandbox.run(&["mark", "key.html", "answers.csv", "-o", "answers.csv"]).exits(2);
}

#[test]
fn check_writes_its_sheet_as_a_workbook() {
    let sandbox = Sandbox::new();
    sandbox.file("7b/ann.game", "game \"=1E3\"\nstart 4\nmoves -1..3\nexpect Second wins\n");
    sandbox.run(&["check", "7b", "-o", "marks.xlsx"]).exits(0);
    let rows = cells(&sandbox, "marks.xlsx");
    assert_eq!(rows[1][1..3], ["=1E3", "ok"].map(|text| Data::String(text.into())));
    assert_eq!(rows[1][4..6], [1.0, 1.0].map(Data::Float));
}
