//! Whatever a case has made and not released can be released when it ends.

use super::Check;
use crate::catalog::{Code, Function};
use crate::execute::device;
use crate::execute::live::Live;
use crate::language::plan::Flow;
use crate::language::spec::StandingCheck;

pub struct CleanUp;

impl Check for CleanUp {
    fn name(&self) -> StandingCheck {
        StandingCheck::CleanUp
    }

    fn after_clean_up_release(&mut self, _: &mut Live<'_>, function: &'static Function, code: Code) -> Flow<()> {
        device::succeeded(function.name, code)
    }
}
