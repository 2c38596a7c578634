fn main() -> std::process::ExitCode {
    numgame::run_command_line()
}
