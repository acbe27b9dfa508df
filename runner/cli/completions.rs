//! `hipspec completions`.

use clap::builder::PossibleValuesParser;
use clap::{Command, CommandFactory};

use super::Cli;
use super::exit::{Exit, Refusal};
use crate::catalog;

#[derive(clap::ValueEnum, Clone, Copy)]
enum Shell {
    Bash,
    Zsh,
    Fish,
}

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_enum, ignore_case = true)]
    shell: Shell,
}

pub fn execute(args: Args) -> Result<Exit, Refusal> {
    let shell = match args.shell {
        Shell::Bash => clap_complete::Shell::Bash,
        Shell::Zsh => clap_complete::Shell::Zsh,
        Shell::Fish => clap_complete::Shell::Fish,
    };
    let names = || catalog::functions().map(|function| function.name);
    let offer_functions = |new: Command| new.mut_arg("api", |api| api.value_parser(PossibleValuesParser::new(names())));
    // The generators would offer hidden subcommands too.
    let whole = Cli::command();
    let shown = whole.get_subcommands().filter(|command| !command.is_hide_set()).cloned();
    let mut command = Command::new("hipspec")
        .version(env!("CARGO_PKG_VERSION"))
        .subcommands(shown)
        .mut_subcommand("new", offer_functions);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "hipspec", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if let Shell::Fish = args.shell {
        // clap's generator for this shell leaves out the values of positional arguments.
        let names = names().collect::<Vec<_>>().join(" ");
        script += &format!("complete -c hipspec -n '__fish_seen_subcommand_from new' -f -a '{names}'\n");
    }
    super::print_document(&script).map(|()| Exit::Ok)
}
