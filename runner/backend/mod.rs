//! Loads a runtime and makes one typed call.
