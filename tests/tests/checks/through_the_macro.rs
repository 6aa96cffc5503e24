//! What a user of the macro sees: the finding, and no error that follows from it.

use std::fs;
use std::path::Path;

use crate::cases::{Side, Written};

#[test]
#[ignore = "it builds a crate of its own; `.ci/run` runs it"]
fn a_mistake_fails_the_build() {
    // The macro's paths start at the crate that calls it, which here is trybuild's own.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let fixtures = target.join("tests/trybuild/generator-tests/mistakes");
    fs::create_dir_all(&fixtures).unwrap();
    for case in Written::all() {
        fs::write(
            fixtures.join(format!("{}.yaml", case.code)),
            case.yaml(Side::Mistake),
        )
        .unwrap();
    }
    trybuild::TestCases::new().compile_fail("tests/checks/ui/*.rs");
}
