//! Arguments, files, the terminal, progress and Ctrl-C.

pub fn main() -> std::process::ExitCode {
    todo!()
}
