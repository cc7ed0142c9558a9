# What people read. Each other file here has the same keys, with the same arguments.

## Reading cases

error-in-case = case { $case }: { $cause }
cannot-read = cannot read { $file }
note-title = ignored the title on line { $line }
note-text-after-end = ignored the text after 0 0 0, from line { $line } on
note-no-terminator = the input does not end with 0 0 0
note-no-answers = no answers were found for { $files }
note-unpaired = no input was found for these answers, so they are not checked: { $files }
note-passed-over = skipped, as they are not test files: { $files }
note-side-seven = HDU's judge allows sides of up to 6 (`--max-side 6`), and there is a 7 in { $what }
note-terminal = reading cases from the terminal; end with 0 0 0 and Ctrl-D
note-unparsed = some code of { $file } could not be parsed, and is left alone, at these lines: { $lines }
input-empty = the input holds no cases
file-empty = { $file } holds no cases
file-too-many-cases = { $file } has more than { $limit } cases, the limit for { $purpose }
file-is-source = { $file } is source code; to test it, use `tempter { $usage } { $file }`
input-is-zip = this is a zip: unpack it, or give it to `grade` or `replay`
other-archive = { $file } is a { $kind } archive, and only a zip can be read; unpack it, and give its folder
header-is-row = expected N M T, found a row: is a header missing, or an N too small?
not-a-number = expected a whole number for { $name }, found { $found }
zero-rows = N is 0, which only the closing 0 0 0 may have
out-of-range = { $name } is { $found }, and must be { $least } to { $most }
ends-before = the input ends before { $name }
ends-in-maze = the input ends after { $read } of { $rows } rows
row-is-number = expected row { $row } of { $rows }, found a number
row-too-long = row { $row } is too long: M is { $cols }
row-too-short =
    { $cells ->
        [one] row { $row } is too short: it has { $cells } cell, and M is { $cols }
       *[other] row { $row } is too short: it has { $cells } cells, and M is { $cols }
    }
after-row = unexpected { $found } after row { $row }
maze-shape = a maze is a rectangle with sides of 1 to { $most }
maze-symbol = { $found } is not a cell: use S, D, X or .
maze-missing = the maze has no { $symbol }
maze-repeated = the maze has a second { $symbol }
wall-is-x = { $cause } (a wall is X)
three-dots = { $cause } (a word processor made it from three dots)
line-too-long = the line is over the limit of { $mib } MiB
line-has-nul = { $cause } (the line has NUL bytes; if the file is UTF-16, save it as UTF-8)
line-not-utf8 = { $cause } (the line is not UTF-8, and may read { $guessed })
not-an-answer = expected YES or NO, found { $found }
blemish = { $what } (`validate --fix` corrects this)
blemish-no-terminator = the file does not end with 0 0 0
blemish-title = text above the first case
blemish-leading-zero = a number with a leading zero
blemish-space-in-row = a space inside a row
blemish-lower-case = a lower-case letter
blemish-text-after-end = text after 0 0 0
blemish-split-header = N, M and T are not on one line
blemish-utf16 = the file is UTF-16, not ASCII
blemish-blank-line = a blank line
blemish-carriage-return = the line ends with CR or CRLF, not LF
blemish-no-line-feed = the last line has no line feed
blemish-line-goes-on = the line should end here
blemish-space = an extra space
blemish-tab = a tab
blemish-byte-order-mark = a byte order mark
blemish-ctrl-z = a Ctrl-Z
blemish-odd-space = an unusual space character

## Why a case has its answer

case-heading = Case { $case }: { $size }, T = { $steps }: { $answer }
only-path = this is the only path of that length
one-of-paths = this is one of { $paths } paths of that length
working-steps = T that would work: { $lengths }
no-working-steps = no T would work
reason-too-few-cells = too few cells: T = { $steps } needs { $needed } open cells, and there are { $open }
reason-parity-even = parity: every walk from S to D has an even number of steps
reason-parity-odd = parity: every walk from S to D has an odd number of steps
reason-too-far = too far: D is { $distance } steps from S even without walls
reason-cut-off = door cut off: walls separate S from D
reason-below-shortest = shorter than the shortest: the walls force { $shortest } steps or more
reason-above-longest = longer than the longest: no path is longer than { $longest }
reason-gap = a gap: there are shorter and longer paths, but none of { $steps } steps

## How a run failed

verdict-wa = Wrong answer
verdict-tle = Time limit exceeded
verdict-re = Runtime error
verdict-mle = Memory limit exceeded
verdict-ole = Output limit exceeded
cause-cpu = it used more than { $limit } of CPU time
cause-idle = it was still running after { $limit }, mostly idle
cause-work = it did many times the work of the unchanged program
cause-memory = it needed more than { $mib } MiB
cause-flood = it does not stop printing
cause-disk = it writes too much to files
cause-sanitizer = a sanitizer stopped it
cause-status = it exited with status { $status }, not 0
cause-signal = it was killed by { $signal }
cause-panic = it panicked: { $text }
cause-exit-in-function = { $function } ended the process instead of returning
cause-under-fuzzer = under libFuzzer, after { $cases } cases in one process
cause-bad-path = its path { $flaw }
cause-letter-case = letter case: the judge takes only YES and NO, in capitals
cause-format = each line must be just YES or NO
cause-count-and-format = { $count }; each line must be just YES or NO
cause-no-output = no output at all
cause-missing-lines = missing lines: { $lines } for { $cases }
cause-extra-lines = extra lines: { $lines } for { $cases }
cause-no-stored-answers = the file holds no answers
cause-wrong = it was wrong
cause-in-part = { $cause } on a part of the file ({ $cases }), as it did not get through the whole
count-lines =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
count-cases =
    { $count ->
        [one] { $count } case
       *[other] { $count } cases
    }

## Building

does-not-compile = { $file } does not compile:
source-empty = { $file } is empty. Has it been saved?
pasted-no-break-space = Line { $line } has a no-break space at column { $column }, as code pasted from a web page often does. Replace each with a plain space.
pasted-space = Line { $line } has an unusual space ({ $code }) at column { $column }, such as a full-width one. Replace each with a plain space.
pasted-mark = Line { $line } has a full-width or curly { $mark } at column { $column }. Type { $plain } instead, with the keyboard set to English.
broken-compiler = { $tool } cannot build even an empty program, so { $file } is not the cause. It says: { $complaint }
broken-in-sandbox = { $tool } cannot build even an empty program in the sandbox, so { $file } is not the cause. If you trust the code, try --no-sandbox. It says: { $complaint }
sandbox-denied = { $file } is not judged, as the sandbox may keep it from working. If you trust the code, try --no-sandbox. The cause: { $complaint }
sandbox-unsupported = tempter has no sandbox for this system
sandbox-leaks = the system does not stop these: { $deeds }
no-sandbox-here = there is no sandbox here ({ $cause }), so other people's programs could read the answers and change your files. To run them all the same, add --no-sandbox
file-not-own = { $file } is not judged, as it uses { $used }, which may not be its own. If you trust the code, add --no-sandbox
link-not-followed = { $file } is a link that leaves the student's own files, so it is not followed
not-editable = { $file } is not C, C++, Java, Python or Rust source
not-safe-to-edit = No edited copy is run: line { $line } of { $file } can change a file or start a command, and there is no sandbox to stop an edited copy from doing harm.
no-room-to-build = there is no room in { $folder } to build { $file }: { $complaint }
more-errors = There are more errors. Fix these first, as they may cause the rest.
no-compiler = cannot run { $tool } ({ $error }).
    { $advice }
    If you have it already, give its path in the environment variable { $variable }.
install-mingw = Install Dev-C++, Code::Blocks with MinGW, or MSYS2 with its gcc package.
install-xcode = Install it with `xcode-select --install`.
install-gcc = Install g++ or clang.
install-jdk = Install a JDK.
install-python = Install Python 3.
install-rust = Install Rust.
no-sanitizers-in-mingw = --sanitize needs clang on Windows, as MinGW's gcc has no sanitizers
press-enter = Press Enter to close this window.
saved-as-text = the file is called { $saved }, as Notepad adds .txt. Rename it to { $meant }, or save it again with the type "All files". File Explorer shows the .txt once "File name extensions" is ticked under View
not-a-program = { $file } is neither an executable nor a source file that ends in .c, .cpp, .java, .py or .rs. If its extension is mistyped, rename it. For another language, give the command that runs it after --, as in `tempter -- node my.js`

## Mistakes, and what to do about them

mistake-missing-return = The function that ends on this line should return a value, and reaches its end without one. Add a return, or make the function void.
mistake-missing-return-from = The function that starts on line { $start } should return a value, and reaches its end without one. Add a return, or make the function void.
mistake-bad-index = An index goes outside its array or string. Check what was read into it, test the bounds before you use an index, and give each array a few rows and columns to spare.
mistake-forbidden-operation = It does something that the language leaves undefined, so its result can differ from one computer to the next.
mistake-exception = It stops with an error here.
mistake-unset-variable = A variable is used before it is given a value. Give it one where it is declared.
mistake-undefined = Its result depends on how it is compiled, which is a sign of undefined behaviour.
mistake-large-locals = It needs more stack than it has. Make large arrays global or static.
mistake-stack-overflow = The stack overflows. Make large arrays global or static, and check that the recursion stops.
mistake-deep-recursion = The stack overflows. A path has a few dozen steps at most, so check that the recursion stops: at the edge, at marked cells and after T steps.
mistake-file-io = It uses a file. The judge gives the cases on standard input and reads standard output, so remove that before you submit.
mistake-mixed-streams = It uses both the streams of C (scanf, printf, puts) and those of C++ (cin, cout) after sync_with_stdio(false), so they get out of order. Remove that call, or use only one kind.
mistake-letter-case = It prints { $line }. The judge takes only YES and NO, in capitals.
mistake-blank-line = It prints an empty line. Print just one line for each case.
mistake-no-line-break = It prints { $line }. End each answer with a line break.
mistake-stray-text = It prints { $line }. Print nothing but YES or NO: no prompts, labels or debugging lines.
mistake-silent = It prints nothing at all. It must print YES or NO for each case.
mistake-no-answer = For some cases it prints no answer. Make sure that every path through the code prints YES or NO.
mistake-several-answers = For some cases it prints more than one answer. Print once, after the search has ended.
mistake-line-breaks = It reads line breaks as if they were part of the maze. Read each row as a word (scanf("%s"), cin >> row), or each cell with scanf(" %c"). The space matters, and fflush(stdin) does not help.
mistake-word-for-each-cell = It reads a word for each cell, but the cells of a row have no spaces between them. Read each row as one word, and take its characters.
mistake-skips-too-much = It skips more than the one line break between lines. Read each row as a word, and skip nothing by hand.
mistake-expects-a-count = It expects the number of cases first, and the input has none. Read cases until 0 0 0.
mistake-skips-rows = It answers some cases without reading their maze, and then takes those rows for the next case. Read the whole case before any early continue.
mistake-reads-something-else = It tries to read something that the input does not have there. Each case is a line with N M T and then N rows, and 0 0 0 ends the input.
mistake-does-not-stop = Its input loop does not stop at 0 0 0. Leave the loop when N, M and T are all 0.
mistake-misses-the-header = After this case it does not read the next N M T, so it never sees 0 0 0. Every iteration of the input loop must read them, even one that ends in an early continue.
mistake-answers-the-end = It answers the closing 0 0 0 as if that were a case. Leave the loop before printing anything for it.
mistake-stops-at-once = It ends without reading the cases or answering them. It needs a loop that reads and answers each case until 0 0 0.
mistake-stops-early = It stops before the end of the input. A file holds many cases, so read and answer them in a loop, and let nothing but 0 0 0 break out of it.
mistake-leftover = Something is left over from an earlier case.
advice-leftover = At the start of each case, reset every flag, counter and mark, and never read a cell outside this maze.
mistake-leftover-cells = The walk goes beyond the edge, on to cells that are left over from an earlier, larger maze. Test that each step stays within the N rows and M columns.
mistake-swapped-sides = It mixes up N and M somewhere. N is the number of rows and comes first; M is the number of columns.
advice-swapped-sides = Check the reading, the loops and the bounds test.
mistake-always-no = It says NO to everything.
mistake-always-yes = It says YES to everything.
mistake-one-route = In each small maze tried, it finds paths of only one length.
advice-one-route = The usual causes are a breadth-first search, a mark or a count of steps that is never undone, and a success that a later try overwrites.
mistake-revisits-start = The walk can come back through S.
advice-revisits-start = Mark S as visited before the search starts.
mistake-revisits-door = The walk can pass through D and come back to it.
advice-revisits-door = End the walk at D, whether or not T steps are used up.
mistake-revisits = The walk can enter a cell twice.
advice-revisits = Mark each cell before you go on from it, never enter a marked one, and unmark it on the way back.
mistake-arrives-early = It accepts a path that gets to D before step T.
advice-arrives-early = The walk must get to D at step T and no sooner, with no waiting, so the shortest path is not enough.
mistake-off-by-one = It looks for a path of { $steps } steps. S is at step 0, and D must be at step T.
mistake-leaves-the-maze = The walk goes beyond the edge of the maze.
advice-leaves-the-maze = Check all four bounds, and whether rows and columns are counted from 0 or from 1.
mistake-crosses-walls = The walk goes through walls.
advice-crosses-walls = Check the test for X, and that going back from a cell never turns a wall into floor.
mistake-loses-paths = It misses some paths.
mistake-loses-large-paths = It misses a path, but not in small cases.
mistake-loses-full-paths = It misses the paths that use every open cell. A count of the cells is off by one: T steps need T + 1 cells, S and D included.
mistake-loses-detours = It misses the paths that take a step away from D. Give up only when the steps left are fewer than the distance to D, and not when they are more.
mistake-loses-straight-paths = It misses the paths that have no step to spare. When the steps left equal the distance to D, the search must go on.
mistake-loses-a-direction = It misses the paths that need a step { $way }. Check the four directions.
mistake-loses-an-edge = It misses the paths that enter the { $edge }. Check the bounds test.
way-up = up
way-down = down
way-left = to the left
way-right = to the right
edge-first-row = first row
edge-last-row = last row
edge-first-column = first column
edge-last-column = last column
mistake-parity = The parity check is missing or does not work. Unless T and the distance from S to D are both odd or both even, the answer is NO without any search.
mistake-slow-per-case = It does the same large amount of work for every case, however small, such as clearing a huge array. Arrays of 10 by 10 are enough.
with-advice = { $text } { $advice }

## Evidence

evidence-sanitizer = On this input a sanitizer reports: { $report }
evidence-trace = On this input it stops with: { $report }
evidence-harmless = { $evidence }. That is not the cause here: with a wall around the maze, the sanitizer is silent and the answer is still wrong.
evidence-debug-passes = It passes this input in a debug build, at -O0.
evidence-with-warning = { $evidence } The compiler warns of this line: { $warning }
evidence-exception = Windows says that { $cause }.
evidence-larger-stack = With a stack of { $mib } MiB it does not crash.
evidence-reads-nothing = This line opens a file, and it read none of its input.
evidence-writes-a-file = This line opens a file, and it wrote a file and printed nothing.
evidence-mixed-streams = With that call turned off, it passes { $which }.
mixed-this-input = this input
mixed-easy-mazes = a file of easy mazes that it now fails
evidence-right-once-tidied = With other text removed and in capitals, its answers to this input are correct.
evidence-stray-line = That is line { $number } of its output.
evidence-silent = Given { $cases } easy cases, it ends normally with no output.
evidence-answers-for-one-case = Given one case of this input alone, it prints { $answers } answers.
evidence-layout = It fails a file of easy mazes, and passes the same file { $how }.
layout-no-breaks = with no line breaks
layout-no-breaks-after-rows = with no line breaks after the rows
layout-no-break-after-header = with no line break after N M T
layout-spaced = with spaces between the cells
layout-blank-after-header = with an empty line after N M T
layout-crlf = with two characters at the end of each line
layout-counted = with the number of cases put first
evidence-without-rows = It answers the cases after this one correctly only if this one's rows are taken out.
evidence-never-ends = Given nothing but 0 0 0, it does not end.
evidence-reads-on = With more cases after this one, it reads them all and still does not end.
evidence-keeps-its-place = Given this case twice, it answers both copies alike only { $how }.
evidence-answers-the-end = Given nothing but 0 0 0, it prints an answer.
evidence-stops-early =
    { $answers ->
        [one] Given { $cases } easy cases, it ends after { $answers } answer.
       *[other] Given { $cases } easy cases, it ends after { $answers } answers.
    }
evidence-passes-alone = Case { $case } passes when it is run alone.
evidence-walls-hide-it = { $evidence } It also passes within the file once walls are added below it and to its right.
evidence-suspects = { $evidence } The compiler suspects these variables: { $names }
evidence-order = When small cases are given backwards or alone, the number of answers that change is { $changed }.
evidence-exchanged-header = It passes easy square mazes. It fails oblong ones, and passes those with N and M exchanged in the header.
evidence-made-square = It passes easy square mazes. It fails an oblong one, and passes that once walls are added to make it square.
evidence-one-answer = It said { $answer } to all of { $cases } small cases, and for { $wrong } of them that is wrong.
evidence-one-route = In { $mazes } small mazes where several T would work, it never said YES to more than one.
evidence-revisits = Of { $cases } small cases, { $wrong } got a wrong YES, and each of those has such a walk.
evidence-arrives-early = Of { $cases } small cases, { $wrong } got a wrong YES, and each of those has a path of fewer than T steps.
evidence-off-by-one = In all of { $cases } small cases, it gave the correct answer for { $steps }.
evidence-walled-in =
    { $wrong ->
        [one] It said a wrong YES to { $wrong } small case, and says NO once a wall is put around the maze.
       *[other] It said a wrong YES to { $wrong } small cases, and says NO once a wall is put around the maze.
    }
evidence-crosses-walls =
    { $cases ->
        [one] It said YES to { $cases } small case where walls cut D off. Each wrong YES would be correct with no walls.
       *[other] It said YES to { $cases } small cases where walls cut D off. Each wrong YES would be correct with no walls.
    }
evidence-loses-paths = Of { $cases } small cases, { $lost } got a wrong NO, and none got a wrong YES.
evidence-only-large = It says NO to this case even alone, and answered all of { $cases } small cases correctly.
evidence-parity = It times out on open mazes where T has the wrong parity, and is quick on them once there is nowhere to search.
evidence-per-case = It takes { $many } ms for { $cases } copies of the smallest case, and { $one } ms for one.

## The report

error = error:
note = note:
warning = Warning:
seed = seed { $seed }
compiling = compiling
unit-mazes = mazes
watching = Done at { $time }, in { $seconds } s. Waiting for { $file } to be saved. Ctrl-C ends this.
nothing-to-draw = there is no finding, so nothing was drawn
copies-interfere = { $program } fails beside a second copy of itself and passes alone, as when both write one file, so it was judged alone; -j 1 does that from the start
headline = { $verdict } from { $subject }
headline-case = { $verdict } from { $subject } on case { $case } of { $cases }
headline-file = { $verdict } from { $subject } on a file of { $cases } cases
headline-cut-short = { $headline } ({ $how })
diagnosis-cut-short = stopped before the diagnosis was done
shrinking-cut-short = stopped before shrinking was done
other-finding = Also: { $verdict } on { $file }
other-mistake = This is a separate mistake, which the input above does not show.
other-unconfirmed = Also: { $verdict }, seen once and not run again
label-mistake = mistake
label-also = also
label-line = line
label-change = change
label-evidence = evidence
label-input = input
label-its-input = its input
label-that-case = that case
label-one-case = one of them
label-expected = expected
label-got = got
label-why = why
label-path = why
label-cause = cause
label-repeats = repeats
label-about = about
label-output = output
label-stderr = stderr
label-size = size
label-saved = saved
label-file = file
label-replay = replay
label-advice = advice
label-now-passes = now passes
label-still-fails = still fails
label-over-budget = over budget
label-unconfirmed = unconfirmed
label-skipped = skipped
label-mazes = mazes
label-judged = judged
label-cases = cases
got-nothing = nothing
got-empty-line = an empty line
walk-heading = With T = { $steps }, it goes like this:
picture-walk-key = The yellow arrows are the program's walk, which breaks the rules.
expected-and-got = expected { $expected }, got { $got }
intermittent = intermittent: it failed { $failed } of { $runs } more runs on this input
size-smallest = the smallest that fails
size-smallest-found = the smallest found
size-clean = { $size }; no maze of up to { $cells } cells fails
size-unproved = { $size }; a smaller one may fail too
earlier-heading = Earlier findings that now pass: { $passing } of { $all }
passed =
    { $cases ->
        [one] Passed { $cases } case; the slowest file took { $seconds } s of { $limit } s.
       *[other] Passed { $cases } cases; the slowest file took { $seconds } s of { $limit } s.
    }
too-costly =
    { $cases ->
        [one] { $cases } case took too long, as for most correct programs: neither passed nor wrong
       *[other] { $cases } cases took too long, as for most correct programs: neither passed nor wrong
    }
if-refused = If the judge still refuses it, check that you sent this very file, to problem 1010, and in the right language (G++ and C++ are different compilers there). `--time 60` searches for longer.
slow-on-hard-data-line = Like most accepted solutions, it is slow on the hardest 6x6 mazes.
interrupted = Interrupted.
unfinished = Not finished: --time ran out. Nothing failed in { $cases }, but the rest was not tried.
nothing-so-far = Nothing found so far in { $subjects }.
too-little = Too little was checked to pass.
only-warnings = Only warnings for { $subjects }.
nothing-found = Nothing found in { $subjects }.
seen-once = { $verdict }, seen once and not run again alone
judged-by =
    { $exhaustive ->
        [one] { $exhaustive } maze by exhaustive search, { $frontier } by frontier
       *[other] { $exhaustive } mazes by exhaustive search, { $frontier } by frontier
    }
cases-and-yes = { $cases }, of which { $yes } YES ({ $percent }%)
given-up = { $list } (neither passed nor wrong)
given-up-by = { $cases } for { $subject }
right-programs-time-out = it timed out on cases so costly that correct programs do too
frontier-unchecked = frontier cannot check itself where exhaustive search does not finish
later-stages = later stages
spared-mazes = like most correct programs it is slow on those, so files with { $mazes } mazes were left out
near-open-files = near-open mazes
time-ran-out = --time ran out before their end
side-above = it has a side above { $side } (--max-side)
no-sanitizers = this compiler has no sanitizers, so bad indices go unseen
short-no-maze = --time ran out before the first generated maze
short-no-fuzzing = --time ran out before the fuzzer got through its seeds and its corpus
short-unconfirmed = a failure was seen, and the time ran out before it could be confirmed
short-not-repeated = after { $cases } cases in one process, the fuzzer's own check saw a wrong answer. When the case is run again against the oracles the answer is correct, so look for state that builds up over many calls. The case was: { $case }
short-ratio-unknown = some fixed cases were stopped at the limit, so the ratio may be over --max-ratio or under it; raise --time-limit, or --budget for a built-in solver
short-too-quick = the fixed cases are too quick to tell from starting the program, even when they are repeated, so --max-ratio cannot be checked; give harder DATA
short-no-work = there was no work, so nothing was checked; does --shard have too many parts?
short-no-answer = no case was answered within the limits, so nothing was checked
short-no-yes = every YES was over budget, so nothing was checked that needs a search

## Warnings

advice-slow-on-hard-data = it is slow on near-open mazes with the longest T, as most accepted solutions are. For harder data, flood fill from each cell, and count the cells of each chessboard colour that are left
advice-trailing-spaces = it breaks when lines end in a space, as a judge's data may. Read each row as a word (scanf("%s"), cin >> row), or each cell with scanf(" %c"), and do not skip exactly one character
advice-crlf = it breaks when lines end in CRLF, as in data made on Windows. Read each row as a word, and do not skip exactly one character
advice-no-terminator = it hangs or fails when the final 0 0 0 is missing. Also stop at the end of the input, as in while (scanf("%d %d %d", &n, &m, &t) == 3 && n)
advice-untidy-input = it fails on this file as it is written, and passes the same cases in the exact form. `tempter validate` says where the file is untidy
advice-side-seven = it breaks on a side of 7, one past the statement's limit. Check that the arrays have room to spare
advice-slow-on-long-path = it times out on one long path, which a search with only the parity check finds in a third of a second. Look for an endless loop, and for slow work at each step, such as copying the maze
advice-undefined = its answers are correct here, but they may not be on the judge. { $text } { $evidence }
advice-large-stack = it crashes with the 2 MiB of stack that the judge's G++ gives. Make large arrays global or static
advice-windows-header = { $header } is not a standard header, so the judge may not have it, and a stand-in was used here. Remove it, and include what you need, such as <stdio.h>
advice-microsoft-function = only Microsoft's compiler is sure to have { $name }, so a stand-in was used here. Use { $standard }
advice-gets = newer compilers no longer have gets, so a stand-in was used here. Read each row with scanf("%s") or cin
advice-missing-header = { $name } needs #include <{ $header }>, which was added here. Add it, as the judge may not
advice-name-clash = the standard library already has the name { $name }, so yours was renamed here. Rename it, or the judge may give a compile error
advice-pause = the judge runs on Windows, where system("pause") prints a prompt and waits for a key. Remove it before you submit
advice-fflush = fflush(stdin) does nothing here, but on the judge it throws away input that has not been read yet. Remove it, and skip line breaks with scanf(" %c") or scanf("%s")
advice-class-name = the judge runs a class called Main, in no package, and this one is { $class }. Rename it before you submit
advice-unfinished = --time ran out before everything had been tried. Raise --time

## The line to change

looking-for-the-line = looking for the line to change
fix-heading = The line to change
fix-heading-numbered = Change { $number } of { $count }
fix-also-lines =
    { $count ->
        [one] Line { $lines } changes with it.
       *[other] Lines { $lines } change with it.
    }
fix-input-above = the first one of this report
fix-complete =
    { $lines ->
        [one] With this line changed, all { $cases } cases pass.
       *[other] With these { $lines } lines changed, all { $cases } cases pass.
    }
fix-partial =
    { $lines ->
        [one] With this line changed, a whole kind of failure is gone on fresh mazes, and no case tried that passed before fails. But more is wrong: fix this, and run it again.
       *[other] With these { $lines } lines changed, each change cures a whole kind of failure on fresh mazes, and no case tried that passed before fails. But more is wrong: fix this, and run it again.
    }
fix-how-to-see = `--suggest` shows it.
fix-refutes = The patched program passes although the sanitizer still reports that line, so the bad index named above is not the cause.
fix-command = To find the line to change:
no-fix-yet = No small change was found that fixes it. `--suggest` searches for longer.
no-fix = No small change was found that fixes it.
fix-cut-short = The search for the line to change was stopped before its end.
fix-out-of-time = The time ran out before a line to change was found.
fix-failed = The search for the line to change could not be made: { $error }
too-long-to-patch = the program has over { $most } names, which is the limit
patch-written = the patch is written; `git apply` or `patch -p1` takes it
no-patch-written = there is no patch, so none was written
patch-needs-source = --suggest and --patch need a source file in C, C++, Java, Python or Rust
patch-utf16 = { $file } is in UTF-16, which a patch cannot hold. Save it as UTF-8, or use --suggest
fix-case-loop = Only one case is read here. The input holds many, up to 0 0 0.
fix-local-file = This makes the program use a file, where the judge uses standard input and output.
fix-stray-output = This prints something that is not an answer.
fix-answer-word = The answer here is not exactly YES or NO on a line of its own.
fix-mixed-streams = After this call, the streams of C and of C++ no longer stay in order, and the program uses both.
fix-late-bounds = A cell is read here before the test that it is within the maze.
fix-shared-rows = The rows of this table are all one and the same list.
fix-direction = The four directions are not all there.
fix-increment = This call changes the count that the other directions still need.
fix-scope = A local variable of this function hides the one that the rest of the program uses.
fix-shared-variable = This loop uses global variables, which the calls within it overwrite.
fix-remainder = This test of a remainder goes wrong for a negative number.
fix-line-breaks = A line break is read here as if it were a cell.
fix-mark-start = The search starts here with S not marked.
fix-return = A return is missing here.
fix-text = A character or a string here is wrong.
fix-keep-success = A route that succeeds is forgotten here, or one that fails ends the search.
fix-reset = Before this line, a variable still has its value from the last case, or has none.
fix-undo = A step is not undone here on the way back.
fix-exchange = Two names here are the wrong way round.
fix-brackets = The operators here are not evaluated in the intended order.
fix-operator = An operator here is wrong.
fix-array-size = The array is too small.
fix-constant = A constant here is wrong.
fix-move = This statement is in the wrong place.
fix-mark = The search goes on from here without marking its cell.
fix-stop-at-door = The walk goes on from here even when it is at D.
fix-variable = The wrong variable is used here.
fix-exit = This break, continue or return is the wrong one, and skips work that is still to be done.
fix-next-case = The loop over the cases does not continue or stop correctly here.
fix-missing-term = This expression leaves something out.
fix-bounds = Before this line, nothing makes sure that the cell is within the maze.
fix-missing-test = A test is missing before this line, so the search goes on where it must not.
fix-extra-term = A part of this line should not be there.
fix-extra-statement = This statement should not be there.
fix-parity = The search goes ahead here even when the parity of T rules out any path.
fix-clear-grid = Before this line, cells of the last maze are still in the array.
fix-unsound-rule = This rule is unsound: it leads to a wrong answer for some cases. No correction was found that keeps it cutting, so it is removed.

## Files

cannot-write = cannot write { $file }
file-is-held = { $file } is open in another program, such as Excel; close it there first
file-was-held = { $file } cannot be replaced, as when Excel has it open; its new content is in { $kept }
cannot-create-folder = cannot create the folder { $file }
cannot-remove = cannot remove { $file }
no-scratch-folder = cannot create a scratch folder
file-too-large = { $file } is over the limit of { $mib } MiB
is-a-folder = { $file } is a folder, not a file
not-a-file = it is neither a file nor a folder
no-such-folder = cannot write { $file }: its folder does not exist
exists-not-a-folder = { $file } exists and is not a folder
exists-as-a-folder = { $file } exists and is a folder
exists-use-force = { $file } exists; use --force to replace it
output-needs-a-file = this output must go to a file, and - is not one
not-an-earlier-report = { $file } exists and is not an earlier report, so it is left alone
output-was-kept = { $file } was not replaced, and its new content is in { $kept }
output-was-changed = { $file } may hold changes of yours, so it is left alone; move it, or give another name
page-of-nobody = { $file } is the page of nobody in this class, and may hold changes of yours; move it out of that folder
named-twice = { $file } is named twice, and one use would overwrite the other
in-zip = { $name } in { $file }
zip-unreadable = cannot read the zip { $file }
zip-too-many = { $file } has over { $limit } entries
zip-too-many-links = with its links it has over { $limit } entries
zip-same-names = { $file } has two entries with the same name, and a judge would use only one of them
zip-name-twice = { $file } has two entries called { $name }
zip-dead-link = { $name } is a link to no file in the zip
zip-too-deep = { $file } is within { $limit } other zips, which is the limit
data-has-no-cases = { $file } holds no cases: no file in it ends in .in, or starts with N M T
data-too-large = the data is over the limit of { $mib } MiB

## Compilers and their flags

compiler-idle = the compiler was stopped, as it was still waiting after { $seconds } s on { $file }
function-must-be = The function must be: { $signature }
compiler-stalled = The compiler was stopped, as it had not finished after { $seconds } s.
compiler-killed = The compiler was killed by { $signal }.
compiler-ran-away = The compiler was stopped, as it took too much memory or disk, or printed without end.
no-main = { $file } has neither main nor { $function }. Give it a main that reads the cases, or define
sanitize-needs-c = --sanitize needs a C or C++ source file
flags-need-source = --flags needs a source file to compile
flags-need-a-program = { $flags } needs a program to apply to

## Progress

meter-left = { $time } left
meter-files-checked = files checked
meter-judged = programs judged
meter-advised = students given advice
meter-selecting = selecting cases
meter-mutants-tested = mutants tested

## The grade of some data

count-files =
    { $count ->
        [one] { $count } file
       *[other] { $count } files
    }
and-more = { $list } and { $more } more
interrupted-after = Interrupted after { $files }.
data-has-no-case = No case could be read.
data-needs-work = The data needs work.
data-is-weak = The data is valid, but a wrong program can pass it.
data-has-unpaired = The inputs are valid and catch every built-in fault. Some answers have no input.
data-is-good = The data is valid and catches every built-in fault.
weak-flawed-files =
    { $files ->
        [one] { $files } file is not in the exact form, or has a wrong answer.
       *[other] { $files } files are not in the exact form, or have a wrong answer.
    }
weak-survivors =
    { $faults ->
        [one] { $faults } common mistake passes every file.
       *[other] { $faults } common mistakes pass every file.
    }
weak-no-parity-file = No file is made to time out a search with no parity check.
weak-lets-through = These pass the data, and fail on other inputs: { $programs }
stored-answer-wrong = case { $case } is stored as { $stored }, and should be { $right }
answers-layout = each line must be just YES or NO, and end with LF
one-answer = printing one word for every case passes { $files }
missing-sizes = sizes { $sizes }
missing-steps = { $answer } for T = { $steps }
missing-places = { $places }
place-corner = { $end } in a corner
place-edge = { $end } on an edge
place-inside = { $end } inside
covers-all = every size up to { $side }x{ $side }, every T with each possible answer, and S and D in each kind of place
data-fair = fair: in C or C++, any search with the parity check passes in 1 s, while Python may need 10 s even with the three well-known rules
data-hard = hard: a search with only the parity check may time out on { $files }
parity-tested = { $fairness }; one without it is slowed down
parity-untested = { $fairness }; no file is made to time out one without it
faults-caught = { $caught } of { $all } caught
faults-each-by = { $caught }, each by at least { $files }
survivor-undecided = { $fault } (over budget on some cases)
survivor-add = add: { $input }
label-files = files
label-duplicates = duplicates
label-why-no = why NO
label-fairness = fairness
label-one-answer = one answer
label-faults = faults
label-invalid = invalid
label-wrong = wrong
label-no-answers = no answers
label-no-input = no input
label-passed-over = skipped
label-missing = missing
label-coverage = coverage
label-survives = survives
label-weak = weak
label-fix-data = to fix
no-too-few-cells = too few cells
no-parity = parity
no-too-far = too far
no-cut-off = door cut off
no-below-shortest = shorter than the shortest
no-above-longest = longer than the longest
no-gap = a gap
means-too-few-cells = T steps need T + 1 open cells, and the maze has fewer.
means-parity = Of T and the distance from S to D, one is odd and the other even.
means-too-far = D is more than T steps from S even without walls.
means-cut-off = Walls separate S from D.
means-below-shortest = The walls force every path to be longer than T.
means-above-longest = Every path is shorter than T.
means-gap = There are shorter paths and longer ones, but none of exactly T steps. Only a full search finds this out.
fault-shortest-only = It says YES only if T is the length of the shortest path.
fault-at-most = It accepts a path that gets to D before step T.
fault-start-unmarked = It lets a path go through S again.
fault-swapped-sides = It takes N for the columns and M for the rows.
fault-reversed-distance = Its distance rule is the wrong way round, and gives up when steps are to spare.
fault-count-off-by-one = It counts one open cell too few, and refuses a path through all of them.
fault-interval = It assumes that any T of the correct parity between the shortest and the longest path works.
fault-stale-flag = It does not reset its flag, so one YES carries over to later cases.
fault-stale-rows = It walks on cells that an earlier, larger maze left behind.
fault-short-flood = Its flood fill stops too soon.
fault-short-stack = It has no room for a long path.
fault-narrow-set = Its set of used cells has too few bits.

## Points

label-points = points
label-subtask = subtask { $number }
label-extra-tests = extra tests
label-no-points = no points
points-alike = out of { $full }; no groups were read, so each file counts alike
points-alike-in = out of { $full }; { $file } has no groups, so each file counts alike
points-from = out of { $full }, as { $file } gives them
points-extra-tests = a failure there takes 3 points from full marks
group-least = { $points } for { $files }, all or nothing
group-sum = { $points } for { $files }, each with its own share
group-most = { $points } for { $files }, of which the best counts
group-needs = { $rule }; it needs subtask { $numbers }
config-unreadable = cannot take the points from { $file }
config-wide-colon = line { $line } has a full-width ：. Type : instead, with the keyboard set to English
config-several = the data has more than one judge's config: { $files }
config-no-such-test = it names { $name }, which is not in the data
config-empty-group = group { $number } has no tests
config-bad-dependency = group { $number } depends on one that does not come before it
config-unknown-key = tempter does not know `{ $key }`, which could change the marks
config-lacks = it lacks `{ $key }`
config-too-short = `{ $key }` has too few items
config-not-a-map = keys with values are expected where it has something else
config-not-a-number = `{ $key }` must be a number that is not negative, and is "{ $found }"
config-unclear-name = it is not clear how the judge would score { $name }
config-bad-limit = a time or memory limit is 0, or far too large
config-two-limits = one test is listed twice, with a different `time` or `memory`
config-ini = Hydro would take them from it, and tempter reads only its config.yaml
scored-file-unreadable = { $file } counts towards the points, and no case can be read from it
no-marks = no marks can be given: { $why }
fps-not-one-problem = { $file } must hold exactly one problem
group-stops = { $rule }; a failure there ends the run
label-limits = limits
limit-from = { $amount }, from { $source }
limit-or-else = { $given }, and for other files { $usual }
limit-factor = { $language } gets { $factor } times that
limit-usual-time = 1 s (Java 2 s, Python 10 s)
limit-usual-memory = 32 MiB (Java 64 MiB)

## A class

count-students =
    { $count ->
        [one] { $count } student
       *[other] { $count } students
    }
class-has-no-source = { $file } holds no C, C++, Java, Python or Rust source
student-has-no-files = no file was handed in
student-has-no-program = there is no program in C, C++, Java, Python or Rust, only { $files }
code-among-text = { $file } holds code among other text, so it is not clear what the program is; save the code as a file of its own
student-too-large = with { $file }, what was handed in unpacks to over the limit of { $mib } MiB
student-too-many = with { $file }, there are over { $limit } source files
student-not-reached = interrupted
data-unreadable = no file of the data can be read
note-many-programs = the { $count } programs in { $student } count as one student's attempts; if they are several students', name that folder or give --student
note-unmatched = --student finds nobody in these names, so each is a student of its own: { $entries }
note-may-be-several = the programs of { $student } count as one student's, though --student finds several names in them; if that is a section, use a pattern that does not match its folder
note-page-removed = { $file } is removed, as it was for nobody in this class
note-namesakes = these have one name in different folders, so they are kept apart: { $students }
note-one-student = --student makes the whole class one student, { $student }, with { $count } attempts; check its group in brackets
note-nobody-matched = --student matches no name, such as { $entry }, so each entry is a student of its own
some-not-judged =
    { $count ->
        [one] { $count } submission could not be judged
       *[other] { $count } submissions could not be judged
    }
best-attempt = { $student }: { $program } is the best of { $attempts }
not-run = not run
column-student = student
column-verdict = verdict
column-points = points
column-passed = passed
column-fails-on = fails on
column-time = time
column-mistake = mistake
column-file = file
column-students-failed = students who fail
label-verdicts = verdicts
label-mistakes = mistakes
label-attempts = attempts
label-not-source = not used
means-ac = Accepted: it passes every file.
means-wa = Wrong answer: it prints something other than the correct YES or NO.
means-tle = Time limit exceeded: it is too slow, or never ends.
means-mle = Memory limit exceeded: it uses too much memory.
means-ole = Output limit exceeded: it prints far too much, as in an endless loop or with debugging lines.
means-re = Runtime error: it crashes, or ends with an error.
means-ce = Compile error: it does not build.
kind-missing-return = A missing return
kind-undefined-behaviour = A bad index, an unset value or an uncaught error
kind-stack-overflow = Recursion without end
kind-file-io = Reads or writes a file
kind-mixed-streams = Mixes the streams of C and C++
kind-output-format = Output in the wrong form
kind-input-reading = Misreads the input
kind-leftover-state = State left from an earlier case
kind-swapped-sides = Rows and columns exchanged
kind-always-no = Always says NO
kind-always-yes = Always says YES
kind-one-route-only = Finds paths of only one length
kind-revisits = Enters a cell twice
kind-arrives-early = Accepts an early arrival
kind-off-by-one = Steps are off by one
kind-leaves-the-maze = Leaves the maze
kind-crosses-walls = Goes through walls
kind-loses-paths = Misses some paths
kind-no-parity-check = No parity check
kind-slow-per-case = Slow to set up each case
kind-undiagnosed = Other mistakes

## The pages

page-language = en
page-passed = { $passed } of { $all } passed
page-commonest = The commonest mistakes
page-fix-data = This writes data that fixes it:
page-class = The class by file
page-mistakes = Mistakes by kind
page-students = Each student
page-data = The data
page-coverage = Coverage by size and T
page-faults = Faults that survive
page-terms = What the terms mean
page-verdicts = Verdicts
page-reasons = Why an answer is NO
page-built-in-faults = The built-in faults, which are mistakes that students make
page-table-key = A dot is a pass. A name leads to that student's own mistake and input.
page-passed-over = These are not part of any program: { $files }
page-line = line { $line }
page-who = Who
page-points = { $points } of { $full } points
page-files-passed = It passes { $passed } of the { $all } test files.
page-program = The program is { $program }.
page-other-attempts = These attempts did no better: { $attempts }
page-let-through = The program passes every test, but it fails on another input.
page-fails-on-layout = It fails only on a test file that is not in the exact form.
page-line-reported = Where it was seen
page-no-line = No line to change was found.
page-cause-unknown = The cause of this failure was not found.
page-input = An input that it fails
page-other-mistakes-too = Another of its mistakes shows here too, and may hide this one:
page-input-withheld = The only input found that shows this is one of the tests, so it is left out.
page-input-hidden = Another mistake hides this one, so it has no input of its own yet.
page-next = What to do next
next-nothing = Nothing is left to fix.
next-ask = Your program could not be run on the teacher's computer, so it has no mark yet. Ask your teacher to try again.
next-hand-in = You have no mark yet. Hand in your source file itself, such as main.cpp, or a zip that holds it.
next-read-words = Read the input word by word, so that extra spaces and blank lines do not matter.
next-build = Fix the first error above, and build again. The later errors often follow from the first.
next-status = A judge takes any exit status but 0 for a crash. Run your program on the input above. If it shows an error, fix that. If not, make it end with status 0, as return 0 in main does.
next-find-an-input = Try your program on mazes of your own, both small and large, and several in one input.
next-speed-up = Run your program on the input above, and find out where it waits or what it searches in vain.
next-trace = Run your program on the input above, and follow it step by step. Fix one mistake at a time, from the top.
next-test = Before you hand it in again, run tempter with the name of your source file. It looks for an input that still fails.
page-survivor = No file catches it. This input would.
page-survivor-undecided = No file catches it, though it was over budget on some cases. This input would.
map-both = both answers
map-only = only { $answer }
map-none = no case
map-beyond = no case, and too few cells for a YES

## Making data

data-needs-a-path = the data must go to a zip, a file or a folder, and - is not one of those
points-do-not-add-up = the subtasks' points add up to { $total }, and judges expect { $full }
subtask-side-above = side={ $side } is above --max-side, which is { $most }
hard-needs-sides = hard data needs sides of { $side }, as any search is quick on smaller mazes
too-few-files = each subtask needs a file, so --files must be at least { $subtasks }
no-room-for-subtasks = the kept files leave no room for every subtask; raise --files
more-files-than-allowed = the data has { $files } files, which is more than --files allows
fits-no-subtask = { $file } fits no subtask: its sides are too long, or it is hard
pack-over-old-data = { $file } holds the data of --from; write the new data elsewhere
pack-bad-name = checkers refuse a package called "{ $name }"; use only a-z and 0-9
pack-as-corpus = the data has records, so it is written as a corpus; see --format
pack-points-lost = the points in { $file } are not kept, so marks may change; --subtask sets new ones
pack-made-afresh = the statement and the solutions are made afresh; give --solution and --author again to have yours
pack-subtasks-lost = the old subtasks and limits are not kept: { $error }
pack-subtask-simplified = subtask { $number } is now all or nothing, has whole points and depends on no other
pack-removed = removed what would have been taken for part of the new package: { $files }
pack-others-kept = kept other test files, which a judge may take for part of the data: { $files }
pack-wrote = Wrote { $file }
pack-wrote-folder = Wrote the folder { $file }
pack-files = Files
pack-subtask = Subtask { $number }: { $points } points, { $level }, sides up to { $side }
level-fair = fair
level-hard = hard
pack-cut-short = { $purpose }, cut short
pack-programs = Programs
pack-fails-file = { $program } (file { $number })
pack-kept-out = { $what }: a failure was found, but --files, --cases or fairness keeps it out
pack-no-failure = { $programs }: no failure was found
pack-mutants = Mutants of { $file }
pack-mutants-caught = { $caught } of { $wrong } wrong ones, { $added } by added cases
pack-mutant = { $line } { $change }
mutant-without = without `{ $before }`
mutant-with = with `{ $after }` for `{ $before }`
label-not-needed = not needed
label-now-fail = now fail
label-fail-anyway = fail anyway
label-still-pass = still pass
label-pass = pass
label-caught = caught
label-missed = missed
purpose-against = fails { $program }
purpose-kept = kept from { $file }
purpose-kept-changed = kept from { $file }, { $change }
kept-answers-added = with answers added
kept-answers-corrected = with its answers corrected
kept-layout-tidied = with its layout tidied
purpose-sample = the sample
purpose-traps = traps: catch each common mistake
purpose-mixed = mixed: every size, T and reason for NO
purpose-tight = tight: catch a pruning rule that cuts too much
purpose-lone-paths = lone-paths: catch a search that loses a path now and then
purpose-alike = alike: catch a memo that outlives its case
purpose-many = many: overflow an array of answers, or slow setting up
purpose-every-t = every-t: a NO and a YES for each T
purpose-parity = parity: time out a search with no parity check
purpose-long-path = long-path: paths that nearly fill the maze
purpose-slow-yes = slow-yes: catch a search that gives up and says NO
purpose-hard = hard: time out the three well-known rules
purpose-missing = missing: catches and coverage that no other file has
caveat-flat = flat data has no groups: the files are in subtask order, and the judge scores each alike until you set the groups there
caveat-fps = fps has no groups: the files are in subtask order, and the judge scores each alike or only says pass or fail
caveat-domjudge = DOMjudge 9 reads no groups: the package holds every subtask's files, and a program must pass them all
caveat-luogu = config.yml cannot say that a subtask is all or nothing: each file has its subtask's points, so set every subtask to take the minimum
caveat-icpc-2025 = BAPCtools refuses a problem with scores; problemtools checks those of --format icpc
caveat-corpus = a corpus has no groups: it holds every subtask's files
caveat-fps-zip = only HUSTOJ takes fps in a zip; Hydro and QDUOJ need the .xml
caveat-hydro-tests = Hydro takes at most { $limit } tests by default
not-a-line-of-text = expected one line of text, with no control characters
uoj-whole-seconds = UOJ's time limit must be a whole number of seconds
solution-bad-points = { $file } cannot earn { $points } points, as a solution passes the first few subtasks; choose from { $possible }
solution-not-a-source = --solution needs the source of a whole program, which the package can carry, and { $file } is not one
solution-no-part = { $file } cannot earn a part of the points, as this format gives all or nothing; declare 0 or 100, or use --format icpc
meter-looking-for-wrong = looking for a wrong answer from { $program }, with sides up to { $side }
meter-looking-for-slow = mazes tried, for a file of subtask { $number } that takes { $program } { $seconds } s
meter-timing = timing { $program }
meter-judging = judging { $program } on the finished data
pack-solution-wrong = no package is written, as { $program } must pass and is wrong
pack-unmet = A declaration cannot be met, so no package was written.
pack-solutions = Solutions, with limits of { $seconds } s and { $mib } MiB
pack-one-limit = the old files have different limits, and all now get the largest
column-solution = solution
column-declared = declared
label-not-met = not met
label-would-help = would help
unmet-too-slow = { $program } must pass subtask { $number } in { $limit } s, and takes { $took } s on file { $file }
unmet-too-quick = { $program } must fail subtask { $number }, but no wrong answer was found, and its slowest file takes { $took } s of the { $limit } s needed
help-longer-limit = a longer --time-limit
help-fewer-points = fewer points for it
help-hard = `hard` in place of `fair` for that subtask
help-larger = longer sides for that subtask
help-more-room = more --files or --cases
help-shorter-limit = --time-limit { $seconds }
help-more-points = more points for it, as it can fail only where it is { $margin } times as slow as each solution that passes
purpose-cut = { $purpose }, cut to what { $program } is quick enough for
caveat-hydro-time = by default Hydro refuses a submission whose time limits add up to over { $limit } s. These come to { $seconds } s, and for Python to { $python } s, so raise that setting or use fewer --files
caveat-no-limits = the judge takes no limits from this format, so set { $seconds } s and { $mib } MiB there
caveat-icpc-time = a legacy package has its time limit only in .timelimit, and problemtools derives another unless it is given -t { $seconds }
caveat-domjudge-memory = DOMjudge keeps { $mib } MiB back for the JVM, so this memory limit would make it turn Java off for every problem
caveat-only-tests = this format holds only tests, and has no place for a title, an author or solutions

## Measuring speed

bench-total = { $subject } costs { $total } on the fixed cases
bench-ratio = { $subject } costs { $times } as much as { $baseline }
bench-ratio-unknown = { $subject } and { $baseline } both reach the limit, so their ratio is unknown
bench-over-max-ratio = { $comparison }, which is over --max-ratio { $max }
bench-time-is-over = { $comparison }, but it takes { $ratio } times as long, which is over --max-ratio { $max }. The cost leaves out time in a library, such as a large memset, or at the start
bench-unfinished = The fixed cases were not finished.
note-shared-file = the subject and the baseline both use { $file }, so a change there is not compared; `--baseline git:REV` takes every file as it was
bench-from-data = { $cases } from { $data }
bench-from-seed = { $cases } from the seed
bench-searched =
    { $count ->
        [one] { $count } more case
       *[other] { $count } more cases
    }
bench-slowest = The slowest case found
bench-next-slowest = The next slowest
bench-worst-ratio = The case found that costs most against the baseline
bench-unit-blocks = basic blocks run, which is the same on every run
bench-unit-nodes = search nodes, which is the same on every run
bench-unit-seconds = seconds of CPU time, which varies from run to run
bench-blocks = { $count } blocks
bench-nodes = { $count } nodes
bench-time = { $time }
bench-times = { $ratio } times
bench-over = over { $amount }
bench-under = under { $amount }
bench-no-total = no total yet
bench-in-total = { $total } in total
bench-spread = { $total } ({ $min } to { $max } in { $rounds } rounds)
bench-median = median { $median }, worst { $worst }
bench-of-sample = { $costs }, of { $count } of the cases
bench-cut-off = { $cases } stopped at the limit, neither passed nor wrong
bench-case-ratio = { $baseline }, so it costs { $times } as much
bench-stopped = { $time }: it was stopped at the limit
bench-fair = fair: a search with only the parity check is in time
bench-hard = hard: a search with only the parity check may time out
bench-side-above = { $fairness }. The judge allows no side above { $side }
label-fixed = fixed
label-unit = unit
label-subject = subject
label-baseline = baseline
label-cost = cost
label-searched = searched
label-time = time
label-answer = answer
label-for-a-judge = for a judge

## Mutants

mutate-score =
    { $wrong ->
        [one] { $score }: { $data } catches { $caught } of { $wrong } wrong mutant of { $source }
       *[other] { $score }: { $data } catches { $caught } of { $wrong } wrong mutants of { $source }
    }
mutate-no-score = No mutant of { $source } was shown to be wrong, so there is no score.
mutate-data = { $cases } in { $files }
mutate-count = { $count }: { $meaning }
mutate-no-failure = probably correct, as when a rule is only weakened
mutate-slow = only ran out of time, which counts neither way
mutate-unviable = did not build
mutate-not-tested = the run was interrupted first
left-out-lines =
    { $count ->
        [one] line { $lines } of { $file }: { $why }
       *[other] lines { $lines } of { $file }: { $why }
    }
left-out-not-parsed = not parsed
left-out-not-compiled = not compiled, because of an #if
left-out-assertion = an assertion
left-out-not-chosen = outside --lines
left-out-in-flags = { $file }, which is only named in --flags
mutate-missed = Missed
mutate-prints = { $expected }; the mutant prints { $got }
mutate-gets = { $expected }; the mutant gets { $verdict }
mutate-idle-rules = Rules that no case triggers
mutate-added = Added
mutate-added-files = { $added } { $files } to { $data }, to catch every missed mutant
mutate-how-to-add = --add puts a few cases that catch them all into a corpus. For judge data, use
    `tempter pack OUT --from DATA --mutants SOURCE`.
label-data = data
label-no-failure = no failure
label-slow = slow
label-unviable = unviable
label-not-tested = not tested
label-left-out = left out
label-line-number = line { $line }
line-of-file = line { $line } of { $file }
label-mutation = change
label-fails-on = fails on
