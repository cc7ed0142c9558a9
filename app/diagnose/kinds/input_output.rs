//! Mistakes in reading the cases, and output that is not one YES or NO on a line for each case.

use anyhow::Result;
use tempter::internal::compare::Batch;
use tempter::internal::corpus::{Diagnosis, Mistake};
use tempter::internal::hdu::{TERMINATOR, format_cases, format_part};
use tempter::internal::maze::Case;
use tempter::internal::subject::{Outcome, Reply, Verdict};
use tempter::internal::support::message::{Message, message};
use tempter::internal::support::parallel;
use tempter::internal::support::text::clipped;

use crate::diagnose::failed_run::{FailedRun, Observed, oblong_corridors, square_corridors};
use crate::program::FromSource;
use crate::syntax::{Change, Kind};
use crate::variants::Original;

const PARTING_CALL: &str = "sync_with_stdio";
/// What Java, Python and Rust say when the input is not what they were told to read.
const TRACE_WORDS: [&str; 8] = [
    "InputMismatchException",
    "NoSuchElementException",
    "NumberFormatException",
    "EOFError",
    "invalid literal for int",
    "StopIteration",
    "ParseIntError",
    "values to unpack (expected 3",
];
/// Only the first few cases of the failing file are tried.
const MAX_CASES_TRIED: usize = 3;
/// A file with this many copies of the corridors is longer than any input buffer.
const COPIES_IN_A_LONG_FILE: usize = 1000;

/// Finds a `freopen` or the like that was left in.
pub fn file_io(run: &FailedRun<'_>) -> Option<Diagnosis> {
    let code = run.subject.code().filter(|_| run.subject.is_whole_program())?;
    let line = code.source_line(code.opens_file_at?);
    let evidence = if run.on_corridors.outcome.bytes_read == Some(0) {
        message!("evidence-reads-nothing")
    } else if run.on_corridors.outcome.wrote_only_a_file {
        message!("evidence-writes-a-file")
    } else {
        return None;
    };
    Some(Diagnosis::new(Mistake::FileIo, message!("mistake-file-io"), evidence).at(line))
}

/// Finds `cin` beside `scanf`, or `cout` beside `printf`, once their buffers have been parted.
pub fn mixed_streams(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    let may_be_parted = run.subject.code().is_some_and(|code| code.text.contains(PARTING_CALL));
    let Some(Ok(original)) = may_be_parted.then(|| Original::of(run.subject)) else {
        return Ok(None);
    };
    let uses = |names: &str| {
        original.syntax.all(Kind::Name).any(|it| names.split(' ').any(|name| name == it.text()))
    };
    let mixes = uses("cin") && uses("scanf getchar gets fgets")
        || uses("cout") && uses("printf puts putchar");
    let call = original.syntax.all(Kind::Call).find(|call| call.is_named(PARTING_CALL));
    let Some(argument) = call.filter(|_| mixes).and_then(|call| call.arguments().pop()) else {
        return Ok(None);
    };
    let text = Change::apply_to_all([&Change::replace(argument, "true")], &original.syntax.text);
    let Some(copy) = original.build(&text)? else { return Ok(None) };
    let passes =
        |batch: &Batch| anyhow::Ok(Observed::of(copy.run(&batch.cases)?).answers == batch.expected);
    let corridors = square_corridors();
    let which = if passes(run.batch)? && !run.is_correct_on(run.batch)? {
        message!("mixed-this-input")
    } else if run.on_corridors.answers != corridors.expected && passes(&corridors)? {
        message!("mixed-easy-mazes")
    } else {
        return Ok(None);
    };
    let (text, evidence) =
        (message!("mistake-mixed-streams"), message!("evidence-mixed-streams", which = which));
    Ok(Some(
        Diagnosis::new(Mistake::MixedStreams, text, evidence)
            .at(original.code.line(argument.place())),
    ))
}

/// Another layout of the cases, and the mistake of a program that needs it.
struct OtherLayout {
    input: String,
    text: Message,
    how: Message,
}

/// Finds a program that is correct only if the cases are laid out in another way.
pub fn needs_another_layout(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    let corridors = square_corridors();
    if !run.subject.is_whole_program() {
        return Ok(None);
    }
    if run.on_corridors.answers == corridors.expected {
        return skipped_rows(run, &corridors);
    }
    let layouts = other_layouts(&corridors.cases);
    let cures = parallel::try_map(run.threads, &layouts, |layout| {
        Ok(run.observe_text(&layout.input)?.answers == corridors.expected)
    })?;
    let cure = layouts.into_iter().zip(cures).find(|&(_, cures)| cures);
    let Some((OtherLayout { text, how, .. }, _)) = cure else { return Ok(None) };
    misreading(text, message!("evidence-layout", how = how))
}

fn other_layouts(cases: &[Case]) -> Vec<OtherLayout> {
    let written = |after_header: &str, between_cells: &str, after_row: &str| {
        let mut text = String::new();
        for Case { maze, steps, .. } in cases {
            text += &format!("{} {} {steps}{after_header}", maze.rows(), maze.cols());
            for row in maze.to_string().lines() {
                text += &row.chars().map(String::from).collect::<Vec<String>>().join(between_cells);
                text += after_row;
            }
        }
        text + TERMINATOR
    };
    let line_breaks = || message!("mistake-line-breaks");
    let skips_too_much = || message!("mistake-skips-too-much");
    let word_per_cell = message!("mistake-word-for-each-cell");
    // A program that reads a count needs no `0 0 0`, and any other might take that for a lost case.
    let counted = format!("{}\n{}", cases.len(), format_cases(cases).trim_end_matches(TERMINATOR));
    [
        (written("", "", ""), line_breaks(), message!("layout-no-breaks")),
        (written("\n", "", ""), line_breaks(), message!("layout-no-breaks-after-rows")),
        (written("", "", "\n"), line_breaks(), message!("layout-no-break-after-header")),
        (written("\n", " ", "\n"), word_per_cell, message!("layout-spaced")),
        (written("\n\n", "", "\n"), skips_too_much(), message!("layout-blank-after-header")),
        (written("\r\n", "", "\r\n"), skips_too_much(), message!("layout-crlf")),
        (counted, message!("mistake-expects-a-count"), message!("layout-counted")),
    ]
    .map(|(input, text, how)| OtherLayout { input, text, how })
    .into()
}

/// Finds a check that answers before the rows are read, so that they are taken for the next header.
fn skipped_rows(run: &FailedRun<'_>, corridors: &Batch) -> Result<Option<Diagnosis>> {
    for case in run.batch.cases.iter().take(MAX_CASES_TRIED) {
        let header = format!("{} {} {}\n", case.maze.rows(), case.maze.cols(), case.steps);
        let goes_on_correctly = |start: &str, copies: usize| {
            let input = start.repeat(copies) + &format_cases(&corridors.cases);
            anyhow::Ok(run.observe_text(&input)?.answers.get(copies..) == Some(&corridors.expected))
        };
        // A program that does read the rows may get past one lone header by chance.
        if goes_on_correctly(&header, 1)?
            && !goes_on_correctly(&case.to_string(), 1)?
            && goes_on_correctly(&header, 2)?
            && goes_on_correctly(&header, 3)?
        {
            return misreading(message!("mistake-skips-rows"), message!("evidence-without-rows"));
        }
    }
    Ok(None)
}

/// Finds a program that misreads its input and has another mistake too, so that no layout makes it
/// correct. Only in another layout does it answer two copies of the failing input alike.
pub fn loses_its_place(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    let (once, twice) = (&run.batch.cases, &run.batch.cases.repeat(2));
    if !run.subject.is_whole_program() || once.len() > 1 {
        return Ok(None);
    }
    let answers = run.observe(once)?.answers.len();
    if answers <= 1 || run.observe(twice)?.answers.len() == 2 * answers {
        return Ok(None);
    }
    for (short, long) in other_layouts(once).into_iter().zip(other_layouts(twice)) {
        let answers = run.observe_text(&short.input)?.answers;
        if answers.contains(&run.batch.expected[0])
            && run.observe_text(&long.input)?.answers == answers.repeat(2)
        {
            let evidence = message!("evidence-keeps-its-place", how = short.how);
            return misreading(short.text, evidence);
        }
    }
    Ok(None)
}

/// Finds a program that stops recognizing headers after some case, and so never sees the end.
pub fn misses_the_next_header(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    let corridors = square_corridors();
    if !run.subject.is_whole_program()
        || run.failure.verdict != Verdict::OutputLimit
        || run.on_corridors.answers != corridors.expected
    {
        return Ok(None);
    }
    let rest = format_cases(&corridors.cases.repeat(COPIES_IN_A_LONG_FILE));
    let after = |start: &str| {
        let observed = run.observe_text(&(start.to_owned() + &rest))?;
        let reads_on = observed.outcome.bytes_read.is_some_and(|read| read >= rest.len() as u64);
        anyhow::Ok((reads_on, observed.verdict()))
    };
    // A program that takes in all its input at once shows nothing by reading on.
    let is_lost = after(&format_part(&run.batch.cases))? == (true, Some(Verdict::OutputLimit))
        && after(TERMINATOR)? == (false, None);
    if !is_lost {
        return Ok(None);
    }
    misreading(message!("mistake-misses-the-header"), message!("evidence-reads-on"))
}

/// Finds a runtime's report that the input was not what the program asked for.
pub fn misreading_in_trace(run: &FailedRun<'_>) -> Option<Diagnosis> {
    let report = run.debug.report.as_ref().filter(|report| report.mentions(&TRACE_WORDS))?;
    let text = message!("mistake-reads-something-else");
    Some(Diagnosis::new(Mistake::InputReading, text, report.evidence()).at(report.line.clone()))
}

/// Finds an input loop that ends too early or too late.
pub fn input_loop(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    let corridors = square_corridors();
    if !run.subject.is_whole_program()
        || run.on_corridors.answers.len() == corridors.len() && run.on_corridors.verdict().is_none()
    {
        return Ok(None);
    }
    let on_no_cases = run.observe(&[])?;
    let never_ends =
        matches!(on_no_cases.verdict(), Some(Verdict::TimeLimit | Verdict::OutputLimit));
    if never_ends && on_no_cases.outcome.bytes_read != Some(0) {
        return misreading(message!("mistake-does-not-stop"), message!("evidence-never-ends"));
    }
    if run.on_corridors.verdict().is_some() {
        return Ok(None);
    }
    if on_no_cases.answers.len() == 1 && run.on_corridors.answers.len() == corridors.len() + 1 {
        let evidence = message!("evidence-answers-the-end");
        return misreading(message!("mistake-answers-the-end"), evidence);
    }
    if run.on_corridors.answers.len() >= corridors.len() {
        return Ok(None);
    }
    // One that reads every case and prints too little has its mistake in the output.
    let long = format_cases(&corridors.cases.repeat(COPIES_IN_A_LONG_FILE));
    let observed = run.observe_text(&long)?;
    let stops_early = observed.verdict().is_none()
        && observed.outcome.bytes_read.is_some_and(|read| read < long.len() as u64 / 2);
    let answers_only_one = run.on_corridors.answers.len() == 1 && observed.answers.len() == 1;
    if !stops_early && !answers_only_one {
        return Ok(None);
    }
    // A loop that ends too early leaves the answers before that as they are.
    if stops_early
        && !answers_only_one
        && !observed.answers.iter().zip(&corridors.expected).all(|(said, correct)| said == correct)
    {
        return Ok(None);
    }
    let cases = corridors.len() * COPIES_IN_A_LONG_FILE;
    let evidence =
        message!("evidence-stops-early", cases = cases, answers = observed.answers.len());
    let text = match run.on_corridors.answers.len() {
        0 => message!("mistake-stops-at-once"),
        _ => message!("mistake-stops-early"),
    };
    misreading(text, evidence)
}

fn misreading(text: Message, evidence: Message) -> Result<Option<Diagnosis>> {
    Ok(Some(Diagnosis::new(Mistake::InputReading, text, evidence)))
}

/// Finds N where M belongs, or the reverse.
pub fn swapped_sides(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    let oblong = oblong_corridors();
    let has_oblong = run.batch.cases.iter().any(|case| case.maze.rows() != case.maze.cols());
    if !has_oblong
        || run.on_corridors.answers != square_corridors().expected
        || run.is_correct_on(&oblong)?
    {
        return Ok(None);
    }
    let as_square = |case: Case| {
        let side = case.maze.longer_side();
        let square = case.maze.inside(side, side, (0, 0)).expect("a maze fits its longer side");
        Case::new(square, case.steps)
    };
    let is_correct_when_exchanged = |batch: &Batch| {
        let exchanged = |Case { maze, steps, .. }: &Case| {
            format!("{} {} {steps}\n{maze}", maze.cols(), maze.rows())
        };
        let input = batch.cases.iter().map(exchanged).collect::<String>() + TERMINATOR;
        let is_whole = run.subject.is_whole_program();
        anyhow::Ok(is_whole && run.observe_text(&input)?.answers == batch.expected)
    };
    let is_correct_when_square = |batch: &Batch| {
        run.is_correct_on(&batch.answered().map(|(case, yes)| (as_square(case), yes)).collect())
    };
    let reads_header_swapped = is_correct_when_exchanged(&oblong)?;
    // Each is run alone, as a program that leaves the maze also fails after a larger one.
    let mut example: Option<Batch> = None;
    for alone in (0..oblong.len()).map(|at| oblong.part([at])) {
        if !run.is_correct_on(&alone)? && (reads_header_swapped || is_correct_when_square(&alone)?)
        {
            example = Some(alone);
            break;
        }
    }
    let (evidence, own_input_shows_it) = match (reads_header_swapped, &example) {
        (true, _) => (message!("evidence-exchanged-header"), is_correct_when_exchanged(run.batch)?),
        (false, Some(_)) => (message!("evidence-made-square"), is_correct_when_square(run.batch)?),
        (false, None) => return Ok(None),
    };
    let diagnosis =
        Diagnosis::new(Mistake::SwappedSides, message!("mistake-swapped-sides"), evidence)
            .advising(message!("advice-swapped-sides"));
    Ok(Some(diagnosis.shown_by(example.filter(|_| !own_input_shows_it))))
}

const MAX_QUOTED_CHARS: usize = 60;

/// Finds a line that is neither YES nor NO.
pub fn stray_text(run: &FailedRun<'_>) -> Option<Diagnosis> {
    let printed = Observed::of(Outcome::of_output(run.failure.printed.clone()));
    let stray = printed.outcome.replies.iter().position(|&reply| reply == Reply::Other)?;
    let verdict_is_about_output =
        matches!(run.failure.verdict, Verdict::WrongAnswer | Verdict::OutputLimit);
    let line = printed.outcome.text(stray).filter(|_| verdict_is_about_output)?;
    let quoted = format!("{:?}", clipped(&line, MAX_QUOTED_CHARS));
    let differs_only_in_letter_case =
        ["YES", "NO"].iter().any(|word| word.eq_ignore_ascii_case(&line));
    let has_run_together = Observed::of(Outcome::of_output(line.clone())).answers.len() > 1;
    let text = if line.is_empty() {
        message!("mistake-blank-line")
    } else if differs_only_in_letter_case {
        message!("mistake-letter-case", line = &*quoted)
    } else if has_run_together {
        message!("mistake-no-line-break", line = &*quoted)
    } else {
        message!("mistake-stray-text", line = &*quoted)
    };
    let evidence = if printed.answers == run.batch.expected {
        message!("evidence-right-once-tidied")
    } else {
        message!("evidence-stray-line", number = stray + 1)
    };
    Some(Diagnosis::new(Mistake::OutputFormat, text, evidence))
}

/// Finds a case that gets no answer, or several.
pub fn answers_per_case(run: &FailedRun<'_>) -> Result<Option<Diagnosis>> {
    if run.failure.verdict != Verdict::WrongAnswer {
        return Ok(None);
    }
    if run.on_corridors.verdict().is_none() && run.on_corridors.outcome.stdout.is_empty() {
        let evidence = message!("evidence-silent", cases = square_corridors().len());
        let text = message!("mistake-silent");
        return Ok(Some(Diagnosis::new(Mistake::OutputFormat, text, evidence)));
    }
    for &case in run.batch.cases.iter().take(MAX_CASES_TRIED) {
        let (once, twice) =
            (run.observe(&[case])?.answers.len(), run.observe(&[case; 2])?.answers.len());
        // If it had lost its place in the input, a second copy would not just double the count.
        if once != 1 && twice == 2 * once {
            let text = match once {
                0 => message!("mistake-no-answer"),
                _ => message!("mistake-several-answers"),
            };
            let evidence = message!("evidence-answers-for-one-case", answers = once);
            return Ok(Some(Diagnosis::new(Mistake::OutputFormat, text, evidence)));
        }
    }
    Ok(None)
}
