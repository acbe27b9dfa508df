//! The containers in which a compiled program carries a code object for each architecture.

use crate::catalog::Vendor;

/// `objects` are code objects, each with its target, such as `gfx90a:sramecc+:xnack-` or `sm_90`.
pub(super) fn bundle(vendor: Vendor, objects: &[(&str, Vec<u8>)]) -> Vec<u8> {
    match vendor {
        Vendor::Amd => offload_bundle(objects),
        Vendor::Nvidia => fat_binary(objects),
    }
}

/// Clang's.
fn offload_bundle(objects: &[(&str, Vec<u8>)]) -> Vec<u8> {
    const MAGIC: &[u8] = b"__CLANG_OFFLOAD_BUNDLE__";
    /// Every bundle has an entry for the host, which is empty.
    const HOST: &str = "host-x86_64-unknown-linux--";
    const ALIGNMENT: usize = 4096;
    let named = objects.iter().map(|(target, code)| (format!("hipv4-amdgcn-amd-amdhsa--{target}"), &code[..]));
    let entries: Vec<_> = [(HOST.to_owned(), &[][..])].into_iter().chain(named).collect();
    let word = |number: usize| (number as u64).to_le_bytes();
    // The count, and then each entry's offset, size, and name with its length.
    let mut header = [MAGIC, &word(entries.len())].concat();
    let mut file = vec![0; header.len() + entries.iter().map(|(name, _)| 24 + name.len()).sum::<usize>()];
    for (name, code) in entries {
        file.resize(file.len().next_multiple_of(ALIGNMENT), 0);
        header.extend([file.len(), code.len(), name.len()].map(word).as_flattened());
        header.extend(name.bytes());
        file.extend(code);
    }
    file[..header.len()].copy_from_slice(&header);
    file
}

/// NVIDIA's, without compression.
fn fat_binary(objects: &[(&str, Vec<u8>)]) -> Vec<u8> {
    /// The magic number, version 1, and a header of 16 bytes.
    const START: u64 = 0x0010_0001_ba55_ed50;
    /// Version 1.1 of an entry, whose header has 64 bytes. The low bits say what it holds.
    const ENTRY: u64 = 0x40_0101_0000;
    const PORTABLE_CODE: u64 = 1;
    const MACHINE_CODE: u64 = 2;
    const CODE_VERSION: u64 = 0x1_0007;
    const FOR_64_BIT_LINUX: u64 = 0x11;
    let mut entries = Vec::new();
    for (target, code) in objects {
        let number = target.trim_matches(|c: char| !c.is_ascii_digit()).parse::<u64>().unwrap_or(0);
        let kind = if target.starts_with("compute_") { PORTABLE_CODE } else { MACHINE_CODE };
        let size = code.len().next_multiple_of(8) as u64;
        let header = [ENTRY | kind, size, 0, CODE_VERSION | number << 32, 0, FOR_64_BIT_LINUX, 0, 0];
        entries.extend(header.map(u64::to_le_bytes).as_flattened().iter().chain(code));
        entries.resize(entries.len().next_multiple_of(8), 0);
    }
    [[START, entries.len() as u64].map(u64::to_le_bytes).as_flattened(), &entries].concat()
}
