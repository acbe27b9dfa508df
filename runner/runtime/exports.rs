//! The kernels and variables of a code object, from its ELF symbols. `templates/cpp/code.hpp` reads them the same way.

use object::{Object, ObjectSection, ObjectSymbol, SectionFlags, SymbolFlags};

use crate::catalog::{Symbol, SymbolKind, Vendor};

/// On AMD a managed variable is a pointer, and the symbol with this suffix has the variable's size and first contents.
const MANAGED_SUFFIX: &str = ".managed";
/// NVIDIA's mark of a managed variable, in `st_other`.
const MANAGED_MARK: u8 = 4;

#[derive(Debug)]
pub(super) struct Export {
    pub name: String,
    pub kind: ExportKind,
}

#[derive(Debug)]
pub(super) enum ExportKind {
    Kernel,
    Variable { bytes: usize, is_constant: bool },
    Managed { contents: Vec<u8> },
}

impl From<Symbol> for Export {
    fn from(symbol: Symbol) -> Export {
        let kind = match symbol.kind {
            SymbolKind::Kernel => ExportKind::Kernel,
            SymbolKind::Variable { bytes, is_constant } => ExportKind::Variable { bytes, is_constant },
        };
        Export { name: symbol.name().to_owned(), kind }
    }
}

/// `None` if it is no ELF file, as NVIDIA's portable code is not.
pub(super) fn of(vendor: Vendor, code: &[u8]) -> Option<Vec<Export>> {
    let elf = object::File::parse(code).ok()?;
    let export = |symbol: object::Symbol<'_, '_>| {
        let (written, section) = (symbol.name().ok()?, elf.section_by_index(symbol.section_index()?).ok()?);
        let (name, bytes) = (written.strip_suffix(MANAGED_SUFFIX).unwrap_or(written), symbol.size() as usize);
        let is_the_compilers = name.contains(['.', '$']) || name.starts_with("__") || name.contains("_INTERNAL_");
        let is_static = vendor == Vendor::Amd && !symbol.is_global();
        let kind = if symbol.kind() == object::SymbolKind::Text && symbol.is_global() {
            ExportKind::Kernel
        } else if symbol.kind() != object::SymbolKind::Data || is_the_compilers || is_static {
            return None;
        } else if name != written
            || matches!(symbol.flags(), SymbolFlags::Elf { st_other, .. } if st_other.0 & MANAGED_MARK != 0)
        {
            let stored = section.data_range(symbol.address(), symbol.size()).ok().flatten();
            ExportKind::Managed { contents: stored.map_or_else(|| vec![0; bytes], <[u8]>::to_vec) }
        } else {
            let is_writable = matches!(section.flags(), SectionFlags::Elf { sh_flags, .. } if sh_flags.contains(object::elf::SHF_WRITE));
            ExportKind::Variable { bytes, is_constant: !is_writable }
        };
        Some(Export { name: name.to_owned(), kind })
    };
    let is_managed = |export: &Export| matches!(export.kind, ExportKind::Managed { .. });
    let (managed, mut others): (Vec<_>, Vec<_>) = elf.symbols().filter_map(export).partition(is_managed);
    others.retain(|pointer| !managed.iter().any(|it| it.name == pointer.name));
    others.extend(managed);
    Some(others)
}
