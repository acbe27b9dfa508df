//! How a case failed, in as much detail as stays the same from run to run.
//!
//! It is read from the message and the evidence, since those are all that JUnit keeps, and all that any run of an
//! earlier release has. The tests hold the wording that this relies on.

use crate::base::text::{inline, visible};
use crate::results::{ALSO, Case, Cause, Outcome, Run, STRAY};

/// What two runs have in common, which decides how closely their failures can be compared.
#[derive(Clone, Copy)]
pub struct Kinship {
    specs: bool,
    hipspec: bool,
    seed: bool,
    /// With the same runtime, pitches and so offsets are the same too.
    backend: bool,
}

impl Kinship {
    pub fn of(a: &Run, b: &Run) -> Kinship {
        let (specs, hipspec) = (a.specs_digest == b.specs_digest, a.hipspec == b.hipspec);
        Kinship { specs, hipspec, seed: a.seed == b.seed, backend: a.backend_name() == b.backend_name() }
    }
}

#[derive(Clone, Debug)]
pub struct Failure {
    /// The verdict first, and then what else went wrong.
    troubles: Vec<Trouble>,
    line: u32,
    /// What the spec has on that line.
    text: Option<String>,
    /// How many calls came before, as far as they were kept, and in all if that was more.
    calls: (usize, Option<u64>),
}

#[derive(Clone, Debug)]
enum Trouble {
    Bytes(WrongBytes),
    /// Anything else, as its message without what changes from run to run.
    Told(Vec<String>),
}

#[derive(Clone, Debug)]
struct WrongBytes {
    buffer: String,
    /// Whether the first lies in what a step should write, from the first `call` on.
    inside: bool,
    offset: u64,
    count: u64,
    /// How many of them no step should have written.
    stray: u64,
}

impl Failure {
    /// `None` unless something went wrong in the case.
    pub fn of(case: &Case) -> Option<Failure> {
        let failed = case.outcome == Outcome::Known || (case.outcome.is_failure() && case.outcome != Outcome::Fixed);
        let message = visible(case.message.as_deref().filter(|_| failed)?);
        // A known bug's message starts with the reason why it is listed.
        let lines: Vec<_> = message.lines().skip(usize::from(case.outcome == Outcome::Known)).collect();
        let stopped = matches!(case.cause, Some(Cause::Crash | Cause::Hang));
        let verdict = Trouble::of(lines.first().unwrap_or(&""), lines.get(1).unwrap_or(&""), stopped);
        let others = lines.iter().filter_map(|line| line.strip_prefix(ALSO));
        let others = others.map(|line| Trouble::of(line, line.rsplit("; ").next().unwrap_or_default(), false));
        let evidence = case.evidence.as_deref();
        let source = evidence.and_then(|evidence| evidence.source.iter().find(|source| source.line == case.spec.line));
        Some(Failure {
            troubles: [verdict].into_iter().chain(others).collect(),
            line: case.spec.line,
            text: source.map(|source| inline(source.text.trim()).into_owned()),
            calls: evidence.map_or((0, None), |evidence| (evidence.calls.len(), evidence.calls_made)),
        })
    }

    /// Whether another failure is this one again, or only a part of it.
    pub fn covers(&self, other: &Failure, kinship: Kinship) -> bool {
        // An earlier release told of the verdict alone.
        let others = if kinship.hipspec { &other.troubles[1..] } else { &[] };
        self.is_at(other, kinship)
            && self.troubles[0].covers(&other.troubles[0], kinship)
            && others.iter().all(|other| self.troubles.iter().any(|own| own.covers(other, kinship)))
    }

    /// Whether both are at one step. An edit moves or rewords a step, and leaves the calls that lead up to it.
    fn is_at(&self, other: &Failure, kinship: Kinship) -> bool {
        let (same_line, same_text) = (self.line == other.line, self.text == other.text);
        let totals = self.calls.1.zip(other.calls.1);
        let same_calls = self.calls.0 == other.calls.0 && totals.is_none_or(|(own, other)| own == other);
        let edited = !kinship.specs && (same_line || (same_text && self.text.is_some())) && same_calls;
        (same_line && (same_text || kinship.specs)) || edited
    }

    /// How many bytes of the first wrong buffer are wrong.
    pub fn wrong_bytes(&self) -> Option<u64> {
        if let Trouble::Bytes(bytes) = &self.troubles[0] { Some(bytes.count) } else { None }
    }
}

impl Trouble {
    /// `count` is the text that says how many bytes differ, if any do.
    fn of(line: &str, count: &str, stopped: bool) -> Trouble {
        let leading_number = |text: &str| text.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
        let bytes = || {
            let (buffer, rest) = line.split_once("buffer `")?.1.split_once("` differs at offset ")?;
            let inside = rest.contains("it lies inside") && !rest.contains("what the earlier");
            let (offset, all) = (leading_number(rest)?, leading_number(count)?);
            let some = count.split_once(STRAY).and_then(|(before, _)| leading_number(before.rsplit('(').next()?));
            let stray = some.unwrap_or(if rest.contains("it lies outside") { all } else { 0 });
            Some(WrongBytes { buffer: buffer.to_owned(), inside, offset, count: all, stray })
        };
        // Of a crash or a hang, only the phase that its message starts with: the signal may be another each time.
        let told = if stopped { line.split_once("the process").map_or("", |(phase, _)| phase) } else { line };
        let words = told.split(|c: char| !c.is_alphanumeric() && c != '_').filter(|word| {
            let byte = word.len() == 2 && word.chars().all(|c| c.is_ascii_hexdigit());
            !byte && word.starts_with(|c: char| !c.is_ascii_digit())
        });
        bytes().map_or_else(|| Trouble::Told(words.map(str::to_owned).collect()), Trouble::Bytes)
    }

    fn covers(&self, other: &Trouble, kinship: Kinship) -> bool {
        match (self, other) {
            (Trouble::Told(own), Trouble::Told(other)) => own == other,
            (Trouble::Bytes(own), Trouble::Bytes(other)) => {
                // One wrong byte in 256 is right by chance, and with another seed those are other ones.
                let slack_of = |count: u64| count / 64 + if kinship.seed || count == 0 { 0 } else { 2 };
                let slack = slack_of(own.count);
                let no_more_stray = other.stray <= own.stray.saturating_add(slack_of(own.stray));
                let starts =
                    own.offset.saturating_sub(slack.min(4))..own.offset.saturating_add(own.count).saturating_add(slack);
                (&own.buffer, own.inside) == (&other.buffer, other.inside)
                    && other.count <= own.count.saturating_add(slack)
                    // An earlier release did not count them.
                    && (no_more_stray || !kinship.hipspec)
                    && (starts.contains(&other.offset) || !kinship.backend)
            }
            (Trouble::Told(_), Trouble::Bytes(_)) | (Trouble::Bytes(_), Trouble::Told(_)) => false,
        }
    }
}
