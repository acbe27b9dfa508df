//! What the built-in code object exports. Its source is `backend/kernels.cu`.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Fill,
    Square,
    Global,
    Constant,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    Kernel,
    Variable { bytes: usize, is_constant: bool },
}

impl Symbol {
    pub const ALL: [Symbol; 4] = [Symbol::Fill, Symbol::Square, Symbol::Global, Symbol::Constant];

    pub fn named(name: &str) -> Option<Symbol> {
        Self::ALL.into_iter().find(|symbol| symbol.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Symbol::Fill => "hipspec_fill",
            Symbol::Square => "hipspec_square",
            Symbol::Global => "hipspec_global",
            Symbol::Constant => "hipspec_constant",
        }
    }

    pub fn kind(self) -> SymbolKind {
        match self {
            Symbol::Fill | Symbol::Square => SymbolKind::Kernel,
            Symbol::Global => SymbolKind::Variable { bytes: 64, is_constant: false },
            Symbol::Constant => SymbolKind::Variable { bytes: 4096, is_constant: true },
        }
    }
}
