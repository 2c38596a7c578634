//! The bridge to the web page.
