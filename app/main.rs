//! The `tempter` command. It runs programs, reads source and prints, which the library never does.

// All output goes through `report::terminal`, and only `main` ends the process.
#![deny(clippy::print_stdout, clippy::print_stderr, clippy::exit)]

// Each module uses only the library and those listed before it.
mod platform;

mod data;

mod syntax;

mod program;

mod variants;

mod diagnose;

mod campaign;

mod patch;

mod report;

mod flags;

mod commands;

use std::env;
use std::ffi::OsString;
use std::io::{self, Write};
use std::num::NonZeroU16;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use anyhow::Result;
use clap::{ArgMatches, CommandFactory, FromArgMatches, Parser};
use tempter::internal::support::interrupt;
use tempter::internal::support::message::Locale;
use tempter::internal::support::text::printable;

use self::commands::Command;
use self::report::{Exit, terminal};
use crate::platform::{console, signals};

/// Generate, solve and shrink cases of HDU 1010 "Tempter of the Bone", and test solvers on them.
#[derive(Parser)]
#[command(name = "tempter", bin_name = "tempter", version, max_term_width = 100, after_help = AFTER_HELP)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    /// Threads to use [default: all cores]
    #[arg(short, long, global = true, value_name = "N", display_order = 100)]
    jobs: Option<NonZeroU16>,
    /// The language of reports: English or Simplified Chinese [default: the system's]
    #[arg(long, global = true, display_order = 101)]
    lang: Option<Lang>,
}

const GLOBAL_FLAGS: [&str; 3] = ["--lang", "--jobs", "-j"];

/// `info` logs the decisions to standard error, and `debug` each run too.
const LOG_VARIABLE: &str = "TEMPTER_LOG";

const AFTER_HELP: &str =
    "To test your solution, run `tempter my.cpp`, or drop the file on this program.
Exit status: 0 nothing found, 1 a finding, 2 could not do the job, 130 interrupted.";

fn main() -> ExitCode {
    let status = match parse() {
        Ok(cli) => ExitCode::from(run_and_report(cli) as u8),
        // clap reports a request for help as an error too.
        Err(error) => {
            let _ = error.print();
            ExitCode::from(error.exit_code() as u8)
        }
    };
    console::wait_before_closing();
    status
}

fn parse() -> Result<Cli, clap::Error> {
    let definition = Cli::command();
    let words = arguments(&definition);
    let matches = definition.try_get_matches_from(words)?;
    let cli = Cli::from_arg_matches(&matches)?;
    choose_language(cli.lang, &matches);
    Ok(cli)
}

/// Returns the command line. It expands wildcards where the shell does not, and turns `tempter
/// my.cpp` into `tempter diff my.cpp`.
fn arguments(definition: &clap::Command) -> Vec<OsString> {
    let mut words: Vec<OsString> = wild::args_os().collect();
    let is_program = |word: &OsString| {
        definition.find_subcommand(word).is_none()
            && (word == "--"
                || !word.as_encoded_bytes().starts_with(b"-") && is_a_file_name(word.as_ref()))
    };
    // The flags that every command has may come first. Each takes a value.
    let mut index = 1;
    while words.get(index).is_some_and(|word| GLOBAL_FLAGS.iter().any(|flag| word == flag)) {
        index += 2;
    }
    if let Some(first) = words.get_mut(index).filter(|first| is_program(first)) {
        if console::closes_on_exit() && first != "--" {
            enter_folder_of(first);
        }
        words.insert(1, "diff".into());
    }
    words
}

/// No command has a dot in its name. If the file is not a program, `diff` says why.
fn is_a_file_name(word: &Path) -> bool {
    word.is_file() || word.extension().is_some()
}

/// Enters the folder of a file that was dropped on the program, so that its findings are saved
/// beside it.
fn enter_folder_of(file: &mut OsString) {
    let path = Path::new(file).to_owned();
    if let Some((folder, name)) = path.parent().zip(path.file_name())
        && env::set_current_dir(folder).is_ok()
    {
        *file = Path::new(".").join(name).into();
    }
}

fn run_and_report(cli: Cli) -> Exit {
    let exit = run(cli).unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return Exit::Clean;
        }
        if !interrupt::is_requested() {
            terminal::error(&error);
        }
        Exit::Failed
    });
    if interrupt::is_requested() { Exit::Interrupted } else { exit }
}

fn run(cli: Cli) -> Result<Exit> {
    start_log();
    signals::install()?;
    if let Some(jobs) = cli.jobs {
        rayon::ThreadPoolBuilder::new().num_threads(jobs.get().into()).build_global()?;
    }
    cli.command.run(Cli::command)
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Lang {
    En,
    Zh,
}

/// `asked` overrides the system's locale. JSON is for programs, so it is always in English.
fn choose_language(asked: Option<Lang>, matches: &ArgMatches) {
    let json_flag = matches.subcommand().and_then(|(_, flags)| flags.try_get_one("json").ok()?);
    let is_system_chinese = || sys_locale::get_locale().is_some_and(|tag| tag.starts_with("zh"));
    let is_chinese = asked.map_or_else(is_system_chinese, |lang| matches!(lang, Lang::Zh));
    if is_chinese && json_flag != Some(&true) {
        Locale::Chinese.choose();
    }
}

fn start_log() {
    let started = Instant::now();
    env_logger::Builder::from_env(env_logger::Env::new().filter_or(LOG_VARIABLE, "off"))
        .format(move |line, record| {
            let (seconds, text) = (started.elapsed().as_secs_f64(), record.args().to_string());
            writeln!(line, "{seconds:.3} {} {}", record.level(), printable(&text))
        })
        .init();
}
