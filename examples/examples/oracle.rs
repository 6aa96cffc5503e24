//! An oracle with a chaos factor: the program keeps the state, and reads its typed values.

mod tables {
    generator_macros::include_catalog!("tables/oracle.yaml", deny_warnings = true);
}

const QUESTIONS: [&str; 6] = [
    "Is the gate guarded?",
    "Is there another way in?",
    "Is the cook awake?",
    "Can she be bribed?",
    "Is the ledger in the study?",
    "Do we get out unseen?",
];

fn main() -> Result<(), generator_core::Error> {
    let mut rng = generator_core::seeded("burglary");
    let mut state = tables::oracle::State::default();
    for question in QUESTIONS {
        let answer = tables::ORACLE.step(&mut state, &mut rng)?;
        let chaos: i64 = state.chaos.unwrap_or_default();
        println!("[chaos {chaos}] {question} {answer}");
    }
    Ok(())
}
