//! `hipspec list`.

use std::io::{self, BufWriter, ErrorKind, Write};

use super::exit::{Exit, Refusal};
use super::suite::{Chosen, SuiteArgs};
use crate::language::plan::Depth;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    suite: SuiteArgs,
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    match print(&args.suite.choose(Depth::Sample)?) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Refusal::new(Exit::Unwritable, format!("cannot write the list: {error}")))
        }
        _ => Ok(Exit::Ok),
    }
}

fn print(Chosen { suite, cases }: &Chosen) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut id = String::new();
    for case in cases {
        case.among(&suite.specs).write_id(&mut id);
        id.push('\n');
        out.write_all(id.as_bytes())?;
    }
    out.flush()
}
