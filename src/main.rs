/// With the system's allocator, a family of small games spends a third of its time there, and an array in page faults.
#[cfg(not(target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    numgame::run_command_line()
}
