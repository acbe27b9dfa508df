//! A minimal program as a person would lay it out: only the headers that it uses, and no statement past the margin.

use crate::emit::cpp;

const WIDTH: usize = 120;
/// With more calls that must succeed, a reader needs the macro that says which one has not.
const MOST_WITHOUT_MACRO: usize = 10;

/// Each header of the system or of C++, and the names that need it.
const HEADERS: [(&str, &str); 22] = [
    ("elf.h", "Elf64_Sym"),
    ("fnmatch.h", "fnmatch"),
    ("malloc.h", "mallinfo2"),
    ("sys/mman.h", "mmap memfd_create"),
    ("unistd.h", "alarm usleep getpagesize getpid"),
    ("algorithm", "fill_n generate min swap_ranges count_if"),
    ("atomic", "atomic_bool atomic_size_t"),
    ("cstdint", "uintptr_t uint16_t uint32_t uint64_t"),
    ("cstdio", "fprintf fgetc"),
    ("cstdlib", "exit _Exit rand setenv unsetenv"),
    ("cstring", "memcmp memcpy memmove memset strcspn strdup strndup strnlen"),
    ("filesystem", "filesystem"),
    ("fstream", "ifstream"),
    ("functional", "Callback"),
    ("future", "async"),
    ("iterator", "distance"),
    ("map", "image_sizes temporary_files"),
    ("mutex", "mutex"),
    ("string", "string"),
    ("thread", "thread this_thread"),
    ("type_traits", "is_pointer_v"),
    ("vector", "vector"),
];

pub(super) fn headers(code: &str) -> Vec<&'static str> {
    let words = cpp::words(code);
    let needed = HEADERS.iter().filter(|(_, names)| names.split(' ').any(|name| words.contains(name)));
    needed.map(|(header, _)| *header).collect()
}

/// Writes `CHECK(call);` out as an `if`, if a program has few of them and each can simply return from `main`.
pub(super) fn without_macro(statements: &mut [String], status: u8) {
    fn checked(line: &str) -> Option<(&str, &str)> {
        let (indent, statement) = line.split_at(line.len() - line.trim_start().len());
        Some((indent, statement.strip_prefix("CHECK(")?.strip_suffix(");")?))
    }
    // The template's functions use the macro too.
    let needs_it = |line: &String| {
        cpp::words(line).iter().any(|word| ["thread", "async", "Callback", "kernel_image", "in_use"].contains(word))
    };
    if statements.iter().filter_map(|line| checked(line)).count() > MOST_WITHOUT_MACRO
        || statements.iter().any(needs_it)
    {
        return;
    }
    for line in statements {
        if let Some((indent, call)) = checked(line) {
            *line = format!("{indent}if ({call}) return {status};");
        }
    }
}

pub(super) fn function_body(statements: &[String]) -> String {
    let indented = statements.iter().map(|line| if line.starts_with('#') { line.clone() } else { format!("  {line}") });
    Vec::from_iter(indented.flat_map(wrapped)).join("\n")
}

/// Breaks a statement after commas and operators.
fn wrapped(line: String) -> Vec<String> {
    if line.len() <= WIDTH {
        return vec![line];
    }
    let indent = " ".repeat(line.len() - line.trim_start().len() + 4);
    let (mut lines, mut start, mut room) = (Vec::new(), 0, WIDTH);
    let mut breaks = breaks(&line).into_iter().peekable();
    while let Some(at) = breaks.next() {
        if breaks.peek().unwrap_or(&line.len()) - start > room {
            lines.push(&line[start..at]);
            (start, room) = (at + 1, WIDTH.saturating_sub(indent.len()));
        }
    }
    lines.push(&line[start..]);
    let continued = |(index, part): (usize, &str)| format!("{}{part}", if index == 0 { "" } else { &indent });
    lines.into_iter().enumerate().map(continued).collect()
}

/// The spaces at which a statement may be broken. None is in a string or a comment.
fn breaks(line: &str) -> Vec<usize> {
    let (mut found, mut in_string, mut escaped) = (Vec::new(), false, false);
    for (at, c) in line.char_indices() {
        match c {
            '"' if !escaped => in_string = !in_string,
            '/' if !in_string && line[at..].starts_with("//") => break,
            ' ' if !in_string && [",", "&&", "||", " ?", " :"].iter().any(|end| line[..at].ends_with(end)) => {
                found.push(at);
            }
            _ => {}
        }
        escaped = c == '\\' && !escaped;
    }
    found
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_statement_breaks_only_between_its_parts() {
        let text = format!("\"{}\\\", a, b\"", "x, ".repeat(30));
        let (first, comment) = (format!("  print(to, {text},"), "// one, two, three");
        let line = format!("{first} first_of_the_values, second);  {comment}");
        assert_eq!(wrapped(line), [first, format!("      first_of_the_values, second);  {comment}")]);
    }
}
