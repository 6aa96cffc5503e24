//! Reads the clauses of a roll's `read`.

use std::mem::discriminant;
use std::ops::Range;

use crate::document::{Clause, Formula, Reader, Text};
use crate::finding::Code;

/// What an unknown clause is held against.
const EXAMPLES: [&str; 9] = [
    "total against F",
    "roll under, target F",
    "highest die",
    "steps 10",
    "naturals 20 / 1 shift the degree",
    "natural 20 is a critical",
    "natural 1 a fumble",
    "matching dice of 6 or more are a critical",
    "double 1s a fumble",
];

type Clauses = Vec<(Clause, Range<usize>)>;

impl Reader<'_> {
    /// The target, and the other clauses.
    pub(super) fn reading(&mut self, text: &Text) -> (Option<Formula>, Clauses) {
        let mistakes = self.mistakes();
        let (mut target, mut clauses) = (None, Clauses::new());
        // Where the target is, and whether it was written for rolling under.
        let mut targeted: Option<(Range<usize>, bool)> = None;
        let parts = parts(text);
        if !self.check_parts("reading", text, parts.len()) {
            return (target, clauses);
        }
        for range in parts {
            let part = &text[range.clone()];
            let against = after_words(part, &["total", "against"]).map(|rest| (rest, false));
            if let Some((rest, is_under)) =
                against.or_else(|| after_words(part, &["target"]).map(|rest| (rest, true)))
            {
                if let Some((first, _)) = targeted.replace((range.clone(), is_under)) {
                    self.report_clash(text, range.clone(), first);
                }
                target = self.formula_within(text, range.end - rest.len()..range.end);
            } else if let Some(clause) = clause(part) {
                match clauses.iter().find(|(earlier, _)| clash(*earlier, clause)) {
                    Some((_, first)) => self.report_clash(text, range, first.clone()),
                    None => clauses.push((clause, range)),
                }
            } else {
                self.findings
                    .report(
                        Code::BadDice,
                        text.at(range),
                        format!("`{part}` is not a way to read a roll"),
                    )
                    .suggest(part, EXAMPLES)
                    .help(format!("the clauses are `{}`", EXAMPLES.join("`; `")));
            }
        }
        let is_under = clauses.iter().any(|(clause, _)| *clause == Clause::Under);
        if let Some((range, _)) =
            targeted.filter(|&(_, wants)| wants != is_under && self.mistakes() == mistakes)
        {
            self.findings
                .report(Code::BadDice, text.at(range), "it is unclear whether to roll over or under this target")
                .help("write `total against F` to reach F, or `roll under, target F` to stay within it");
        }
        (target, clauses)
    }

    fn report_clash(&mut self, text: &Text, range: Range<usize>, first: Range<usize>) {
        self.findings
            .report(
                Code::BadDice,
                text.at(range),
                "an earlier clause already settles this",
            )
            .also(text.at(first), "the earlier clause")
            .help("keep one of them");
    }
}

/// The clauses: what `,` and `;` part outside parentheses and labels, trimmed.
fn parts(text: &str) -> Vec<Range<usize>> {
    let (mut parts, mut start, mut depth, mut in_label) = (Vec::new(), 0, 0_usize, false);
    let mut cut = |end: usize| {
        let part = text[start..end].trim_start();
        let from = end - part.len();
        parts.extend((!part.is_empty()).then(|| from..from + part.trim_end().len()));
        start = end + 1;
    };
    for (place, character) in text.char_indices() {
        match character {
            '[' | ']' => in_label = character == '[',
            _ if in_label => {}
            '(' => depth += 1,
            ')' => depth = depth.saturating_sub(1),
            ',' | ';' if depth == 0 => cut(place),
            _ => {}
        }
    }
    cut(text.len());
    parts
}

fn after_words<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().try_fold(text, |rest, word| {
        let (start, rest) = rest.split_at_checked(word.len())?;
        (start.eq_ignore_ascii_case(word) && !rest.starts_with(char::is_alphanumeric))
            .then(|| rest.trim_start())
    })
}

fn clause(text: &str) -> Option<Clause> {
    let spaced = text.to_ascii_lowercase().replace('/', " / ");
    let words: Vec<&str> = spaced
        .split_whitespace()
        .filter(|word| !matches!(*word, "is" | "are" | "a"))
        .collect();
    let number = |word: &str| word.parse::<i32>().ok().map(i64::from);
    Some(match words[..] {
        ["roll", "under"] => Clause::Under,
        ["highest", "die"] => Clause::HighestDie,
        ["steps", margin] => Clause::Steps(number(margin).filter(|&margin| margin > 0)?),
        ["naturals", up, "/", down, "shift", "the", "degree"] if number(up) != number(down) => {
            Clause::Shift {
                up: number(up)?,
                down: number(down)?,
            }
        }
        ["natural", face, "critical"] => Clause::Critical(number(face)?),
        ["natural", face, "fumble"] => Clause::Fumble(number(face)?),
        ["matching", "dice", "critical"] => Clause::Matching { least: i64::MIN },
        ["matching", "dice", "of", least, "or", "more", "critical"] => Clause::Matching {
            least: number(least)?,
        },
        ["double", "1s", "fumble"] => Clause::DoubleOnes,
        _ => return None,
    })
}

/// Several faces may decide, but each only once; any other clause comes once.
fn clash(a: Clause, b: Clause) -> bool {
    match (a, b) {
        (Clause::Critical(a) | Clause::Fumble(a), Clause::Critical(b) | Clause::Fumble(b)) => {
            a == b
        }
        _ => discriminant(&a) == discriminant(&b),
    }
}
