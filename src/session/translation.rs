//! The words of the built-in examples and templates in other languages.
//!
//! `translations/LANGUAGE/NAME.txt` has a line `# …` for each of the file's comments in turn, and a line
//! `"…" = "…"` for each text in quotes. The rules are kept only once, so they cannot come to differ.

use crate::catalogue::Language;

/// The language, the name and the text of each translation.
const ALL: &[(&str, &str, &str)] = &include!(concat!(env!("OUT_DIR"), "/translations.rs"));

/// Every statement stays on its line.
pub fn translated(name: &str, text: &str, language: Language) -> String {
    let Some((_, _, translation)) = ALL.iter().find(|each| (each.0, each.1) == (language.code(), name))
    else {
        return text.into();
    };
    let mut comments = translation.lines().filter(|line| line.starts_with('#'));
    let quotations: Vec<(&str, &str)> = translation.lines().filter_map(quotation).collect();
    let lines = text.lines().map(|line| match line.starts_with('#') {
        true => comments.next().unwrap_or(line).to_owned(),
        false => {
            quotations.iter().fold(line.to_owned(), |line, (english, other)| line.replace(english, other))
        }
    });
    lines.map(|line| line + "\n").collect()
}

/// Both with their quotes.
fn quotation(line: &str) -> Option<(&str, &str)> {
    let middle = line.find("\" = \"").filter(|_| line.starts_with('"'))?;
    Some((&line[..=middle], &line[middle + "\" = ".len()..]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::session::examples;

    #[test]
    fn each_translation_fits_its_example() {
        let comments = |text: &str| text.lines().filter(|line| line.starts_with('#')).count();
        let mut unfit = Vec::new();
        for (language, name, translation) in ALL {
            let Some(example) = examples::named(name) else { continue };
            let mut quotations = translation.lines().filter_map(quotation);
            if comments(translation) != comments(example.text)
                || quotations.any(|(english, _)| !example.text.contains(english))
            {
                unfit.push((language, name));
            }
        }
        assert!(unfit.is_empty(), "{unfit:?}");
    }
}
