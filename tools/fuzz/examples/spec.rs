//! Any bytes as a spec file.

#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| hipspec_fuzz::read_spec(bytes));
