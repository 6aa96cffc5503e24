//! Turns what the VM does into steps.

use alloc::collections::BTreeMap;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};
use core::fmt;

use super::kept::kept;
use super::{Explanation, Step, StepKind};
use crate::Randomness;
use crate::dice::Number;
use crate::image::{Image, ListView, layout};
use crate::random::{Event, Site, Source};

/// A request may take a billion steps, so the record has a limit of its own.
const MOST_BYTES: usize = 64 << 20;

/// A source of randomness that notes what each draw does with it.
pub struct Recorder<'r, R: ?Sized> {
    rng: &'r mut R,
    explanation: Explanation,
    /// The generators that have not finished, as indexes of their steps.
    open: Vec<usize>,
    last_finished: Option<usize>,
    /// The dice thrown since the last step.
    faces: Vec<i64>,
    /// What the roll under way was given.
    variables: BTreeMap<String, Number>,
    bytes: usize,
}

impl<'r, R: Randomness + ?Sized> Recorder<'r, R> {
    /// A recorder that takes its choices from `rng`.
    pub fn new(rng: &'r mut R) -> Self {
        Self {
            rng,
            explanation: Explanation::default(),
            open: Vec::new(),
            last_finished: None,
            faces: Vec::new(),
            variables: BTreeMap::new(),
            bytes: 0,
        }
    }

    /// Gives what has been noted, and starts afresh.
    ///
    /// After a draw that failed, it shows how far that draw came. Take it then, or the next draw
    /// is noted as if it lay inside the generator that failed.
    pub fn take(&mut self) -> Explanation {
        self.open.clear();
        self.faces.clear();
        self.variables.clear();
        (self.last_finished, self.bytes) = (None, 0);
        core::mem::take(&mut self.explanation)
    }

    fn hold(&mut self, bytes: usize) {
        self.bytes = self.bytes.saturating_add(bytes);
        self.explanation.is_cut_short |= self.bytes > MOST_BYTES;
    }

    fn add(
        &mut self,
        kind: StepKind,
        subject: &str,
        result: Option<String>,
        location: Option<(&str, u32)>,
    ) {
        let texts = [
            Some(subject),
            result.as_deref(),
            location.map(|(file, _)| file),
        ];
        self.hold(size_of::<Step>() + texts.into_iter().flatten().map(str::len).sum::<usize>());
        self.explanation.steps.push(Step {
            kind,
            depth: self.open.len(),
            subject: subject.into(),
            result,
            template: None,
            kept: vec![true; self.faces.len()],
            faces: core::mem::take(&mut self.faces),
            location: location.map(|(file, line)| (file.into(), line)),
            is_dropped: false,
        });
    }

    fn step(&mut self, index: Option<usize>) -> Option<&mut Step> {
        self.explanation.steps.get_mut(index?)
    }

    fn note(&mut self, image: Image<'_>, event: Event<'_>) {
        // A pick that Rust code asks for has no template.
        let is_in_template = !self.open.is_empty();
        let location = |pc| image.location(pc).filter(|_| is_in_template);
        match event {
            Event::Enter { generator } => {
                let layout::Generator { name, code, .. } = image.read(generator);
                self.add(
                    StepKind::Generate,
                    image.str(name),
                    None,
                    image.location(code),
                );
                self.open.push(self.explanation.steps.len() - 1);
            }
            Event::Template { index, pc } => {
                if let Some(step) = self.step(self.open.last().copied()) {
                    step.template = Some(index as usize);
                    step.location = location(pc).map(|(file, line)| (file.into(), line));
                }
            }
            Event::Row { index, pc } => self.add(
                StepKind::Row,
                "",
                Some((index + 1).to_string()),
                location(pc),
            ),
            Event::Chance {
                wins,
                tickets,
                passes,
                pc,
            } => {
                let result = Some(if passes { "yes" } else { "no" }.into());
                self.add(
                    StepKind::Chance,
                    &format!("{wins}/{tickets}"),
                    result,
                    location(pc),
                );
            }
            Event::LeaveText(text) => {
                self.hold(text.len());
                self.last_finished = self.open.pop();
                if let Some(step) = self.step(self.last_finished) {
                    step.result = Some(text.into());
                }
            }
            Event::LeaveValue => self.last_finished = self.open.pop(),
            Event::Pick { list, index, pc } => {
                let list = ListView { image, at: list };
                let text = Some(list.text(index).into());
                self.add(StepKind::Pick, list.name(), text, location(pc));
            }
            Event::Invent { list, word, pc } => {
                let name = ListView { image, at: list }.name();
                self.add(StepKind::Pick, name, Some(word.into()), location(pc));
            }
            Event::Variable {
                name,
                numerator,
                denominator,
            } => {
                let value = Number::ratio(numerator, denominator);
                self.variables.extend(value.map(|it| (name.into(), it)));
            }
            Event::Roll { formula, total, pc } => {
                let variables = core::mem::take(&mut self.variables);
                self.add(
                    StepKind::Roll,
                    formula,
                    Some(total.to_string()),
                    location(pc),
                );
                if let Some(step) = self.explanation.steps.last_mut() {
                    step.kept = kept(image, formula, &variables, &step.faces, total);
                }
            }
            Event::Between {
                min,
                max,
                value,
                pc,
            } => {
                self.add(
                    StepKind::Between,
                    &format!("{min} and {max}"),
                    Some(value.to_string()),
                    location(pc),
                );
            }
            Event::Dropped => {
                if let Some(step) = self.step(self.last_finished) {
                    step.is_dropped = true;
                }
            }
        }
    }
}

impl<R: Randomness + ?Sized> Source for Recorder<'_, R> {
    fn below(&mut self, bound: u64) -> u64 {
        self.rng.below(bound)
    }

    fn choose(&mut self, site: Site<'_>, bound: u64) -> u64 {
        let choice = self.rng.choose(site, bound);
        if let Site::Die { low, .. } = site
            && !self.explanation.is_cut_short
        {
            self.hold(size_of::<i64>() + size_of::<bool>());
            self.faces.push(low + choice.cast_signed());
        }
        choice
    }

    fn is_watching(&self) -> bool {
        true
    }

    fn observe(&mut self, image: &Image<'_>, event: Event<'_>) {
        self.rng.observe(image, event);
        if !self.explanation.is_cut_short {
            self.note(*image, event);
        }
    }
}

impl<R: ?Sized> fmt::Debug for Recorder<'_, R> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Recorder")
            .field("explanation", &self.explanation)
            .finish_non_exhaustive()
    }
}
