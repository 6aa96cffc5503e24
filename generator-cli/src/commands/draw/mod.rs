//! `generator draw`.

mod drawn;
mod report;

use std::io::Write;
use std::path::{Path, PathBuf};

use clap::Args;
use generator_build::__private::outline::{Generator, Outline};
use generator_core::__private::DECK_PREFIX;
use generator_core::explain::Recorder;
use generator_core::{Catalog, State, Value, seeded};
use unicode_normalization::UnicodeNormalization;

use self::drawn::{Drawn, Order, Subject};
use crate::catalog::Documents;
use crate::failure::{Failure, Outcome};
use crate::limits::LimitOption;
use crate::map::{Map, svg};
use crate::options::{SeedOption, pair};
use crate::state_file::StateFile;
use crate::terminal::{self, Output};
use crate::{files, progress, watch};

/// Draw from a generator, or else from a list
#[derive(Args)]
#[command(after_help = "\
Examples:
  generator draw inn.name tables --count 5 --unique
  generator draw bounty tables --input name=Nell --seed 'harbour 3' --explain
  generator draw journey tables --state-file journey.json --state terrain=swamp
  generator draw region tables --svg region.svg
  generator draw table.hook --ready-tables --locale fr")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct Draw {
    /// The generator or list
    name: String,
    #[command(flatten)]
    documents: Documents,
    /// How many results
    #[arg(long, short = 'n', value_name = "N", default_value_t = 1)]
    count: usize,
    /// Leave out results that repeat
    #[arg(long)]
    unique: bool,
    #[command(flatten)]
    seed: SeedOption,
    #[command(flatten)]
    limit: LimitOption,
    /// Give the generator an input; for a sequence, repeat it, or leave VALUE out for none
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    input: Vec<(String, String)>,
    /// Set a value of the incoming state
    #[arg(long, value_name = "NAME=VALUE", value_parser = pair)]
    state: Vec<(String, String)>,
    /// Read the state from this JSON file if it is there, and save the new state in it
    #[arg(long, value_name = "FILE", conflicts_with = "watch")]
    state_file: Option<PathBuf>,
    /// Show the templates, picks and rolls that made each result
    #[arg(long)]
    explain: bool,
    /// Also draw the map in this SVG file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Draw again each time that a file changes
    #[arg(long)]
    watch: bool,
}

impl Draw {
    pub fn run(&self, out: &mut Output) -> Outcome {
        if self.svg.is_some() && self.count != 1 {
            return Err(Failure::bad_call(
                "an SVG file holds one map, so `--svg` takes no `--count`",
            ));
        }
        let draw = |out: &mut Output| self.limit.with_stack(|| self.draw(out));
        if self.watch {
            return watch::repeat(&self.documents.paths, out, draw);
        }
        draw(out)
    }

    fn draw(&self, out: &mut Output) -> Outcome {
        let (catalog, outline) = self.documents.load_within(self.limit.limits())?;
        let name: String = self.name.nfc().collect();
        let subject = Subject::find(&catalog, &outline, &name)?;
        self.refuse_to_overwrite(&outline)?;
        let generator = outline
            .generators
            .iter()
            .find(|it| it.definition.name == name);
        let keeper = generator.filter(|it| it.keeps_state());
        if keeper.is_none() && (self.state_file.is_some() || !self.state.is_empty()) {
            terminal::note(format_args!(
                "note: `{name}` has no state, so none is read or saved"
            ));
        }
        let file = keeper.and(self.state_file.as_deref());
        let file = file.map(StateFile::open).transpose()?;
        let state = keeper.map(|it| self.incoming_state(&catalog, it, file.as_ref()));
        let order = Order {
            subject,
            count: self.count,
            unique: self.unique,
            inputs: self.inputs(generator),
            state: state.transpose()?.unwrap_or_default(),
        };
        let mut rng = seeded(&self.seed.resolve());
        let (drawn, explanation) = progress::during("drawing", self.count as u64, |progress| {
            if !self.explain {
                return (order.draw(&mut rng, progress), None);
            }
            let mut recorder = Recorder::new(&mut rng);
            (order.draw(&mut recorder, progress), Some(recorder.take()))
        });
        let drawn = drawn.inspect_err(|_| explanation.iter().for_each(terminal::note))?;
        if let Some(path) = &self.svg {
            write_svg(path, &name, &drawn.results)?;
        }
        let printed = if self.json {
            report::json(out, &name, self.count, &drawn, explanation.as_ref())
        } else {
            report::plain(out, self.count, &drawn, explanation.as_ref())
        };
        let printed = printed.and_then(|()| Ok(out.flush()?));
        // The state moves on once the results are out, or as many of them as their reader wanted.
        if let (Some(file), Ok(()) | Err(Failure::ClosedPipe)) = (file, &printed) {
            file.write(&drawn.state)?;
        }
        printed
    }

    /// Each `--input`. One for a sequence stands for all those of its name.
    fn inputs(&self, generator: Option<&Generator>) -> Vec<(&str, Value)> {
        let declared = generator.map_or(&[][..], |it| &it.inputs);
        let value = |name: &str, text: &str| {
            if !declared.iter().any(|it| it.is_sequence && it.name == name) {
                return text.into();
            }
            let items = self
                .input
                .iter()
                .filter(|(other, text)| other == name && !text.is_empty());
            Value::Sequence(items.map(|(_, text)| text.as_str().into()).collect())
        };
        let inputs = self.input.iter();
        inputs
            .map(|(name, text)| (name.as_str(), value(name, text)))
            .collect()
    }

    fn refuse_to_overwrite(&self, outline: &Outline) -> Outcome {
        for written in self.svg.iter().chain(&self.state_file) {
            if outline.files.iter().any(|it| files::are_one(written, it)) {
                let cause = "it is one of the catalog's files";
                return Err(Failure::file("replace", written, cause));
            }
        }
        match (&self.svg, &self.state_file) {
            (Some(svg), Some(state)) if files::are_one(svg, state) => {
                Err(Failure::file("replace", svg, "it is the state file"))
            }
            _ => Ok(()),
        }
    }

    fn incoming_state(
        &self,
        catalog: &Catalog,
        generator: &Generator,
        file: Option<&StateFile<'_>>,
    ) -> Outcome<State> {
        let mut state = file.map_or(Ok(State::default()), StateFile::read)?;
        for (value, text) in &self.state {
            state.set(value.nfc().collect::<String>(), text);
        }
        let name = &generator.definition.name;
        for (value, _) in state.iter() {
            let cause = match value.strip_prefix(DECK_PREFIX) {
                _ if generator.state.iter().any(|known| known == value) => continue,
                Some(_) if !generator.may_deal => format!("`{name}` deals no cards"),
                Some(list) if catalog.list(list).is_ok() => continue,
                Some(list) => format!("there is no list `{list}`"),
                None if generator.state.is_empty() => format!("`{name}` keeps only decks"),
                None => format!("`{name}` has only `{}`", generator.state.join("`, `")),
            };
            terminal::note(format_args!(
                "note: the state value `{value}` is dropped, since {cause}"
            ));
        }
        Ok(state)
    }
}

fn write_svg(path: &Path, name: &str, results: &[Value]) -> Outcome {
    let map = results.first().and_then(Map::within);
    let map = map.ok_or_else(|| {
        Failure::failed(format!(
            "`{name}` gives no map, so there is nothing for `--svg` to draw"
        ))
    })?;
    files::replace(path, &svg::draw(&map, name))
}
