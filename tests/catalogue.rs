//! The catalogue against the source: every message is there in each language, is used, and gets its arguments.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast::{self, Entry, Expression, InlineExpression, Pattern, PatternElement};
use proc_macro2::{TokenStream, TokenTree};

type Words = BTreeSet<String>;

/// A file of forms that are looked up by a player's name, and so differ between languages.
const NAMES: &str = "names";

#[test]
fn every_message_is_used_and_renders_in_every_language() {
    let mut uses = BTreeMap::new();
    for path in files_in(Path::new("src")).iter().filter(|path| path.extension().is_some_and(|e| e == "rs")) {
        find_uses(fs::read_to_string(path).unwrap().parse().unwrap(), &mut uses);
    }
    for path in files_in(Path::new("web/src")) {
        find_uses_on_the_page(&fs::read_to_string(path).unwrap(), &mut uses);
    }
    let mut faults = Words::new();
    let mut entries = BTreeMap::new();
    for folder in fs::read_dir("locales").unwrap().map(|entry| entry.unwrap().path()) {
        let language = folder.file_name().unwrap().to_string_lossy().into_owned();
        let mut found = Words::new();
        for path in files_in(&folder) {
            let file = File::read(&language, &path, &mut faults);
            if file.name != NAMES {
                file.check(&uses, &mut found, &mut faults);
            }
        }
        let missing = uses.keys().filter(|id| !found.contains(*id));
        faults.extend(missing.map(|id| format!("{language}: {id} is missing")));
        entries.insert(language, found);
    }
    for (language, found) in &entries {
        let differing = found.symmetric_difference(&entries["en"]).filter(|entry| entry.contains('.'));
        faults.extend(differing.map(|entry| format!("{entry} is in only one of en and {language}")));
    }
    assert!(entries.len() >= 2 && !uses.is_empty());
    assert!(faults.is_empty(), "\n{}", Vec::from_iter(faults).join("\n"));
}

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_in(&path) } else { vec![path] }).collect()
}

/// For each id in a `message!`, the names of the arguments at each use.
fn find_uses(tokens: TokenStream, uses: &mut BTreeMap<String, Vec<Words>>) {
    let tokens = Vec::from_iter(tokens);
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        find_uses(group.stream(), uses);
        let inside = Vec::from_iter(group.stream());
        let is_message = matches!(&tokens[..place], [.., TokenTree::Ident(name), TokenTree::Punct(mark)]
            if name == "message" && mark.as_char() == '!');
        if let (true, Some(TokenTree::Literal(id))) = (is_message, inside.first()) {
            let parts =
                inside.split(|token| matches!(token, TokenTree::Punct(mark) if mark.as_char() == ','));
            let names = parts.skip(1).filter_map(|part| part.first()).map(TokenTree::to_string);
            uses.entry(id.to_string().replace('"', "")).or_default().push(names.collect());
        }
    }
}

/// The same for each `say("id", { name, other: value })`. A value there has no comma or brace of its own.
fn find_uses_on_the_page(script: &str, uses: &mut BTreeMap<String, Vec<Words>>) {
    for call in script.split("say(").skip(1) {
        let quoted = call.trim_start().strip_prefix('"');
        let Some((id, rest)) = quoted.and_then(|rest| rest.split_once('"')) else { continue };
        let object = rest.trim_start_matches([',', ' ', '\n']).strip_prefix('{');
        let entries = object.and_then(|rest| rest.split('}').next()).unwrap_or_default().split(',');
        let names = entries.filter_map(|entry| entry.split(':').next()).map(|name| name.trim().to_owned());
        uses.entry(id.into()).or_default().push(names.collect());
    }
}

struct File {
    language: String,
    name: String,
    text: String,
    bundle: FluentBundle<FluentResource>,
}

impl File {
    fn read(language: &str, path: &Path, faults: &mut Words) -> File {
        let text = fs::read_to_string(path).unwrap();
        let resource = FluentResource::try_new(text.clone()).unwrap_or_else(|(most, errors)| {
            let line = |byte| text.as_bytes()[..byte].split(|&byte| byte == b'\n').count();
            faults.extend(errors.iter().map(|e| format!("{}:{}: {e}", path.display(), line(e.pos.start))));
            most
        });
        let mut bundle = FluentBundle::new(vec![language.parse().unwrap()]);
        bundle.add_builtins().unwrap();
        faults.extend(bundle.add_resource(resource).err().map(|e| format!("{}: {e:?}", path.display())));
        File {
            language: language.into(),
            name: path.file_stem().unwrap().to_string_lossy().into(),
            text,
            bundle,
        }
    }

    fn check(&self, uses: &BTreeMap<String, Vec<Words>>, found: &mut Words, faults: &mut Words) {
        let resource = fluent_syntax::parser::parse_runtime(&self.text[..]).unwrap_or_else(|(most, _)| most);
        for entry in &resource.body {
            let Entry::Message(message) = entry else { continue };
            let id = message.id.name;
            let mut fault = |words: String| faults.insert(format!("{}: {id} {words}", self.language));
            found.insert(id.into());
            found.extend(message.attributes.iter().map(|attribute| format!("{id}.{}", attribute.id.name)));
            if id.split('-').next() != Some(&self.name) {
                fault(format!("does not belong in {}.ftl", self.name));
            }
            let Some(uses) = uses.get(id) else {
                fault("is never used".into());
                continue;
            };
            for pattern in message.value.iter().chain(message.attributes.iter().map(|each| &each.value)) {
                let mut wanted = Words::new();
                variables(pattern, &mut wanted);
                for variable in &wanted {
                    // `$winner-genitive` comes with `winner`.
                    if !uses.iter().all(|given| given.contains(variable.split('-').next().unwrap())) {
                        fault(format!("is not given ${variable}"));
                    }
                }
                for number in [0, 1, 2, 5, 21] {
                    let (values, mut errors) = (wanted.iter().map(|name| (name, number)), Vec::new());
                    self.bundle.format_pattern(pattern, Some(&FluentArgs::from_iter(values)), &mut errors);
                    errors.iter().for_each(|error| _ = fault(error.to_string()));
                }
            }
        }
    }
}

fn variables(pattern: &Pattern<&str>, names: &mut Words) {
    for element in &pattern.elements {
        match element {
            PatternElement::Placeable { expression: Expression::Inline(inline) } => variable(inline, names),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                variable(selector, names);
                variants.iter().for_each(|variant| variables(&variant.value, names));
            }
            PatternElement::TextElement { .. } => {}
        }
    }
}

fn variable(expression: &InlineExpression<&str>, names: &mut Words) {
    match expression {
        InlineExpression::VariableReference { id } => _ = names.insert(id.name.into()),
        InlineExpression::FunctionReference { arguments: ast::CallArguments { positional, .. }, .. } => {
            positional.iter().for_each(|argument| variable(argument, names));
        }
        _ => {}
    }
}
