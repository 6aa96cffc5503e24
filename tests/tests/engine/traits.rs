//! The traits that public types must keep. Losing one stops this file from compiling.

use std::error::Error;
use std::fmt::Debug;

use generator_build::{CompileLimits, Compiler, Finding, Loader, ReadyTables, Report, Watcher};
use generator_core::{
    Batch, Catalog, Credit, Graph, Grid, Limits, Record, Request, Script, Seed, SeededRng, State,
    SystemClock, Value, dice, explain, named, typed,
};

const fn shared<T: Debug + Send + Sync>() {}
const fn data<T: Clone + Debug + Send + Sync>() {}
const fn error<T: Clone + Eq + Error + Send + Sync + 'static>() {}

const _: () = {
    data::<(Catalog, Credit, Limits, State, SystemClock)>();
    data::<(Value, Record, Grid<Value>, Graph<Value>)>();
    data::<(Request<Value, State, Record>, Batch<Value, State>)>();
    data::<(Script, Seed, SeededRng)>();
    data::<(named::Generator, named::List, named::Entry)>();
    data::<(named::Selection, named::Deck, typed::Name, typed::Word)>();
    data::<(dice::Formula, dice::Record, dice::Odds, dice::Number)>();
    data::<(dice::Roll, dice::RollRequest<()>, dice::Outcome)>();
    data::<(dice::Classes, dice::Character, explain::Explanation)>();
    data::<(Compiler, Loader, Report, Finding)>();
    data::<(CompileLimits, ReadyTables)>();
    shared::<(Watcher, explain::Recorder<SeededRng>)>();

    error::<generator_build::Error>();
    error::<generator_core::Error>();
    error::<dice::NumberError>();
    error::<dice::ParseError>();
    error::<dice::RollError>();
    error::<typed::UnfitValue>();
};
