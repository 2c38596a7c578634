//! Builds every `examples/*.game` into the program.

use std::path::Path;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=examples");
    let mut names = Vec::new();
    for entry in fs::read_dir("examples")? {
        let file = entry?.file_name();
        names.extend(file.to_str().and_then(|file| file.strip_suffix(".game")).map(String::from));
    }
    names.sort();
    let entries = names.iter().map(|name| {
        let text = format!(r#"include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/examples/{name}.game"))"#);
        format!("Example {{ name: {name:?}, text: {text} }},\n")
    });
    let folder = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&folder).join("examples.rs"), format!("[\n{}]", entries.collect::<String>()))
}
