//! `completions`: a script that teaches a shell the commands and their options.

use clap_complete::Shell;

use super::given::{Given, operand};
use super::{Request, help};

const SHELLS: [(&str, Shell); 5] = [
    ("bash", Shell::Bash),
    ("elvish", Shell::Elvish),
    ("fish", Shell::Fish),
    ("powershell", Shell::PowerShell),
    ("zsh", Shell::Zsh),
];

pub(super) fn read(given: &mut Given) -> Request {
    Request::Completions(
        given.choice(operand("shell", "SHELL").required(true), SHELLS).unwrap_or(Shell::Bash),
    )
}

pub fn script(shell: Shell) -> String {
    let mut grammar = described(super::grammar()).mut_subcommands(described);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut grammar, super::PROGRAM, &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

fn described(command: clap::Command) -> clap::Command {
    let name = command.get_name().to_owned();
    command.about(help::purpose(&name).plain()).mut_args(|argument| {
        let meaning = help::meaning(&name, &argument).plain();
        argument.help(meaning)
    })
}
