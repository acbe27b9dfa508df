//! `hipspec devices`.

use super::exit::{Exit, Refusal};
use super::runtime::{RuntimeArgs, stop_on_signals};
use crate::base::text::inline;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    runtime: RuntimeArgs,
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    let opened = args.runtime.open(args.runtime.settings(None)?, &stop_on_signals()?)?;
    let run = opened.header(args.runtime.seed);
    let file = run.runtime.path.iter().zip(&run.runtime.build_id).map(|(path, id)| format!("{path}, build id {id}"));
    let devices = run.devices.iter().map(|device| format!("{:>3}  {}  {}", device.index, device.name, device.arch));
    let lines = [run.describe()].into_iter().chain(file).chain(devices).map(|line| inline(&line).into_owned());
    super::print_lines(&lines.collect::<Vec<_>>().join("\n")).map(|()| Exit::Ok)
}
