//! Input past each limit is refused by name, in a process that cannot have more than 1 GiB.

#![cfg(target_os = "linux")]

mod compiling;
mod drawing;
mod uncounted;

use std::env;
use std::process::Command;

use generator_build::Loader;
use generator_core::{Catalog, Error, ErrorKind, State, seeded};

/// Runs the calling test again in a child process with capped memory, and `test` only there.
///
/// The cap on processor time is far from what any test needs. It turns a hang into a failure.
fn capped<F: FnOnce()>(test: F) {
    const CHILD: &str = "GENERATOR_TEST_IS_CAPPED";
    const SCRIPT: &str = r#"ulimit -v 1048576 && ulimit -t 120 && exec "$0" --exact "$1""#;
    if env::var_os(CHILD).is_some() {
        return test();
    }
    let path = std::any::type_name::<F>().trim_end_matches("::{{closure}}");
    let (_crate, name) = path.split_once("::").unwrap();
    let child = Command::new("sh")
        .args(["-c", SCRIPT])
        .arg(env::current_exe().unwrap())
        .arg(name)
        .env(CHILD, "1")
        .output()
        .unwrap();
    let [stdout, stderr] = [&child.stdout, &child.stderr].map(|out| String::from_utf8_lossy(out));
    assert!(
        child.status.success() && stdout.contains(" 1 passed"),
        "{}\n{stdout}{stderr}",
        child.status
    );
}

#[test]
fn the_cap_is_in_force() {
    capped(|| {
        let fits = |bytes| {
            std::hint::black_box(Vec::<u8>::new())
                .try_reserve(bytes)
                .is_ok()
        };
        assert_eq!((fits(1 << 29), fits(1 << 30)), (true, false));
    });
}

/// What `each` gives for the numbers below `count`, joined.
fn numbered(count: usize, each: impl Fn(usize) -> String) -> String {
    (0..count).map(each).collect()
}

/// `body` in loops that run it 10 to the power of `digits` times.
fn looped(digits: usize, body: &str) -> String {
    let start = "{% for i in [0, 1, 2, 3, 4, 5, 6, 7, 8, 9] %}".repeat(digits);
    format!("{start}{body}{}", "{% endfor %}".repeat(digits))
}

/// A document with a generator `t` of these keys. It has a state, and a text `given` that the
/// compiler cannot know.
fn generator(body: &str) -> String {
    format!(
        "generators:
  t:
    state: {{ day: {{ start: '1', next: '{{{{ state.day + 1 }}}}' }} }}
    inputs: {{ given: {{ type: text, default: x }} }}
    {body}
"
    )
}

/// The same with one template, which writes something before anything can fail.
fn template(text: &str) -> String {
    generator(&format!("templates: |\n      partial {text}"))
}

#[track_caller]
fn load(yaml: &str) -> Catalog {
    Loader::new().text("hostile.yaml", yaml).load().unwrap()
}

/// The error of `t`, whose draws must leave the caller's buffer and state as they were.
#[track_caller]
fn failure(catalog: &Catalog) -> Error {
    let generator = catalog.generator("t").unwrap();
    let (mut buffer, mut state) = (String::from("kept"), State::from_iter([("day", "4")]));
    let errors = [
        generator.draw_into(&mut buffer, &mut seeded("t")).err(),
        generator.step(&mut state, &mut seeded("t")).err(),
    ];
    let [Some(error), Some(other)] = errors else {
        panic!("a draw went through: {errors:?}");
    };
    assert_eq!(error.kind(), other.kind());
    assert_eq!(buffer, "kept");
    assert_eq!(state, State::from_iter([("day", "4")]));
    error
}

#[track_caller]
fn assert_names(error: &Error, limit: &str) {
    assert_eq!(error.kind(), ErrorKind::LimitExceeded, "{error}");
    let expected = format!("the limit `{limit}` (");
    assert!(error.to_string().starts_with(&expected), "{error}");
}

/// Asserts that `yaml` compiles, and that `t` then passes `limit` and harms nothing.
#[track_caller]
fn assert_trips(yaml: &str, limit: &str) {
    assert_names(&failure(&load(yaml)), limit);
}
