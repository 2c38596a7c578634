/// With the system's allocator, a family of small games spends a third of its time there, and an array in page faults.
#[cfg(not(target_arch = "wasm32"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    // Freed memory goes back at once, or a run would take far more than `--max-memory` allows.
    #[cfg(not(target_arch = "wasm32"))]
    mimalloc::option_set(mimalloc::sys::mi_option_purge_delay, 0);
    numgame::run_command_line()
}
