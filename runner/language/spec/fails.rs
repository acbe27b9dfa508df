//! One way to fail, as `fails` lists it in a spec, in a `--known` file and in the list of bugs.

use std::fmt;
use std::str::FromStr;

use super::{Symptom, Within};

/// `crash`, `hipSuccess`, `crash in clean-up` or `data in b`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fails {
    pub symptom: Symptom,
    pub within: Within,
}

#[derive(Debug, thiserror::Error)]
pub enum FailsError {
    #[error("`{0}` is not a HIP error code")]
    NoSuchCode(String),
    #[error("`{symptom}` cannot be listed in `{place}`")]
    Misplaced { symptom: String, place: String },
}

impl FromStr for Fails {
    type Err = FailsError;

    fn from_str(text: &str) -> Result<Fails, FailsError> {
        let (word, place) = text.split_once(" in ").map_or((text, None), |(word, at)| (word.trim(), Some(at.trim())));
        let symptom = Symptom::named(word).ok_or_else(|| FailsError::NoSuchCode(word.to_owned()))?;
        let within = match (symptom, place) {
            (_, None) => Within::Steps,
            (Symptom::Code(_) | Symptom::Crash | Symptom::Hang, Some(Within::CLEAN_UP)) => Within::CleanUp,
            (Symptom::Data, Some(buffer)) if buffer != Within::CLEAN_UP => Within::Buffer(buffer.to_owned()),
            (_, Some(place)) => {
                return Err(FailsError::Misplaced { symptom: word.to_owned(), place: place.to_owned() });
            }
        };
        Ok(Fails { symptom, within })
    }
}

impl fmt::Display for Fails {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.within.spell(self.symptom))
    }
}
