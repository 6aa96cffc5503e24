//! Lists the manual's pages, so that their Rust examples run as doctests.

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    println!("cargo::rerun-if-changed=../docs");
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("..");
    let entries = fs::read_dir(root.join("docs"))?.map(|entry| Ok(entry?.path()));
    let mut pages: Vec<PathBuf> = entries.collect::<io::Result<_>>()?;
    pages.retain(|page| page.extension().is_some_and(|extension| extension == "md"));
    // The Bevy example runs this one, since only it depends on Bevy.
    pages.retain(|page| !page.ends_with("bevy.md"));
    pages.push(root.join("README.md"));
    pages.sort();

    let mut modules = String::new();
    for page in pages {
        let name = page.file_stem().unwrap_or_default().to_string_lossy();
        let name = name.to_lowercase().replace('-', "_");
        let path = page.to_string_lossy();
        writeln!(
            modules,
            "#[doc = include_str!({path:?})] mod page_{name} {{}}"
        )?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("manual.rs"), modules)?;
    Ok(())
}
