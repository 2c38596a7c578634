//! Whether a file's name tells the truth about its contents.

use std::path::Path;

use crate::catalogue::{choice, message};
use crate::diagnostic::Diagnostic;

/// Endings of formats that are never written. Any other unknown ending is the user's own affair.
const FOREIGN: &str =
    "pdf doc docx odt rtf xls xlsm ods ppt pptx odp png jpg jpeg gif bmp webp tif tiff eps zip json";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Format {
    Text,
    Csv,
    Html,
    Svg,
    Dot,
    Xlsx,
}

impl Format {
    fn of(contents: &[u8]) -> Format {
        let openings: [(&[u8], Format); 5] = [
            (b"<!DOCTYPE html", Format::Html),
            (b"<svg ", Format::Svg),
            (b"digraph ", Format::Dot),
            (b"PK\x03\x04", Format::Xlsx),
            // Only sheets have a byte-order mark, for Excel.
            ("\u{feff}".as_bytes(), Format::Csv),
        ];
        let found = openings.iter().find(|(opening, _)| contents.starts_with(opening));
        found.map_or(Format::Text, |&(_, format)| format)
    }

    fn ending(self) -> &'static str {
        match self {
            Format::Text => "txt",
            Format::Csv => "csv",
            Format::Html => "html",
            Format::Svg => "svg",
            Format::Dot => "dot",
            Format::Xlsx => "xlsx",
        }
    }

    fn may_be_named(self, ending: &str) -> bool {
        match ending {
            // A browser shows a picture as it shows a page.
            "html" | "htm" => matches!(self, Format::Html | Format::Svg),
            "svg" => self == Format::Svg,
            "dot" | "gv" => self == Format::Dot,
            "csv" => self == Format::Csv,
            "xlsx" => self == Format::Xlsx,
            "txt" => self != Format::Xlsx,
            _ => FOREIGN.split(' ').all(|foreign| foreign != ending),
        }
    }
}

pub fn check(path: &Path, contents: &[u8]) -> Result<(), Diagnostic> {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let format = Format::of(contents);
    if format.may_be_named(&ending) {
        return Ok(());
    }
    let right = path.with_extension(format.ending());
    let help = match (format, ending.as_str()) {
        (_, "json") => message!("output-format-json", path),
        (Format::Csv | Format::Html, "xlsx" | "xls" | "ods") => {
            message!("output-format-workbook", right = &right, workbook = &path.with_extension("xlsx"))
        }
        (Format::Text | Format::Dot, "svg" | "dot" | "gv") => {
            message!("output-format-rename", right = &right)
        }
        _ => message!(
            "output-format-convert",
            right = &right,
            format = choice(format.ending()),
            ending = &ending
        ),
    };
    Err(Diagnostic::error(message!("output-format", path, format = choice(format.ending()), ending))
        .help(help))
}
