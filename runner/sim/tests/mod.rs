//! Tests of the simulator, through its C functions.

mod interface;
