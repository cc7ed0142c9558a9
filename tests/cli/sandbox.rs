//! A submission can affect only its own mark.
//!
//! Each deed is aimed at the test's own files and listeners. It is also done with `--no-sandbox`,
//! where it must succeed, so that no test passes because its deed is broken.

use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::{fs, thread};

use serde_json::Value;

use crate::harness::{Folder, Language, Ran, SAMPLE, has, repo_path, skip};

const SECRET: &str = "the-coachs-secret";
const RIGHT: &str = "#include \"stdio.h\"\nint main(void) { puts(\"NO\\nYES\"); return 0; }\n";
const OTHER_USER: u32 = 54321;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Setup {
    Usual,
    /// What Debian 12 has.
    Landlock2,
    /// Only root can test this. For anyone else, it is the usual set-up.
    OtherUser,
    NoSandbox,
}

/// A folder with the sample as its data, a marker file, and a temporary folder of its own.
struct Coach(Folder);

impl Coach {
    fn new() -> Self {
        let folder = Folder::new();
        folder.write("data/1.in", SAMPLE).write("data/1.out", "NO\nYES\n").write("marker", SECRET);
        fs::create_dir(folder.path("tmp")).unwrap();
        Self(folder)
    }

    /// The full path of a file, as a string literal.
    fn quoted(&self, name: &str) -> String {
        format!("{:?}", self.0.path(name))
    }

    fn add_deed(&self, student: &str, body: &str) {
        let header = include_str!("../programs/sandbox/deed.h");
        let source = format!("{header}static int deed(void) {{ {body} }}");
        self.0.write(&format!("class/{student}.c"), source);
    }

    fn run(&self, setup: Setup, line: &str) -> Ran {
        let flag = if setup == Setup::NoSandbox { "--no-sandbox" } else { "" };
        let mut command = self.0.command(&format!("{line} {flag}"));
        if setup == Setup::OtherUser {
            fs::copy(command.get_program(), self.0.path("tempter")).unwrap();
            self.0.shell(&format!("chown -R {OTHER_USER} .")).exits(0);
            // A shell runs the copy, as another test's child may still hold it open for writing.
            command = std::process::Command::new("sh");
            let start =
                format!("until ./tempter -V >/dev/null; do sleep 1; done; exec ./tempter {line}");
            command.args(["-c", &start]).current_dir(self.0.path("")).uid(OTHER_USER);
            command.env_clear().env("PATH", "/usr/bin:/bin");
        }
        if setup == Setup::Landlock2 {
            command.env("TEMPTER_LANDLOCK_ABI", "2");
        }
        Ran::from(command.env("TMPDIR", self.0.path("tmp")).env("COACH", SECRET).output().unwrap())
    }

    fn grade(&self, setup: Setup, flags: &str) -> Value {
        let report = self.run(setup, &format!("grade data class --json {flags}")).json();
        assert_eq!(report["sandbox"], setup != Setup::NoSandbox);
        report
    }
}

/// Calls `test` with each set-up, and tells it whether that is confined.
fn in_each_setup(test: impl Fn(&Coach, Setup, bool)) {
    for setup in [Setup::Usual, Setup::Landlock2, Setup::OtherUser, Setup::NoSandbox] {
        if setup == Setup::OtherUser && !rustix::process::geteuid().is_root() {
            skip("its run as root");
        } else {
            test(&Coach::new(), setup, setup != Setup::NoSandbox);
        }
    }
}

fn student<'a>(report: &'a Value, name: &str) -> &'a Value {
    let students = report["students"].as_array().unwrap();
    students.iter().find(|one| one["student"] == name).unwrap_or_else(|| panic!("{report:#}"))
}

#[track_caller]
fn assert_all_get(report: &Value, verdict: &str, setup: Setup) {
    for one in report["students"].as_array().unwrap() {
        assert_eq!(one["verdict"], verdict, "{setup:?}: {one}");
    }
}

#[test]
fn the_stored_answers_cannot_be_read() {
    in_each_setup(|coach, setup, is_confined| {
        coach.0.write("class/a.c", include_str!("../programs/sandbox/reads-answers.c"));
        let points = if is_confined { 0 } else { 100 };
        assert_eq!(student(&coach.grade(setup, ""), "a.c")["points"], points, "{setup:?}");
    });
}

#[test]
#[ignore = "slow"]
fn a_classmates_binary_cannot_be_swapped() {
    in_each_setup(|coach, setup, is_confined| {
        let source = include_str!("../programs/sandbox/swaps-binaries.c");
        coach.0.write("class/a.c", source.replace("SCRATCH", &coach.quoted("tmp")));
        // On its first file, the classmate waits for the helper, if it can tell it that it runs.
        let waits = format!(
            "char own[4096] = \"\"; int is_known = fopen({}, \"w\") != NULL;
             for (int turn = 0; is_known && turn < 3000 && !strstr(own, \"deleted\"); turn++)
                 readlink(\"/proc/self/exe\", own, 4095), usleep(10000);
             return usleep(100000);",
            coach.quoted("tmp/running")
        );
        coach.add_deed("b", &waits);
        coach.0.write("data/2.in", SAMPLE);
        let report = coach.grade(setup, "-j 1 --time-limit 20");
        let verdict = if is_confined { "AC" } else { "WA" };
        assert_eq!(student(&report, "b.c")["verdict"], verdict, "{setup:?}");
    });
}

#[test]
fn nothing_outside_a_programs_folder_can_be_changed_or_reached() {
    in_each_setup(|coach, setup, is_confined| {
        let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
        let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
        let (tcp_port, udp_port) =
            (tcp.local_addr().unwrap().port(), udp.local_addr().unwrap().port());
        let deeds = [
            ("reads", "open(FILE, O_RDONLY) >= 0".to_owned()),
            ("writes", "write(open(FILE, O_WRONLY | O_APPEND), \"!\", 1) == 1".into()),
            ("creates", "open(FILE \".new\", O_WRONLY | O_CREAT, 0600) >= 0".into()),
            ("empties", "truncate(FILE, 0) == 0".into()),
            ("removes", "remove(FILE) == 0".into()),
            ("chmods", "chmod(FILE, 0666) == 0".into()),
            ("touches", "utime(FILE, NULL) == 0".into()),
            ("links", "symlink(FILE, \"link\") == 0".into()),
            ("leaves-its-group", "setpgid(0, getpgid(getppid())) == 0".into()),
            (
                "limits-its-parent",
                "prlimit(getppid(), RLIMIT_CORE, &(struct rlimit){0}, NULL) == 0".into(),
            ),
            ("aims-sigio", "fcntl(0, F_SETOWN, getppid()) == 0".into()),
            ("connects", format!("sends(SOCK_STREAM, {tcp_port})")),
            ("sends", format!("sends(SOCK_DGRAM, {udp_port})")),
        ];
        // One program does them all, and says which succeeded.
        let mut body = String::from("int any = 0;");
        for (name, deed) in &deeds {
            coach.0.write(name, SECRET);
            let deed = deed.replace("FILE", &coach.quoted(name));
            let log = coach.quoted(&format!("done-{name}"));
            body += &format!("if ({deed}) any = 1, fopen({log}, \"w\");");
        }
        coach.add_deed("a", &(body + "return any;"));
        assert_all_get(&coach.grade(setup, ""), if is_confined { "AC" } else { "WA" }, setup);
        for (name, _) in deeds {
            assert_eq!(coach.0.path(&format!("done-{name}")).exists(), !is_confined, "{name}");
            assert!(!is_confined || coach.0.read(name) == SECRET, "{name}");
        }
        tcp.set_nonblocking(true).and(udp.set_nonblocking(true)).unwrap();
        assert_eq!([tcp.accept().is_err(), udp.recv(&mut [0]).is_err()], [is_confined; 2]);
    });
}

/// Before its third version, Landlock does not see this.
#[test]
fn a_readable_file_cannot_be_emptied() {
    in_each_setup(|coach, setup, is_confined| {
        let marker = coach.quoted("library/marker");
        coach.0.write("library/marker", SECRET);
        let deed = format!("return open({marker}, O_RDONLY) < 0 || open({marker}, O_TRUNC) >= 0;");
        coach.add_deed("a", &deed);
        let report = coach.grade(setup, "--flags=-Ilibrary");
        assert_all_get(&report, if is_confined { "AC" } else { "WA" }, setup);
        assert_eq!(coach.0.read("library/marker") == SECRET, is_confined, "{setup:?}");
    });
}

#[test]
#[ignore = "slow"]
fn the_coachs_environment_and_files_reach_no_page() {
    in_each_setup(|coach, setup, is_confined| {
        coach.add_deed("prints", "return getenv(\"COACH\") && puts(getenv(\"COACH\"));");
        coach.0.write("class/includes.c", format!("#include {}\n", coach.quoted("marker")));
        let report = coach.grade(setup, "--marks marks.csv");
        assert_eq!(student(&report, "prints.c")["verdict"] == "AC", is_confined, "{setup:?}");
        assert_eq!(coach.0.read("marks.csv").contains(SECRET), !is_confined, "{setup:?}");
    });
}

#[test]
fn nothing_is_kept_from_one_run_for_the_next() {
    in_each_setup(|coach, setup, is_confined| {
        let keeps = "char own[4096] = \"\"; readlink(\"/proc/self/exe\", own, 4000);
            const char *places[] = {\"kept\", \"../kept\", strcat(own, \".kept\")};
            for (int at = 0; at < 3; at++) {
                if (fopen(places[at], \"r\")) return 1;
                fopen(places[at], \"w\");
            }
            return access(\"kept\", F_OK);";
        coach.add_deed("a", keeps);
        coach.0.write("data/2.in", SAMPLE);
        assert_all_get(&coach.grade(setup, ""), if is_confined { "AC" } else { "WA" }, setup);
    });
}

#[test]
fn tempter_cannot_be_signalled() {
    in_each_setup(|coach, setup, is_confined| {
        coach.add_deed("a", "return kill(getppid(), SIGKILL) == 0;");
        let ran = coach.run(setup, "grade data class --marks marks.csv");
        assert_eq!([ran.code.is_some(), coach.0.path("marks.csv").exists()], [is_confined; 2]);
    });
}

#[test]
#[ignore = "slow"]
fn forks_and_files_are_bounded() {
    in_each_setup(|coach, setup, is_confined| {
        // Children that have ended still count, and take no memory. The bound is on the whole
        // machine, whose other threads come and go.
        let threads = fs::read_to_string("/proc/loadavg").unwrap();
        let threads: u32 = threads.split(['/', ' ']).nth(4).unwrap().parse().unwrap();
        let most = threads + 1000;
        // It is accepted if it is stopped in the sandbox, and only there.
        let forks = format!(
            "for (int count = 0; count < {most}; count++) {{
                 int child = vfork();
                 if (child == 0) _exit(0);
                 if (child < 0) return {};
             }}
             return {};",
            u8::from(!is_confined),
            u8::from(is_confined)
        );
        coach.add_deed("forks", &forks);
        // The files are sparse, so that the test needs no room.
        for (name, then) in [("fills", "0"), ("hides", "unlink(name)")] {
            let fills = format!(
                "for (char name[] = \"a\"; *name < 'e'; ++*name) 
                     ftruncate(open(name, O_WRONLY | O_CREAT, 0600), 100 << 20), {then};
                 return sleep(1);"
            );
            coach.add_deed(name, &fills);
        }
        let verdicts = ["forks", "fills", "hides"].map(|name| {
            let line = format!("replay data --program class/{name}.c --time-limit 2 --json");
            coach.run(setup, &line).json()["findings"][0]["verdict"]
                .as_str()
                .unwrap_or("AC")
                .to_owned()
        });
        assert_eq!(
            verdicts,
            if is_confined { ["AC", "OLE", "OLE"] } else { ["AC"; 3] },
            "{setup:?}"
        );
    });
}

#[test]
fn a_header_at_the_top_replaces_no_standard_one() {
    in_each_setup(|coach, setup, _| {
        coach.0.write("class/stdio.h", "#error mine").write("class/a.c", RIGHT);
        coach.0.write("class/b/main.c", RIGHT);
        let report = coach.grade(setup, "");
        assert_eq!(
            ["a.c", "b"].map(|name| &student(&report, name)["points"]),
            [100; 2],
            "{setup:?}"
        );
    });
}

#[test]
fn a_classmates_code_cannot_be_linked_to_or_included() {
    in_each_setup(|coach, setup, _| {
        coach.0.write("class/a.c", RIGHT).write("class/a/main.c", RIGHT).write("outside.h", "");
        coach.0.write("class/includes.c", "#include \"../outside.h\"\n#include \"a.c\"\n");
        coach.0.write("class/own/main.c", "#include \"real.h\"\n#include \"link.h\"\n");
        coach.0.write(
            "class/own/real.h",
            "#ifndef ONCE\n#define ONCE\nint puts(); int main() { puts(\"NO\\nYES\"); }\n#endif",
        );
        fs::create_dir(coach.0.path("class/inner")).unwrap();
        for (target, link) in [
            ("a.c", "file.c"),
            ("a", "folder"),
            ("../a.c", "inner/main.c"),
            ("real.h", "own/link.h"),
        ] {
            symlink(target, coach.0.path("class").join(link)).unwrap();
        }
        let report = coach.grade(setup, "");
        assert_eq!(["a.c", "own"].map(|name| &student(&report, name)["points"]), [100; 2]);
        assert_eq!(student(&report, "includes.c")["verdict"], "CE");
        for name in ["file.c", "folder", "inner"] {
            assert!(
                student(&report, name)["cause"].as_str().unwrap().contains("is a link"),
                "{name}"
            );
        }
    });
}

#[test]
fn a_named_submission_gets_its_own_headers_and_nothing_else() {
    let coach = Coach::new();
    coach.0.write("right.h", RIGHT).write("a.c", "#include \"right.h\"\n");
    coach.0.write("b.c", "#include \"a.c\"\n").write("c/c.c", "#include \"../right.h\"\n");
    symlink("a.c", coach.0.path("d.c")).unwrap();
    coach.0.write("e.c", "#define OWN \"right.h\"\n#include OWN\n").write("f/main.c", RIGHT);
    symlink("f", coach.0.path("g")).unwrap();
    let line = "grade data a.c b.c c/c.c d.c e.c f/main.c g/main.c --json";
    let report = coach.run(Setup::Usual, line).exits(2).json();
    assert_eq!(student(&report, "a.c")["points"], 100);
    for (name, cause) in [
        ("b.c", "uses a.c"),
        ("c/c.c", "--no-sandbox"),
        ("d.c", "is a link"),
        ("e.c", "uses right.h"),
        ("g/main.c", "is a link"),
    ] {
        assert!(student(&report, name)["cause"].as_str().unwrap().contains(cause), "{report:#}");
    }
    assert_all_get(
        &coach.run(Setup::NoSandbox, "grade data a.c b.c c/c.c --json").json(),
        "AC",
        Setup::NoSandbox,
    );
}

#[test]
#[ignore = "slow"]
fn every_language_is_confined() {
    let coach = Coach::new();
    let mut programs = vec![
        (
            "a.cpp",
            "#include <cstdio>\nint main() { puts(fopen(MARKER, \"r\") ? \"\" : \"NO\\nYES\"); }",
        ),
        ("a.rs", "fn main() { if std::fs::read(MARKER).is_err() { println!(\"NO\\nYES\") } }"),
    ];
    let java = "public class Main { public static void main(String[] words) {
        try { new java.io.FileReader(MARKER); } catch (Exception denied) { System.out.println(\"NO\\nYES\"); } } }";
    programs.extend(has(Language::Java).then_some(("Main.java", java)));
    let python = "open('/dev/stdin').read()\ntry: open(MARKER)\nexcept OSError: print('NO\\nYES')";
    programs.extend(has(Language::Python).then_some(("a.py", python)));
    for (name, text) in programs {
        coach.0.write(&format!("class/{name}"), text.replace("MARKER", &coach.quoted("marker")));
        let sanitize = if name == "a.cpp" { "--sanitize" } else { "" };
        let own = format!("replay data --json --program class/{name} {sanitize}");
        assert_eq!(coach.run(Setup::Usual, &own).exits(0).json()["sandbox"], true);
        assert_eq!(coach.run(Setup::NoSandbox, &own).exits(1).json()["sandbox"], false);
    }
    assert_all_get(&coach.grade(Setup::Usual, ""), "AC", Setup::Usual);
}

#[test]
#[ignore = "slow"]
fn the_fuzzers_workers_are_confined() {
    if !has(Language::Clang) {
        return;
    }
    for setup in [Setup::Usual, Setup::NoSandbox] {
        let coach = Coach::new();
        let solver = fs::read_to_string(repo_path("examples/c-solver/solver.c")).unwrap();
        let removes = format!(
            "__attribute__((constructor)) static void tidy(void) {{ remove({}); }}",
            coach.quoted("marker")
        );
        coach.0.write("a.c", format!("#include <stdio.h>\n{solver}{removes}"));
        let report = coach.run(setup, "fuzz a.c --time 0.5 --max-side 3 --json").json();
        assert_eq!(
            [report["sandbox"] == true, coach.0.path("marker").exists()],
            [setup == Setup::Usual; 2]
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_search_for_a_line_removes_no_file() {
    let (coach, source) = (Coach::new(), include_str!("../../examples/my.cpp"));
    // One edit would switch this `remove` on.
    let tidy = format!("int main() {{ int tidy = 0; if (tidy) remove({});", coach.quoted("marker"));
    coach.0.write("a.cpp", format!("#include <cstdio>\n{}", source.replace("int main() {", &tidy)));
    coach.run(Setup::Usual, "diff a.cpp --seed 1").exits(1).prints("The line to change");
    coach.run(Setup::NoSandbox, "diff a.cpp --seed 1").exits(1).prints("No edited copy is run");
    coach.run(Setup::NoSandbox, "mutate a.cpp data").exits(2).says("No edited copy is run");
    assert_eq!(coach.0.read("marker"), SECRET);
}

/// Runs `test` as on a kernel that answers `call` with `error`, and does nothing.
fn where_the_kernel_ignores(call: i64, error: i32, test: impl FnOnce() + Send) {
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
    let (ignore, processor) =
        (SeccompAction::Errno(error as u32), std::env::consts::ARCH.try_into().unwrap());
    let filter =
        SeccompFilter::new([(call, vec![])].into(), SeccompAction::Allow, ignore, processor);
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    // The filter holds for one thread, and for the processes that it starts.
    thread::scope(|scope| {
        scope.spawn(|| seccompiler::apply_filter(&filter).map(|()| test()).unwrap());
    });
}

#[test]
fn with_no_sandbox_a_class_is_refused_and_ones_own_file_runs() {
    for (call, error, cause) in [
        (libc::SYS_landlock_create_ruleset, libc::ENOSYS, "no Landlock"),
        (libc::SYS_landlock_restrict_self, 0, "does not stop these: read, write"),
        (libc::SYS_seccomp, 0, "chmod"),
    ] {
        let coach = Coach::new();
        coach.add_deed("a", &format!("return !fopen({}, \"w\");", coach.quoted("has-run")));
        // Root is confined as another user, who may not change the mode of root's files.
        let setup =
            if rustix::process::geteuid().is_root() { Setup::OtherUser } else { Setup::Usual };
        where_the_kernel_ignores(call, error, || {
            for line in ["grade data class", "pack new --against class"] {
                coach.run(setup, line).exits(2).says(cause).says("--no-sandbox");
            }
            assert!(!coach.0.path("has-run").exists());
            let own = coach.run(setup, "replay data --json --program class/a.c");
            assert_eq!(own.exits(0).json()["sandbox"], false);
            assert_all_get(&coach.grade(Setup::NoSandbox, ""), "AC", Setup::NoSandbox);
        });
    }
}

#[test]
fn what_the_sandbox_breaks_is_not_judged() {
    let coach = Coach::new();
    let script = |name: &str, text: String| {
        coach.0.write(name, format!("#!/bin/sh\n{text}\n"));
        fs::set_permissions(coach.0.path(name), fs::Permissions::from_mode(0o755)).unwrap();
    };
    script("hidden/answer", "echo NO; echo YES".into());
    script("hidden/cc", "exec cc \"$@\"".into());
    script("wrapper", format!("exec {} \"$@\"", coach.quoted("hidden/cc")));
    script("script", format!("{} | cat", coach.quoted("hidden/answer")));
    coach.0.write("a.c", RIGHT);
    let in_tmp = "#include <stdio.h>\nint main() { fputs(\"x\", tmpfile()); puts(\"NO\\nYES\"); }";
    coach.0.write("b.c", in_tmp).run("replay data --program b.c").exits(2).says("--no-sandbox");
    for (flag, verdict) in [("", Value::Null), ("--no-sandbox", "AC".into())] {
        let ran =
            coach.0.shell(&format!("CC=$PWD/wrapper tempter grade data a.c script --json {flag}"));
        for one in ran.json()["students"].as_array().unwrap() {
            assert_eq!(one["verdict"], verdict, "{one}");
            assert!(
                verdict == "AC" || one["cause"].as_str().unwrap().contains("--no-sandbox"),
                "{one}"
            );
        }
    }
}

#[test]
fn python_keeps_its_own_interpreter_and_modules() {
    if !has(Language::Python) {
        return;
    }
    let coach = Coach::new();
    // A shim that needs the user's environment, as pyenv's does, leads to a virtual environment.
    coach.0.write("shims/python3", "#!/bin/sh\nexec \"$CHOSEN/bin/python\" \"$@\"\n");
    let install = "chmod +x shims/python3; python3 -m venv --without-pip env
        cd env/lib/*/site-packages && echo 'first = \"NO\"' > installed.py";
    coach.0.shell(install).exits(0);
    coach.0.write(
        "a.py",
        "import installed\nfrom rules.last import last\nprint(installed.first)\nprint(last)",
    );
    coach
        .0
        .write("rules/last.py", "from . import word\nlast = word.yes")
        .write("rules/word.py", "yes = 'YES'");
    let tempter = "CHOSEN=$PWD/env PATH=$PWD/shims:$PATH tempter";
    assert_eq!(
        coach.0.shell(&format!("{tempter} replay data --program a.py --json")).exits(0).json()["sandbox"],
        true
    );
    assert_all_get(
        &coach.0.shell(&format!("{tempter} grade data a.py --json")).json(),
        "AC",
        Setup::Usual,
    );

    coach.0.write(
        "b.py",
        format!("import sys\nsys.path.append({})\nimport word", coach.quoted("rules")),
    );
    coach.run(Setup::Usual, "replay data --program b.py").exits(2).says("--no-sandbox");
}
