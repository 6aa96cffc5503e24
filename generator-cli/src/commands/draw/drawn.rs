//! One request to a generator or to a list.

use std::collections::{HashMap, HashSet};

use generator_build::__private::outline::Outline;
use generator_core::{Catalog, Credit, Error, Limits, Randomness, State, Value, named};

use crate::failure::{Failure, Outcome};
use crate::progress::Progress;

#[derive(Clone, Copy)]
pub enum Subject<'c> {
    Generator(named::Generator<'c>),
    List(named::List<'c>),
}

pub struct Order<'a, 'c> {
    pub subject: Subject<'c>,
    pub count: usize,
    pub unique: bool,
    pub inputs: Vec<(&'a str, Value)>,
    pub state: State,
}

pub struct Drawn<'c> {
    pub results: Vec<Value>,
    pub state: State,
    pub credits: Vec<Credit<'c>>,
}

impl<'c> Subject<'c> {
    pub fn find(catalog: &'c Catalog, outline: &Outline, name: &str) -> Outcome<Self> {
        let found = catalog.generator(name).map(Self::Generator);
        found
            .or_else(|_| catalog.list(name).map(Self::List))
            .map_err(|_| {
                let names = catalog
                    .generators()
                    .map(named::Generator::name)
                    .chain(catalog.lists().map(named::List::name));
                let likeness = names.map(|other| (strsim::jaro_winkler(name, other), other));
                let help = match likeness.max_by(|a, b| a.0.total_cmp(&b.0)) {
                    _ if outline
                        .rolls
                        .iter()
                        .any(|roll| roll.definition.name == name) =>
                    {
                        "it is a roll, for `generator roll`".into()
                    }
                    Some((0.8.., other)) => format!("did you mean `{other}`?"),
                    _ => "`generator list` shows what there is".into(),
                };
                Failure::failed(format!("there is no generator or list `{name}`; {help}"))
            })
    }
}

impl<'c> Order<'_, 'c> {
    pub fn draw(&self, rng: &mut impl Randomness, progress: &Progress) -> Outcome<Drawn<'c>> {
        let most = Limits::new().results;
        let drawn = match self.subject {
            Subject::Generator(generator) => self.generate(generator, rng, progress),
            Subject::List(list) if !self.inputs.is_empty() => {
                return Err(Failure::failed(format!(
                    "`{}` is a list, and takes no input",
                    list.name()
                )));
            }
            Subject::List(_) if self.count > most as usize => {
                return Err(Failure::failed(format!(
                    "the limit `results` ({most}) was exceeded"
                )));
            }
            Subject::List(list) => self.pick(list, rng, progress),
        };
        drawn.map_err(Failure::failed)
    }

    fn generate(
        &self,
        generator: named::Generator<'c>,
        rng: &mut impl Randomness,
        progress: &Progress,
    ) -> Result<Drawn<'c>, Error> {
        let mut request = generator
            .request()
            .count(self.count)
            .state(self.state.clone());
        for (name, value) in &self.inputs {
            request = request.input(*name, value.clone());
        }
        let batch = if self.unique {
            request.unique()
        } else {
            request
        }
        .draw_counting(rng, || progress.advance(1))?;
        let (state, credits) = (batch.state().clone(), batch.credits().into());
        Ok(Drawn {
            results: batch.into_results(),
            state,
            credits,
        })
    }

    /// Each result is an entry's text.
    fn pick(
        &self,
        list: named::List<'c>,
        rng: &mut impl Randomness,
        progress: &Progress,
    ) -> Result<Drawn<'c>, Error> {
        let mut credits = Credits::new(list);
        let mut text_of = |entry: Value| {
            credits.note(&entry);
            progress.advance(1);
            Value::Text(entry.to_string())
        };
        let results = if self.unique {
            list.select()
                .pick_many(self.count, rng)?
                .into_iter()
                .map(text_of)
                .collect()
        } else {
            (0..self.count)
                .map(|_| list.pick(rng).map(&mut text_of))
                .collect::<Result<_, _>>()?
        };
        Ok(Drawn {
            results,
            state: State::default(),
            credits: credits.used,
        })
    }
}

/// The credits that picks from one list have used, in order of first use.
struct Credits<'c> {
    list: named::List<'c>,
    /// The entries that have a credit, by text.
    credited: HashMap<&'c str, Vec<named::Entry<'c>>>,
    seen: HashSet<Credit<'c>>,
    used: Vec<Credit<'c>>,
}

impl<'c> Credits<'c> {
    fn new(list: named::List<'c>) -> Self {
        let mut credited = HashMap::<_, Vec<_>>::new();
        for entry in list.iter().filter(|entry| entry.credit().is_some()) {
            credited.entry(entry.text()).or_default().push(entry);
        }
        Self {
            list,
            credited,
            seen: HashSet::new(),
            used: Vec::new(),
        }
    }

    fn note(&mut self, picked: &Value) {
        let credit = if self.list.is_markov() {
            self.list.credit()
        } else {
            let same_text = self.credited.get(picked.as_str().unwrap_or_default());
            let entry = same_text
                .and_then(|entries| entries.iter().find(|&&entry| Value::from(entry) == *picked));
            entry.and_then(|entry| entry.credit())
        };
        self.used
            .extend(credit.filter(|&credit| self.seen.insert(credit)));
    }
}
