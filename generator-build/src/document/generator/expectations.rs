//! Reads `expect`.

use std::ops::RangeInclusive;

use crate::document::{Claim, Expectation, GeneratorId, Given, Keys, Question, Reader};
use crate::finding::Code;
use crate::source::Node;

/// The most results in a row that a question can read.
pub(crate) const MOST_STEPS: u32 = 10_000;

const CLAIMS: [&str; 3] = ["chance", "mean", "always"];
const BOUNDS: [&str; 2] = ["at_least", "at_most"];

impl Reader<'_> {
    /// Those of the generator that will be the next.
    pub(super) fn expectations(&mut self, keys: &Keys<'_>) -> Vec<Question> {
        let nodes = keys.optional("expect").map_or(&[][..], Node::one_or_many);
        nodes
            .iter()
            .filter_map(|node| self.expectation(node))
            .collect()
    }

    fn expectation(&mut self, node: &Node) -> Option<Question> {
        let known = [&CLAIMS[..], &BOUNDS, &["given", "steps"]].concat();
        let (mistakes, keys) = (self.mistakes(), self.keys(node, "an expectation", &known)?);
        let mut written = CLAIMS
            .into_iter()
            .filter_map(|key| Some((key, keys.optional(key)?)));
        let (Some((key, expression)), None) = (written.next(), written.next()) else {
            if !keys.has_unknown {
                let message = "an expectation has one of `chance`, `mean` and `always`";
                (self.findings.report(Code::MissingKey, node.span(), message))
                    .help("write one like `{ chance: \"result is empty\", at_most: 5% }`");
            }
            return None;
        };
        let claim = match key {
            "chance" => Claim::Chance(self.bounds(&keys, node, true)?),
            "mean" => Claim::Mean(self.bounds(&keys, node, false)?),
            _ => {
                for key in BOUNDS {
                    self.refuse(
                        &keys,
                        key,
                        "`always` takes no bound",
                        "remove it, or write `chance`",
                    );
                }
                Claim::Always
            }
        };
        let steps = keys.optional("steps");
        let steps = steps
            .and_then(|node| self.integer(node, "`steps`", 1..=MOST_STEPS.into(), Code::BadSize));
        let given = self.pairs_of(&keys, "given").iter().map(|pair| Given {
            name: pair.key.clone(),
            span: pair.value.span(),
            values: self
                .texts(&pair.value, "a value")
                .iter()
                .map(ToString::to_string)
                .collect(),
        });
        let given = given.collect();
        let expression = self.expression(expression, &format!("`{key}`"))?;
        (self.mistakes() == mistakes).then(|| Question {
            generator: GeneratorId(self.documents.generators.len()),
            expression,
            steps: steps.and_then(|it| it.try_into().ok()),
            expectation: Some(Expectation { claim, given }),
        })
    }

    fn bounds(
        &mut self,
        keys: &Keys<'_>,
        node: &Node,
        is_chance: bool,
    ) -> Option<RangeInclusive<f64>> {
        let [low, high] = BOUNDS.map(|key| keys.optional(key));
        let mut bound =
            |node: Option<&Node>, open| node.map_or(Some(open), |it| self.bound(it, is_chance));
        let bounds = bound(low, f64::NEG_INFINITY)?..=bound(high, f64::INFINITY)?;
        match low.or(high) {
            None if keys.has_unknown => {}
            None => {
                (self.findings.report(
                    Code::MissingKey,
                    node.span(),
                    "this expectation has no bound",
                ))
                .help("add `at_least`, `at_most` or both");
            }
            Some(low) if bounds.is_empty() => {
                (self
                    .findings
                    .report(Code::BadRange, low.span(), "`at_least` is above `at_most`"))
                .help("swap them");
            }
            Some(_) => return Some(bounds),
        }
        None
    }

    #[expect(clippy::cast_precision_loss, reason = "a bound is met within 10^-9")]
    fn bound(&mut self, node: &Node, is_chance: bool) -> Option<f64> {
        let bound = if is_chance {
            self.chance(node)?
        } else {
            let text = self.text(node, "a bound")?;
            self.exact(&text, &text, "a bound", Code::BadValue)?
        };
        let Ok(number) = bound.compiled.program().exact(&mut |_| None) else {
            (self.findings.report(
                Code::BadValue,
                &bound.text,
                "a bound cannot read a variable",
            ))
            .help("write a number, and use the inputs in the expression");
            return None;
        };
        Some(number.numerator() as f64 / number.denominator() as f64)
    }
}
