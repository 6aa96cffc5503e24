//! What `Loader::odds` is asked, and tells of it.

use generator_build::balance::Question;

use crate::{loader, odds};

const CHEST: &str = "
lists: { item: [gold, mace] }
generators: { chest: { inputs: { depth: int, deep: bool }, of: item, all: [{ pick: item }] } }
";

fn question() -> Question {
    Question::new("chest")
        .input("depth", "3")
        .input("deep", "true")
}

#[test]
fn a_cases_inputs_have_their_declared_types() {
    let expected = [("depth".into(), 3.into()), ("deep".into(), true.into())];
    assert_eq!(odds(CHEST, &question()).inputs, expected);
}

#[test]
fn a_slip_in_the_question_is_an_error_and_no_chance_of_zero() {
    let question = question().of("result has some s => s.item == 'maec'");
    let error = loader(CHEST).odds(&question).unwrap_err().to_string();
    assert!(error.contains("`maec`"), "{error}");
}
