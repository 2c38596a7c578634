//! Encodings, line ends and files that are not text.

use crate::failure::Failure;
use crate::syntax::{MAX_FILE_BYTES, decode};

const TEXT: &str = "players Петя, Ваня\nstart 0\n";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

fn refusal(bytes: &[u8]) -> String {
    match decode("test", bytes) {
        Err(Failure::Wrong(errors)) => errors[0].message.plain(),
        other => panic!("not refused: {other:?}"),
    }
}

#[test]
fn marked_encodings_and_any_line_ends_give_the_same_text() {
    for line_end in ["\n", "\r\n", "\r", "\u{2028}", "\u{85}"] {
        let plain = TEXT.replace('\n', line_end);
        let marked = format!("\u{FEFF}{plain}");
        for bytes in
            [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into(), plain.into()]
        {
            let (source, warning) = decode("test", &bytes).unwrap();
            assert_eq!((source.text.as_str(), warning), (TEXT, None));
        }
    }
}

#[test]
fn windows_1251_is_read_with_a_warning() {
    let (source, warning) =
        decode("test", b"players \xCF\xE5\xF2\xFF, \xC2\xE0\xED\xFF\r\nstart 0\r\n").unwrap();
    assert_eq!(source.text, TEXT);
    assert_eq!(warning.unwrap().span().unwrap().text(), "Петя");
}

#[test]
fn what_is_not_text_is_refused() {
    let unmarked = [utf16(TEXT, u16::to_le_bytes), utf16(TEXT, u16::to_be_bytes)];
    let others: [&[u8]; 4] =
        [b"\xFF\xFEs\0t", b"PK\x03\x04\x14\0", b"\xFF\xFE\0\0s\0\0\0", b"\x7FELF\x02\0\0"];
    for bytes in unmarked.iter().map(Vec::as_slice).chain(others) {
        assert_eq!(refusal(bytes), "`test` is not plain text.");
    }
    assert!(refusal(&vec![b'#'; MAX_FILE_BYTES + 1]).contains("larger than 1 MiB"));
    assert!(decode("test", &vec![b'#'; MAX_FILE_BYTES]).is_ok());
}
