//! The page's TypeScript types are those of the bridge.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use super::Letter;
use super::reading::{Decoded, Example, Reading};
use super::reply::Reply;

const PATH: &str = "web/src/library/protocol.ts";
const HEAD: &str = "// What the page and the library say to each other. Generated from the types in `src/web/` by\n\
                    // `INSTA_UPDATE=always cargo test --lib web::protocol`.\n";

/// Each named type by its name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        let config = Config::new();
        if T::output_path().is_some() {
            let declaration = format!("\n{}export {}\n", T::docs().unwrap_or_default(), T::decl(&config));
            if let Some(earlier) = self.0.insert(T::ident(&config), declaration.clone()) {
                return assert_eq!(earlier, declaration, "two types have one name");
            }
        }
        T::visit_dependencies(self);
    }
}

#[test]
fn the_pages_types_are_up_to_date() {
    let mut all = Declarations::default();
    all.visit::<Letter>();
    all.visit::<Reply>();
    all.visit::<Reading>();
    all.visit::<Example>();
    all.visit::<Decoded>();
    let written: String = all.0.into_values().collect();
    let written: String =
        HEAD.lines().chain(written.lines()).map(|line| format!("{}\n", line.trim_end())).collect();
    if std::env::var("INSTA_UPDATE").is_ok_and(|mode| mode == "always") {
        std::fs::write(PATH, &written).unwrap();
    }
    assert!(std::fs::read_to_string(PATH).unwrap() == written, "{PATH} is out of date:\n{HEAD}");
}
