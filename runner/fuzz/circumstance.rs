//! What is true of a call where it stands in a program, and the patterns that ask for it.
//!
//! One language serves three ends: when a recipe is valid, which calls meet a known bug, and what `--avoid` leaves out.

use std::ops::{BitOr, BitOrAssign};
use std::str::FromStr;

use wildmatch::WildMatch;

use crate::language::spec::closest;

macro_rules! circumstances {
    ($($name:ident = $word:literal,)*) => {
        /// `docs/running/fuzz.md` defines each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Circumstance { $($name,)* }

        impl Circumstance {
            pub const ALL: &[(Circumstance, &str)] = &[$((Circumstance::$name, $word),)*];
        }
    };
}

circumstances! {
    Fill = "fill", Copy = "copy", Kernel = "kernel", HostFunction = "host-function",
    ToDevice = "to-device", ToPinned = "to-pinned", ToPageable = "to-pageable", ToRegistered = "to-registered",
    ToManaged = "to-managed", ToPooled = "to-pooled", ToMapped = "to-mapped", ToSeamed = "to-seamed",
    ToArray = "to-array", ToSymbol = "to-symbol", ToBlock = "to-block",
    FromDevice = "from-device", FromPinned = "from-pinned", FromPageable = "from-pageable",
    FromRegistered = "from-registered", FromManaged = "from-managed", FromPooled = "from-pooled",
    FromMapped = "from-mapped", FromSeamed = "from-seamed", FromArray = "from-array", FromSymbol = "from-symbol",
    FromBlock = "from-block",
    Pitched = "pitched", Rows = "rows", Slices = "slices", Wide = "wide", Offset = "offset", Large = "large",
    StatedKind = "stated-kind", Far = "far",

    InBlocking = "in-blocking", InNonBlocking = "in-non-blocking", InUrgent = "in-urgent", InNull = "in-null",
    InLegacy = "in-legacy", InPerThread = "in-per-thread", Busy = "busy", ImplicitWait = "implicit-wait",
    OtherDevice = "other-device", SecondDevice = "second-device",

    Captured = "captured", BesideCapture = "beside-capture", BesideStrictCapture = "beside-strict-capture",
    BesideBlockingCapture = "beside-blocking-capture", Rejoins = "rejoins",

    EventUnrecorded = "event-unrecorded", EventPending = "event-pending", EventCaptured = "event-captured",
    EventOnceCaptured = "event-once-captured", EventUntimed = "event-untimed", EventOfLegacy = "event-of-legacy",
    EventOfCapturingStream = "event-of-capturing-stream", EventOfDestroyedStream = "event-of-destroyed-stream",
    EventOfGraph = "event-of-graph",

    HasCapturedWork = "has-captured-work", HasBranches = "has-branches", HasSeveralRoots = "has-several-roots",
    HasChild = "has-child", HasEmptyChild = "has-empty-child", HasDisabledNode = "has-disabled-node", HasEventNode = "has-event-node",
    HasAllocation = "has-allocation", HasNoNode = "has-no-node", Cloned = "cloned", Disabled = "disabled",
    Launched = "launched", Running = "running", RunningElsewhere = "running-elsewhere",

    FreePending = "free-pending", AfterAFree = "after-a-free", Probed = "probed", Repeated = "repeated",
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Circumstances(u128);

impl Circumstances {
    pub const fn of(members: &[Circumstance]) -> Circumstances {
        let (mut bits, mut at) = (0, 0);
        while at < members.len() {
            (bits, at) = (bits | 1 << members[at] as u8, at + 1);
        }
        Circumstances(bits)
    }

    pub fn note(&mut self, circumstance: Circumstance, holds: bool) {
        self.0 |= u128::from(holds) << circumstance as u8;
    }

    pub fn has(self, circumstance: Circumstance) -> bool {
        self.0 >> circumstance as u8 & 1 == 1
    }

    pub fn has_all(self, others: Circumstances) -> bool {
        self.0 & others.0 == others.0
    }

    pub fn without(self, others: Circumstances) -> Circumstances {
        Circumstances(self.0 & !others.0)
    }

    /// With the kind of a source as if it were that of a destination.
    pub fn undirected(self) -> Circumstances {
        let (to, from) = (Circumstance::ToDevice as u8, Circumstance::FromDevice as u8);
        let sources = self.0 & ((1 << (from - to)) - 1) << from;
        Circumstances(self.0 & !sources | sources >> (from - to))
    }

    pub fn words(self) -> impl Iterator<Item = &'static str> {
        Circumstance::ALL.iter().filter(move |(it, _)| self.has(*it)).map(|(_, word)| *word)
    }
}

impl BitOr for Circumstances {
    type Output = Circumstances;

    fn bitor(self, other: Circumstances) -> Circumstances {
        Circumstances(self.0 | other.0)
    }
}

impl BitOrAssign for Circumstances {
    fn bitor_assign(&mut self, other: Circumstances) {
        self.0 |= other.0;
    }
}

/// Terms that must all hold, such as `hipMemset2D* to-pinned|to-registered !captured`.
#[derive(Clone, Debug, Default)]
pub struct CallPattern {
    /// The call's function matches one of these, unless there is none.
    pub functions: Vec<WildMatch>,
    terms: Vec<Alternatives>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Alternatives {
    present: Circumstances,
    absent: Circumstances,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum PatternError {
    #[error("it is empty")]
    Empty,
    #[error("`{word}` is neither a function nor a circumstance{}", near.as_ref().map(|it| format!("; did you mean `{it}`?")).unwrap_or_default())]
    Unknown { word: String, near: Option<String> },
    #[error("only the first term can name functions, and they are separated by `|`")]
    LateFunction,
}

impl FromStr for CallPattern {
    type Err = PatternError;

    fn from_str(text: &str) -> Result<CallPattern, PatternError> {
        let is_function = |word: &str| word.starts_with("hip") || word.contains(|c: char| c == '*' || c.is_uppercase());
        let mut terms = text.split_whitespace().peekable();
        terms.peek().ok_or(PatternError::Empty)?;
        let functions = terms.next_if(|term| term.split('|').all(|word| is_function(word) && !word.starts_with('!')));
        let functions = functions.into_iter().flat_map(|term| term.split('|')).map(WildMatch::new).collect();
        let alternatives = |term: &str| {
            let mut alternatives = Alternatives::default();
            for word in term.split('|') {
                let (word, set) = match word.strip_prefix('!') {
                    Some(word) => (word, &mut alternatives.absent),
                    None => (word, &mut alternatives.present),
                };
                match Circumstance::ALL.iter().find(|(_, known)| *known == word) {
                    Some(&(circumstance, _)) => set.note(circumstance, true),
                    None if is_function(word) => return Err(PatternError::LateFunction),
                    None => {
                        let near = closest(word, Circumstance::ALL.iter().map(|(_, known)| *known));
                        return Err(PatternError::Unknown {
                            word: word.to_owned(),
                            near: near.map(|it| it.to_string()),
                        });
                    }
                }
            }
            Ok(alternatives)
        };
        Ok(CallPattern { functions, terms: terms.map(alternatives).collect::<Result<_, _>>()? })
    }
}

impl CallPattern {
    /// A name also stands for its `_spt` twin.
    pub fn names(&self, function: &str) -> bool {
        let plain = function.strip_suffix("_spt").unwrap_or(function);
        self.functions.is_empty() || self.functions.iter().any(|it| it.matches(function) || it.matches(plain))
    }

    /// Whatever the function.
    pub fn holds(&self, met: Circumstances) -> bool {
        self.terms.iter().all(|term| met.0 & term.present.0 != 0 || !met.0 & term.absent.0 != 0)
    }
}

#[cfg(test)]
mod tests {
    use super::Circumstance::*;
    use super::*;

    #[test]
    fn every_term_must_hold_by_one_of_its_alternatives() {
        let pattern: CallPattern = "hipMemset2D*|hipFree to-pinned|!rows captured".parse().unwrap();
        assert!(pattern.names("hipMemset2DAsync") && pattern.names("hipFree_spt") && !pattern.names("hipFreeAsync"));
        let holds = |met: &[Circumstance]| pattern.holds(Circumstances::of(met));
        assert!(holds(&[Captured]) && holds(&[Captured, Rows, ToPinned]));
        assert!(!holds(&[Captured, Rows]) && !holds(&[ToPinned]));
    }

    #[test]
    fn a_mistake_is_named() {
        let error = |text: &str| text.parse::<CallPattern>().unwrap_err().to_string();
        assert!(error("hipFree captred").ends_with("did you mean `captured`?"));
        assert_eq!(error("captured hipFree"), PatternError::LateFunction.to_string());
        assert_eq!(error(" "), PatternError::Empty.to_string());
    }
}
