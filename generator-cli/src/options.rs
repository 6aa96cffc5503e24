//! Options that several commands share.

use clap::Args;
use generator_core::rand_core::Rng;

use crate::terminal;

/// `--seed`.
#[derive(Args)]
pub struct SeedOption {
    /// Any text; the same seed gives the same results [default: a new one, shown on standard error]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    seed: Option<String>,
}

impl SeedOption {
    /// The seed given, or else a new one, which is shown so that the result can be had again.
    pub fn resolve(&self) -> String {
        self.seed.clone().unwrap_or_else(|| {
            let seed = format!("{:012x}", generator_core::os_seeded().next_u64() >> 16);
            terminal::note(format_args!("seed: {seed}"));
            seed
        })
    }
}

/// Reads the `NAME=VALUE` of an option.
pub fn pair(argument: &str) -> Result<(String, String), String> {
    match argument.split_once('=') {
        Some((name, value)) if !name.trim().is_empty() => Ok((name.trim().into(), value.into())),
        _ => Err("write it as NAME=VALUE".into()),
    }
}
