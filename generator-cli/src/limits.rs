//! `--limit`.

use std::{panic, thread};

use clap::Args;
use generator_core::Limits;

use crate::failure::{Failure, Outcome};
use crate::options::pair;

/// The greatest `depth`, and the bytes of stack that are set aside for each level and for the rest.
const DEEPEST: u32 = 2000;
const STACK_PER_LEVEL: usize = 128 << 10;
const STACK: usize = 8 << 20;

#[derive(Args)]
pub struct LimitOption {
    /// Change a limit of a draw: depth [default: 32] or steps_per_result [default: 100000]
    #[arg(long, value_name = "NAME=N", value_parser = limit)]
    #[expect(clippy::doc_markdown, reason = "it is printed as it stands")]
    limit: Vec<Limit>,
}

#[derive(Clone, Copy)]
enum Limit {
    Depth(u32),
    StepsPerResult(u32),
}

impl LimitOption {
    pub fn limits(&self) -> Limits {
        let mut limits = Limits::new();
        for &limit in &self.limit {
            match limit {
                Limit::Depth(depth) => limits.depth = depth,
                Limit::StepsPerResult(steps) => limits.steps_per_result = steps,
            }
        }
        limits
    }

    /// Runs `work` with enough stack for the depth.
    pub fn with_stack(&self, work: impl FnOnce() -> Outcome + Send) -> Outcome {
        let depth = self.limits().depth;
        if depth <= Limits::new().depth {
            return work();
        }
        thread::scope(|scope| {
            let builder =
                thread::Builder::new().stack_size(STACK + depth as usize * STACK_PER_LEVEL);
            let worker = builder.spawn_scoped(scope, work).map_err(|error| {
                Failure::failed(format!(
                    "cannot get the stack for a depth of {depth}: {error}"
                ))
            })?;
            worker
                .join()
                .unwrap_or_else(|cause| panic::resume_unwind(cause))
        })
    }
}

fn limit(argument: &str) -> Result<Limit, String> {
    let (name, value) = pair(argument)?;
    let up_to = |most: u32| {
        let number = value
            .trim()
            .parse()
            .ok()
            .filter(|number| (1..=most).contains(number));
        number.ok_or_else(|| format!("`{name}` is a whole number from 1 to {most}"))
    };
    match name.as_str() {
        "depth" => up_to(DEEPEST).map(Limit::Depth),
        "steps_per_result" => up_to(u32::MAX).map(Limit::StepsPerResult),
        _ => Err("the limits are `depth` and `steps_per_result`".into()),
    }
}
