//! `--help`.

use super::{Align, Document, Table, Text, code, text};
use crate::arguments::help::{self, Described};
use crate::arguments::{COMMANDS, PROGRAM, Request, Usage};
use crate::catalogue::message;

pub fn of_program() -> Document {
    let mut commands = Table::new([Align::Left]);
    for usage in COMMANDS {
        commands.row([code(usage.name), help::purpose(usage.name).text()]);
    }
    let mut examples = Table::new([Align::Left]);
    for (typed, meaning) in [
        ("", message!("help-example-repl")),
        (" solve race21", message!("help-example-solve")),
        (" explain race21", message!("help-example-explain")),
        (" play race21", message!("help-example-play")),
        (" new mine.game", message!("help-example-new")),
        (" check homework --csv marks.csv", message!("help-example-check")),
        (" find 4 4 4 4 --make 0..20", message!("help-example-find")),
    ] {
        examples.row([code(format!("{PROGRAM}{typed}")), meaning.text()]);
    }
    let mut common = arguments(&help::common_options());
    common.row([code("-h, --help"), message!("help-help").text()]);
    common.row([code("-V, --version"), message!("help-version").text()]);

    let mut document = Document::new();
    document.paragraph(help::purpose(PROGRAM));
    document
        .subheading(message!("help-usage"))
        .preformatted([message!("help-usage-repl"), message!("help-usage-command")]);
    document.subheading(message!("help-heading-commands")).table(commands);
    document.subheading(message!("help-heading-common")).table(common);
    document.subheading(message!("help-heading-examples")).table(examples);
    document
}

pub fn of_command(usage: &Usage<Request>) -> Document {
    let (operands, options): (Vec<_>, Vec<_>) =
        usage.arguments().into_iter().partition(|each| each.flag.is_none());
    let command = format!("{PROGRAM} {}", usage.name);
    let parts = [code(&command), message!("help-any-options").text()]
        .into_iter()
        .chain(operands.iter().map(spelling));
    let examples = usage.examples.iter().map(|rest| code(format!("{command} {rest}").trim_end()));

    let mut document = Document::new();
    document.paragraph(help::purpose(usage.name));
    document.subheading(message!("help-usage")).preformatted([Text::join(parts, " ")]);
    let own: Vec<Described> = operands.into_iter().chain(options).collect();
    if !own.is_empty() {
        document.subheading(message!("help-heading-arguments")).table(arguments(&own));
    }
    document.subheading(message!("help-heading-common")).table(arguments(&help::common_options()));
    document.subheading(message!("help-heading-examples")).preformatted(examples);
    document
}

pub fn arguments(described: &[Described]) -> Table {
    let mut table = Table::new([Align::Left]);
    for argument in described {
        table.row([spelling(argument), argument.meaning.text()]);
    }
    table
}

/// `-o, --output FILE`, or `[GAME]`.
fn spelling(argument: &Described) -> Text {
    let placeholder = argument.placeholder.as_ref().map(|placeholder| placeholder.plain());
    let Some(flag) = &argument.flag else {
        let name = placeholder.unwrap_or_default() + if argument.is_repeated { "…" } else { "" };
        return if argument.is_required { name.into() } else { format!("[{name}]").into() };
    };
    let letter = argument.letter.map(|letter| format!("-{letter}, ")).unwrap_or_default();
    text![code(letter + flag), placeholder.map(|name| format!(" {name}")).unwrap_or_default()]
}
