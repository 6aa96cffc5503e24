//! What becomes of saves, seeds and typed code when the tables change.

mod diff;
mod mods;
mod retired;
mod saves;
mod sharing;
mod stable;
mod translate;
mod translated_seeds;

use generator_build::Loader;

fn loader(yaml: &str) -> Loader {
    Loader::new().text("test.yaml", yaml)
}

/// Each finding, as its code and its message.
fn findings(loader: &Loader) -> Vec<String> {
    let report = loader.check();
    let all = report.findings().iter();
    all.map(|it| format!("{}: {}", it.code(), it.message()))
        .collect()
}
