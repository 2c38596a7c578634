//! The one function that WebAssembly exports, and what it imports from the page.

use std::cell::RefCell;

use super::{Bridge, Browser};

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// Copies the request there.
    fn fetch_request(start: *mut u8);
    /// Takes a copy of the response.
    fn respond(start: *const u8, length: usize);
    safe fn clock() -> f64;
    safe fn random() -> u32;
    /// `share` is between 0 and 1, or below 0 where it is not known.
    safe fn progress(positions: f64, share: f64);
}

thread_local! {
    static BRIDGE: RefCell<Bridge> = RefCell::new(Bridge::new(Browser {
        clock: || clock(),
        random: || random().into(),
        show: |so_far| {
            let share = so_far.share.map_or(-1.0, |(done, total)| done as f64 / total as f64);
            progress(so_far.positions as f64, share);
        },
    }));
}

/// Answers a request of that many bytes.
#[unsafe(no_mangle)]
extern "C" fn answer(length: usize) {
    let mut request = vec![0; length];
    // SAFETY: the page writes exactly the `length` bytes that it has announced.
    unsafe { fetch_request(request.as_mut_ptr()) };
    let response = BRIDGE.with_borrow_mut(|bridge| bridge.answer(&String::from_utf8_lossy(&request)));
    // SAFETY: the page only reads these bytes, and before it returns.
    unsafe { respond(response.as_ptr(), response.len()) };
}
