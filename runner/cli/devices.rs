//! `hipspec devices`.

use super::exit::{Exit, Failure};
use super::runtime::{RuntimeArgs, stop_on_signals};
use crate::report::output;
use crate::report::text::inline;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    runtime: RuntimeArgs,
}

pub fn execute(args: Args) -> Result<Exit, Failure> {
    let opened = args.runtime.open(args.runtime.settings()?, &stop_on_signals()?)?;
    output::print(&inline(&opened.header(args.runtime.seed).describe()));
    for device in &opened.devices {
        output::print(&format!("{:>3}  {}  {}", device.index, inline(&device.name), inline(&device.arch)));
    }
    Ok(Exit::Ok)
}
