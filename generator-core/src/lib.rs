//! The runtime that draws from compiled random tables, and rolls dice.
//!
//! Tables are written in YAML. `generator_macros::include_catalog!` or `generator_build::Compiler`
//! checks them at build time and generates [`typed`] handles; `generator_build::load` compiles them
//! at run time, for use [by name](named). This crate does the drawing in both cases. It needs `core`
//! and `alloc`, and no atomics.
//!
//! ```
//! use generator_core::dice::Formula;
//!
//! let mut rng = generator_core::seeded("harbour 3");
//! let strength = "4d6kh3".parse::<Formula>()?.total(&mut rng)?;
//! assert!((3..=18).contains(&strength));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | See |
//! |---|---|
//! | Draw from a catalog that is built in | [`typed`] |
//! | Draw by name | [`Catalog`], [`Value`] |
//! | Ask for several results | [`Request`] |
//! | Get the same results again | [`seeded`], [`Seed`] |
//! | Draw with a generator of another crate | [`FnRng`] |
//! | Force results in a test | [`Script`] |
//! | Roll dice, or know the odds | [`dice`] |
//! | Add a language | [`grammar`] |
//! | See how a result came about | [`explain`] |
//!
//! # Features
//!
//! All are off by default.
//!
//! - `serde`: results, states, decks, rolls and [`SeededRng`] serialize.
//! - `os-rng`: `os_seeded`, a generator seeded by the operating system.
//! - `rand`: a list is a `Distribution` of `rand` 0.10.
//! - `std`: `SystemClock`, for limits on time.

#![no_std]
#![forbid(unsafe_code)]

extern crate alloc;
#[cfg(feature = "std")]
extern crate std;

mod builtins;
mod clock;
mod credit;
pub mod dice;
#[cfg(feature = "__cli")]
mod disassemble;
#[cfg(feature = "rand")]
mod distribution;
mod drops;
mod error;
mod evaluate;
mod exchange;
pub mod explain;
mod fold;
pub mod grammar;
mod image;
mod limits;
mod map;
mod markup;
pub mod named;
mod number;
mod pile;
mod pool;
mod random;
mod stable;
mod state;
mod text;
mod tickets;
pub mod typed;
mod value;
mod vm;

pub use clock::Clock;
#[cfg(feature = "std")]
pub use clock::SystemClock;
pub use credit::Credit;
pub use error::{Error, ErrorKind};
pub use limits::Limits;
pub use map::{Graph, Grid, GridLayout};
pub use named::request::{Batch, Request};
pub use rand_core;
#[cfg(feature = "os-rng")]
pub use random::os_seeded;
pub use random::{FnRng, Randomness, Script, Seed, SeededRng, seeded};
pub use state::State;
pub use value::{Record, Value};
pub use vm::Catalog;

/// What the compiler and generated code use. It changes without notice.
#[doc(hidden)]
pub mod __private {
    pub use crate::builtins::{
        Builtin, Conversion, FILTER_ARGUMENT, Kind, LOOP_FIELDS, MARKUP_ARGUMENT, Parameter, Role,
        Signature, Type, most_throws,
    };
    #[cfg(feature = "__cli")]
    pub use crate::disassemble::disassemble;
    pub use crate::drops::{CHANCE_FIELD, DropChance};
    pub use crate::evaluate::{
        Candidates, Compound, Datum, Declared, Evaluator, Totals, Ways, Work,
    };
    pub use crate::exchange::{Carried, Carry, Drawn, FromDrawn, Supplier, Supply};
    pub use crate::fold::{Inflection, fold};
    pub use crate::grammar::private::*;
    pub use crate::image::{Constant, Instruction, Object, Opcode, Shortcut, Writer, layout};
    pub use crate::map::{cell_place, graph_edges, new_graph, new_grid};
    pub use crate::markup::Markup;
    pub use crate::number::{
        exact_int, floor_divide, number_key, parse_bool, parse_whole, push_float, push_int,
        remainder, round,
    };
    pub use crate::pile::DECK_PREFIX;
    pub use crate::random::Source;
    pub use crate::state::LONGEST_STATE;
    pub use crate::text::case::{
        fold_case, is_accent, make_capitalized, make_lower, make_title, make_upper,
        make_upper_first, opens_sentence,
    };
    pub use crate::text::{
        SOFT_BREAK, is_space, is_tidy, push_space, push_tidied, replace, trim_end,
    };
    pub use crate::tickets::{tickets_by_chance, tickets_by_weight};
    pub use crate::typed::private::*;
    pub use crate::vm::{
        BuiltinFn, STEP, VALUE_UNITS, embedded_catalog, image_bytes, owned_catalog, text_units,
    };

    /// Compiled dice.
    pub mod dice {
        pub use crate::dice::private::*;
    }
}
