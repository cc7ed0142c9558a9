//! Confines a process with the `sandbox-exec` of macOS.

use std::ffi::OsString;
use std::path::Path;

use super::access::Access;

/// All else is denied, the network included. The loader lists `/`, and Java sets that sysctl.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec file-read-metadata sysctl-read)
(allow signal process-info* (target same-sandbox))
(allow sysctl-write (sysctl-name "kern.grade_cputype"))
(allow file-read* (literal "/") (subpath "/private/var/db/dyld") (subpath "/private/var/select"))
(allow file-read* (subpath "/System/Volumes/Preboot") (subpath "/dev/fd"))
(allow file-read* file-write-data (literal "/dev/null"))
(allow file-read* file-write* (subpath (param "WRITABLE")))
"#;

/// Returns the words that go before a command. Paths are parameters, so that none needs quoting.
pub fn launcher(access: &Access) -> Vec<OsString> {
    let (mut words, mut profile) = (vec!["/usr/bin/sandbox-exec".into()], PROFILE.to_owned());
    words.extend(parameter("WRITABLE", &access.writable));
    for (index, path) in access.all_readable().enumerate() {
        words.extend(parameter(&format!("READABLE_{index}"), path));
        profile += &format!("(allow file-read* (subpath (param \"READABLE_{index}\")))\n");
    }
    words.extend(["-p".into(), profile.into()]);
    words
}

/// A rule matches only a path with no link in it, and `/tmp` and `/var` are links.
fn parameter(name: &str, path: &Path) -> [OsString; 2] {
    let mut definition = OsString::from(format!("{name}="));
    definition.push(path.canonicalize().unwrap_or_else(|_| path.to_owned()));
    ["-D".into(), definition]
}

#[test]
fn a_path_cannot_add_a_rule_to_the_profile() {
    let odd = r#"/gone")) (allow default) ;"#;
    let words = launcher(&Access::for_program(vec![odd.into()], "/run-folder".as_ref()));
    let profile = words.last().unwrap().to_str().unwrap();
    assert!(words.contains(&format!("READABLE_0={odd}").into()));
    assert!(profile.contains(r#"(param "READABLE_0")"#) && !profile.contains("allow default"));
}
