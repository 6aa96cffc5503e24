//! Follows a value through its accesses, filters and tests.

use generator_core::__private::{Builtin, Kind, Type};

use super::Flow;
use super::access::any_member;
use super::block::Demand;
use super::condition::Truth;
use super::fold::result_of;
use super::value::{Case, Constant, Union, Value};
use crate::syntax::{Call, Expr, Extent, Step, StepKind};

impl<'a> Flow<'a, '_> {
    /// `guarded`: what the whole chain gives may be missing.
    pub(super) fn chain(
        &mut self,
        head: &'a Expr,
        steps: &'a [Step],
        guarded: bool,
        demand: Demand,
    ) -> Value {
        let value = if is_guarded(steps, guarded) {
            self.guarded(head)
        } else {
            self.expression(head)
        };
        self.steps(value, head.extent, steps, guarded, demand)
    }

    pub(super) fn steps(
        &mut self,
        mut value: Value,
        mut subject: Extent,
        steps: &'a [Step],
        guarded: bool,
        demand: Demand,
    ) -> Value {
        let followed = match demand {
            Demand::Followed => steps.len(),
            Demand::Printed => steps
                .iter()
                .rposition(|step| !gives_text(step) || self.is_french && is_article(step))
                .map_or(0, |last| last + 1),
        };
        let mut run_is_guarded = is_guarded(steps, guarded);
        for (index, step) in steps.iter().enumerate() {
            let place = |flow: &Self, extent| (!run_is_guarded).then(|| flow.at(extent));
            value = match &step.kind {
                StepKind::Field(name) => self.access(
                    &value,
                    &Value::text(name.as_str()),
                    place(self, step.extent),
                ),
                StepKind::Index(key) => {
                    let key_value = self.expression(key);
                    self.access(&value, &key_value, place(self, self.words(key)))
                }
                StepKind::Filter(call) if index >= followed => {
                    self.filter(value, subject, call, Demand::Printed)
                }
                StepKind::Filter(call) => self.filter(value, subject, call, Demand::Followed),
                StepKind::Test { call, negated } => self.test(value, subject, call, *negated),
                StepKind::Invalid(arguments) => {
                    // The name may be a slip for `default`, and the arguments' use is unknown.
                    for argument in arguments {
                        self.guarded(argument);
                    }
                    Value::unknown()
                }
            };
            if !is_access(step) {
                run_is_guarded = is_guarded(&steps[index + 1..], guarded);
            }
            subject = subject.to(step.extent);
        }
        value
    }

    fn filter(&mut self, subject: Value, extent: Extent, call: &'a Call, demand: Demand) -> Value {
        let arguments = self.arguments(call);
        let signature = call.builtin.signature();
        if matches!(call.builtin, Builtin::Join | Builtin::Enumerate) {
            self.unjoinable(&subject, extent);
        } else if signature.result == Type::Text {
            self.unprintable(&subject, extent);
        }
        self.operand(call.builtin, &subject, &self.at(extent));
        self.filter_arguments(&arguments);
        if signature.kind == Kind::Grammar {
            self.grammar(call.builtin, &subject, &self.at(call.extent), &arguments);
        }
        if signature.kind == Kind::Grammar || demand == Demand::Printed {
            return result_of(call.builtin)
                .combining(arguments.values().flatten().chain([&subject]));
        }
        if call.builtin == Builtin::Default {
            let fallback = arguments
                .get("default")
                .map_or_else(|| Value::text(""), |fallback| fallback.value.clone());
            return self.or_default(&subject, &fallback);
        }
        if let Some(part) = Self::part_of_collection(call.builtin, &subject) {
            return part.combining(arguments.values().flatten());
        }
        let operands: Vec<_> = std::iter::once(Some(subject))
            .chain(arguments.values().map(Option::<&Value>::cloned))
            .collect();
        self.fold(call.builtin, &operands)
    }

    fn test(&mut self, subject: Value, extent: Extent, call: &'a Call, negated: bool) -> Value {
        let arguments = self.arguments(call);
        self.operand(call.builtin, &subject, &self.at(extent));
        if let Some(divisor) = arguments.get("num") {
            self.right_operand(call.builtin, &divisor.value, &divisor.place);
        }
        let (truth, sources) = match call.builtin {
            Builtin::IsDefined => (
                Truth {
                    can_be_true: !subject.cases().is_empty(),
                    can_be_false: subject.missing,
                },
                subject,
            ),
            Builtin::IsEmpty => (self.emptiness(&subject), subject),
            builtin => {
                let operands: Vec<_> = std::iter::once(Some(subject))
                    .chain(arguments.values().map(Option::<&Value>::cloned))
                    .collect();
                let value = self.fold(builtin, &operands);
                (self.truth(&value), value)
            }
        };
        if negated { truth.negated() } else { truth }
            .value()
            .derived_from(&sources)
    }

    /// Whether a value that is there is empty, as `default` and `is empty` see it.
    fn emptiness(&mut self, value: &Value) -> Truth {
        let mut truth = Truth::default();
        for case in value.cases() {
            let own = match case {
                Case::Entry(pool) => {
                    let texts = self.entry_texts(*pool);
                    self.emptiness(&texts)
                }
                _ => is_empty(case).map_or(Truth::EITHER, Truth::always),
            };
            truth = truth.or(own);
        }
        truth
    }

    fn or_default(&mut self, subject: &Value, fallback: &Value) -> Value {
        let mut value = Union::default();
        value.add(&self.without_entries(
            &subject.retaining(|case| is_empty(case) != Some(true)),
            &[""],
        ));
        if subject.missing || self.emptiness(subject).can_be_true {
            // The fallback is taken only for some cases of the subject, and so of all akin to it.
            value.add(
                &fallback
                    .clone()
                    .loosened(fallback.origins & subject.origins != 0),
            );
        }
        value.finish()
    }

    /// What `first`, `last` or `slice` gives of a subject that is always a collection.
    fn part_of_collection(filter: Builtin, subject: &Value) -> Option<Value> {
        let nothing = || Value::from(Constant::Bool(false));
        let parts = subject.cases().iter().map(|case| match (filter, case) {
            (Builtin::First, Case::Sequence(items)) => {
                Some(items.first().cloned().unwrap_or_else(Value::scalar))
            }
            (Builtin::Last, Case::Sequence(items)) => {
                Some(items.last().cloned().unwrap_or_else(Value::scalar))
            }
            (
                Builtin::First | Builtin::Last,
                Case::Several {
                    item,
                    never_empty: true,
                },
            ) => Some(item.clone()),
            (Builtin::First | Builtin::Last, Case::Several { item, .. }) => Some(
                [item.clone(), nothing()]
                    .into_iter()
                    .collect::<Value>()
                    .loosened(true),
            ),
            (Builtin::Slice, Case::Sequence(_) | Case::Several { .. }) => {
                let item = any_member(case).loosened(matches!(case, Case::Sequence(_)));
                Some(
                    Case::Several {
                        item,
                        never_empty: false,
                    }
                    .into(),
                )
            }
            _ => None,
        });
        Some(parts.collect::<Option<Value>>()?.derived_from(subject))
    }
}

fn is_empty(case: &Case) -> Option<bool> {
    match case {
        Case::Constant(Constant::Null | Constant::Bool(false)) | Case::NoState => Some(true),
        Case::Constant(Constant::Text(text)) => Some(text.is_empty()),
        Case::Sequence(items) => Some(items.is_empty()),
        Case::Mapping(pairs) => Some(pairs.is_empty()),
        Case::Constant(_)
        | Case::Word(_)
        | Case::Record(_)
        | Case::Map(_)
        | Case::Several {
            never_empty: true, ..
        }
        | Case::State { given: 1.. } => Some(false),
        _ => None,
    }
}

fn is_access(step: &Step) -> bool {
    matches!(step.kind, StepKind::Field(_) | StepKind::Index(_))
}

fn gives_text(step: &Step) -> bool {
    matches!(&step.kind, StepKind::Filter(call) if call.builtin.signature().result == Type::Text)
}

/// It is checked for a subject that has lost its gender, so the steps before it must be followed.
fn is_article(step: &Step) -> bool {
    matches!(&step.kind, StepKind::Filter(call) if call.builtin == Builtin::Article)
}

/// Whether the accesses at the start of `steps` lead to a guard, or to an end that has one.
fn is_guarded(steps: &[Step], end_is_guarded: bool) -> bool {
    match steps
        .iter()
        .find(|step| !is_access(step))
        .map(|step| &step.kind)
    {
        Some(StepKind::Filter(call) | StepKind::Test { call, .. }) => {
            matches!(call.builtin, Builtin::Default | Builtin::IsDefined)
        }
        // It may be a slip for a guard.
        Some(_) => true,
        None => end_is_guarded,
    }
}
