//! Finds what to assume of a generator's inputs and state, so that it can be specialized.
//!
//! It starts by assuming nothing. Each refusal may hint at a parameter that is used as a number, or
//! as one of few texts; the routine then checks that, and leaves any other draw to the bytecode.

use std::collections::BTreeSet;
use std::rc::Rc;

use generator_core::__private::number_key;

use super::cure::Wanted;
use super::refusal::{Outcome, refuse};
use super::routine::{Carry, Str};
use super::specialize::{Context, Refinement, Specialized, specialize};
use crate::document::{GeneratorId, InputType, ScalarType, StateType};

const MOST_ROUNDS: usize = 24;
/// A state value is looked for among no more texts than this.
const MOST_TEXTS: usize = 256;

pub(super) fn specialize_entry(
    context: &Context<'_>,
    id: GeneratorId,
    work: &mut usize,
) -> Outcome<Specialized> {
    let generator = &context.source.documents[id];
    let inputs =
        (generator.inputs.iter()).map(|it| matches!(it.kind, InputType::Scalar(ScalarType::Int)));
    let state =
        (generator.state.iter()).map(|it| matches!(it.kind, StateType::Scalar(ScalarType::Int)));
    let start = |is_int| {
        if is_int {
            Refinement::Number
        } else {
            Refinement::Free
        }
    };
    let mut refinements: Vec<Refinement> = inputs.chain(state).map(start).collect();
    for _ in 0..MOST_ROUNDS {
        match specialize(context, id, Some(&refinements), work) {
            Ok(specialized) => {
                let state = refinements[generator.inputs.len()..].iter_mut();
                let mut has_grown = false;
                for (refinement, carry) in state.zip(&specialized.routine.carried) {
                    has_grown |= admit(refinement, carry)?;
                }
                if !has_grown {
                    return Ok(specialized);
                }
            }
            Err(refusal) => {
                let Some((index, wanted)) = &refusal.hint else {
                    return Err(refusal);
                };
                let is_state = *index >= generator.inputs.len();
                refinements[*index] =
                    narrower(&refinements[*index], wanted, is_state).ok_or(refusal.clone())?;
            }
        }
    }
    refuse("its state takes too many values")
}

fn narrower(refinement: &Refinement, wanted: &Wanted, is_state: bool) -> Option<Refinement> {
    match (refinement, wanted) {
        (Refinement::Free, Wanted::Number) => Some(Refinement::Number),
        // What a state value can be follows from what is carried.
        (Refinement::Free, Wanted::Among(_)) if is_state => Some(Refinement::Among(Vec::new())),
        (Refinement::Free, Wanted::Among(texts)) => {
            let texts: BTreeSet<_> = texts.iter().cloned().collect();
            (1..=MOST_TEXTS)
                .contains(&texts.len())
                .then(|| Refinement::Among(texts.into_iter().collect()))
        }
        (Refinement::Number, Wanted::Among(_)) => Some(Refinement::SmallNumber),
        (Refinement::Number, Wanted::Number)
        | (Refinement::SmallNumber | Refinement::Among(_) | Refinement::Any, _) => None,
    }
}

/// Widens a state value's refinement to take what is carried, and says whether it had to.
fn admit(refinement: &mut Refinement, carry: &Carry) -> Outcome<bool> {
    let Refinement::Among(known) = refinement else {
        return Ok(false);
    };
    let carried: &[Rc<str>] = match carry {
        Carry::Text(Str::Literal(text)) => std::slice::from_ref(text),
        Carry::Text(Str::Lookup(texts, _)) => texts,
        Carry::Digits(_) => {
            *refinement = Refinement::Number;
            return Ok(true);
        }
        _ => return refuse("it looks into a state value that may be any text"),
    };
    let all: BTreeSet<_> = known.iter().chain(carried).cloned().collect();
    if all.len() == known.len() {
        return Ok(false);
    }
    if all.len() > MOST_TEXTS {
        return refuse("its state takes too many values");
    }
    // Numbers that keep coming are most likely a counter's.
    let is_counter = !known.is_empty() && all.iter().all(|text| number_key(text).is_some());
    *refinement = if is_counter {
        Refinement::Number
    } else {
        Refinement::Among(all.into_iter().collect())
    };
    Ok(true)
}
