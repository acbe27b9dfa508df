//! Reads text from the host's memory, or from a file.

use std::io::Read;
use std::path::Path;

use super::live::address;
use crate::base::input;
use crate::language::plan::{Flow, Value};
use crate::language::spec::limits;
use crate::runtime::host;

/// Reads byte by byte, since the memory may end right after the zero.
pub(super) fn text_at(start: u64, most: usize) -> Value {
    let byte = |offset| {
        let mut byte = [0];
        host::read(start.wrapping_add(offset), &mut byte);
        byte[0]
    };
    Value::text(&Vec::from_iter((0..most as u64).map(byte).take_while(|&byte| byte != 0)))
}

pub(super) fn in_memory(pointer: &Value, bytes: &Value) -> Flow<Value> {
    text_at(address(pointer), (address(bytes) as usize).min(limits::TEXT_BYTES + 1)).bounded_text()
}

/// `null` if the file cannot be read.
pub(super) fn in_file(path: &Value) -> Flow<Value> {
    let (Value::Text(path), mut bytes) = (path, Vec::new()) else { return Err(path.is_not("text")) };
    let most = limits::TEXT_BYTES as u64 + 1;
    if input::open(Path::new(&**path)).and_then(|file| file.take(most).read_to_end(&mut bytes)).is_err() {
        return Ok(Value::Null);
    }
    Value::text(&bytes).bounded_text()?;
    let lines = Vec::from_iter(
        bytes
            .split_inclusive(|&byte| byte == b'\n')
            .flat_map(|line| line.strip_suffix(b"\r\n").map_or([line, b""], |start| [start, b"\n"])),
    );
    Ok(Value::text(&lines.concat()))
}
