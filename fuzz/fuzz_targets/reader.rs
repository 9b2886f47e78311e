//! Any bytes: no panic, no hang, and every fault can be shown safely.
#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| dropwalk::fuzzing::read(bytes));
