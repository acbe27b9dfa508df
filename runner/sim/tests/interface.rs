//! The C interface.

use crate::sim;

#[test]
fn a_function_is_found_by_its_symbol_and_called_as_c() {
    sim::start(4);
    let address = sim::symbol("hipGetDeviceCount").unwrap();
    // SAFETY: this is the function's signature.
    let count_devices: extern "C" fn(*mut i32) -> u32 = unsafe { std::mem::transmute(address) };
    let mut count = 0;
    assert_eq!((count_devices(&raw mut count), count), (0, 4));
    assert_eq!(count_devices(std::ptr::null_mut()), 1);
    assert_eq!(sim::symbol("hipNoSuchFunction"), None);
}
