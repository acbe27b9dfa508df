//! A spec's cases and their ids. Neither depends on any machine.

use serde::{Deserialize, Serialize};

use super::{Flow, Halt, eval};
use crate::language::spec::{CaseDef, Choice, Devices, Spec};

/// One case of a suite, small enough to keep millions of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CaseRef {
    /// An index into the suite's specs.
    pub spec: u32,
    /// An index into the spec's written cases.
    pub case: u32,
    /// Which values its params take, with the last axis counting fastest.
    pub combination: u32,
}

impl CaseRef {
    pub fn within(self, spec: &Spec) -> Instance<'_> {
        Instance { spec, case: &spec.cases[self.case as usize], combination: self.combination }
    }

    pub fn among(self, specs: &[Spec]) -> Instance<'_> {
        self.within(&specs[self.spec as usize])
    }
}

/// One case: a written case with a value for each of its params.
#[derive(Clone, Copy, Debug)]
pub struct Instance<'a> {
    pub spec: &'a Spec,
    pub case: &'a CaseDef,
    combination: u32,
}

/// How many devices a case takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Need {
    Count(u32),
    All,
}

/// The combinations of one written case that pass `where`, in order.
pub fn expand(specs: &[Spec], spec: usize, case: usize) -> impl Iterator<Item = Flow<CaseRef>> {
    let combinations = 0..specs[spec].cases[case].combinations() as u32;
    combinations.filter_map(move |combination| {
        let found = CaseRef { spec: spec as u32, case: case as u32, combination };
        found.among(specs).is_case().map(|is_case| is_case.then_some(found)).transpose()
    })
}

impl<'a> Instance<'a> {
    /// The value that one of the case's axes takes.
    pub fn choice(&self, axis: usize) -> &'a Choice {
        let (axes, own) = (&self.case.axes, self.case.own_axes);
        let choices = &axes[axis].choices;
        if axis >= own {
            return &choices[0];
        }
        &choices[self.combination as usize / axes[axis].stride % choices.len()]
    }

    pub fn id(&self) -> String {
        let mut id = String::new();
        self.write_id(&mut id);
        id
    }

    /// Replaces a string with the id, for loops that want no allocation.
    pub fn write_id(&self, id: &mut String) {
        id.clear();
        id.extend([&self.spec.title, "/", &self.case.name]);
        for (index, axis) in self.case.axes[..self.case.own_axes].iter().enumerate() {
            id.extend([if index == 0 { "/" } else { "," }, &axis.name.name, "=", &self.choice(index).label]);
        }
    }

    pub(super) fn is_case(&self) -> Flow<bool> {
        for filter in &self.case.filters {
            if eval::on_params(*self, filter)?.truth().map_err(|halt| halt.at(filter.span))? != Some(true) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn need(&self) -> Flow<Need> {
        match &self.case.devices {
            Devices::One => Ok(Need::Count(1)),
            Devices::All => Ok(Need::All),
            Devices::Count(count) => eval::on_params(*self, count)
                .and_then(|count| match count.settled()? {
                    count @ 0..=1024 => Ok(Need::Count(count as u32)),
                    count => {
                        Err(Halt::out_of_range(format!("`devices` must be from 0 to 1024, or `all`, not {count}")))
                    }
                })
                .map_err(|halt| halt.at(count.span)),
        }
    }
}
