//! Builds the examples, the tables of words and the message catalogue into the program.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=examples");
    println!("cargo::rerun-if-changed=grammar");
    let examples = names_in("examples", ".game")?.into_iter().map(|name| {
        format!("Example {{ name: {name:?}, text: {} }},\n", included(&format!("examples/{name}.game")))
    });
    write_array("examples.rs", examples.collect())?;

    for tables in ["spellings", "phrases"] {
        let folder = format!("grammar/{tables}");
        let languages = names_in(&folder, ".txt")?.into_iter();
        let items =
            languages.map(|code| format!("({code:?}, {}),\n", included(&format!("{folder}/{code}.txt"))));
        write_array(&format!("{tables}.rs"), items.collect())?;
    }

    write_array("translations.rs", by_language("translations", ".txt")?)?;
    write_array("locales.rs", by_language("locales", ".ftl")?)
}

/// The language, the name and the text of each file in a folder of languages.
fn by_language(folder: &str, ending: &str) -> io::Result<String> {
    println!("cargo::rerun-if-changed={folder}");
    let mut files = String::new();
    for language in names_in(folder, "")? {
        for name in names_in(Path::new(folder).join(&language), ending).unwrap_or_default() {
            let text = included(&format!("{folder}/{language}/{name}{ending}"));
            files += &format!("({language:?}, {name:?}, {text}),\n");
        }
    }
    Ok(files)
}

/// The names in a folder that have this ending, without it and in order.
fn names_in(folder: impl AsRef<Path>, ending: &str) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let file = entry?.file_name();
        names.extend(file.to_str().and_then(|file| file.strip_suffix(ending)).map(String::from));
    }
    names.sort();
    Ok(names)
}

fn included(path: &str) -> String {
    format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/{path}"))"#)
}

fn write_array(name: &str, items: String) -> io::Result<()> {
    let folder = PathBuf::from(env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?);
    fs::write(folder.join(name), format!("[\n{items}]"))
}
