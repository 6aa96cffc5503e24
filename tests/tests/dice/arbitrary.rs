//! Seeded formulas for the property tests.

use generator_core::dice::Formula;
use generator_core::rand_core::Rng;
use generator_core::{SeededRng, seeded};

/// Values for the variables that the formulas read.
pub const VARIABLES: [(&str, i64); 3] = [("two", 2), ("gear.four", 4), ("minus", -1)];

pub struct Arbitrary(SeededRng);

impl Arbitrary {
    pub fn new(seed: &str) -> Self {
        Self(seeded(seed))
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.0.next_u32() as usize % choices.len()]
    }

    /// The next formula that is not refused.
    pub fn formula(&mut self, depth: u32) -> Formula {
        loop {
            if let Ok(formula) = self.text(depth).parse() {
                return formula;
            }
        }
    }

    pub fn text(&mut self, depth: u32) -> String {
        let Some(depth) = depth.checked_sub(1) else {
            return match self.pick(&["dice", "dice", "dice", "2", "1.5", "@two", "@minus"]) {
                "dice" => self.dice(),
                other => other.into(),
            };
        };
        let (a, b) = (self.text(depth), self.text(depth));
        match self.pick(&[
            "sum", "sum", "operator", "divide", "unary", "extreme", "if", "alone",
        ]) {
            "sum" => format!("{a} {} {b}", self.pick(&["+", "-"])),
            "operator" => format!(
                "({a}) {} ({b})",
                self.pick(&["*", ">", "<=", "==", "!=", "and", "or"])
            ),
            "divide" => format!("({a}) {} (1 + d3)", self.pick(&["/", "%"])),
            "unary" => format!(
                "{}(({a}) / 2)",
                self.pick(&["floor", "ceil", "round", "abs", "-"])
            ),
            "extreme" => format!("{}({a}, {b})", self.pick(&["min", "max"])),
            "if" => format!("(if d4 > 2 then {a} else if d2 == 1 then 0 else {b})"),
            _ => a,
        }
    }

    pub fn dice(&mut self) -> String {
        let parts: [&[&str]; 8] = [
            &["", "2", "3", "4", "(@two)", "(d3 - 1)"],
            &["d3", "d4", "d6", "D6", "dF", "d(@gear.four)", "d(1 + d3)"],
            &["", "", "[A]", "[B]"],
            &["", "", "", "", "r1", "ro<3", "ro1"],
            &["", "", "", "", "", "!", "!!", "!p", "!>=4"],
            &["", "", "", "", "min2", "max3"],
            &[
                "", "", "", "kh1", "kl1", "kh2", "kl2", "dl1", "dh1", "dl1dh1", "k(@two)",
            ],
            &["", "", "", "", ">=3", ">=3f1", "<2", "=2"],
        ];
        if self.pick(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]) == 0 {
            return self
                .pick(&["d100t(1)", "d%t(-1)", "d100t(@two)<=40", "d100t0"])
                .into();
        }
        parts.map(|choices| self.pick(choices)).concat()
    }
}
