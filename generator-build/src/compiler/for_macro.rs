//! What a macro adds to the Rust: its findings, and the files that rustc must watch.

use std::env;
use std::path::{MAIN_SEPARATOR, Path};

use super::Compiler;
use crate::Severity;
use crate::emit::escape::literal;

/// The expansion of `include_catalog!`, with errors or without.
#[must_use]
pub fn macro_source(compiler: &Compiler) -> String {
    // Cargo builds a macro with the profile of the program that uses it.
    let run = compiler.run(cfg!(debug_assertions));
    let mut items = Vec::new();
    for finding in &run.summary.shown {
        items.push(report(finding.severity(), &finding.to_string()));
    }
    if let hidden @ 1.. = run.summary.hidden() {
        let severity = if run.summary.errors > 0 {
            Severity::Error
        } else {
            Severity::Warning
        };
        items.push(report(severity, &format!("and {hidden} more")));
    }
    // An unnamed constant is never linked, so neither the file nor its path reaches the program.
    for path in run.files.iter().filter_map(|path| path_expression(path)) {
        items.push(format!("const _: &[u8] = ::core::include_bytes!({path});"));
    }
    items.push(run.source);
    items.join("\n")
}

/// The crate's folder is left for rustc to fill in. The text of an expansion goes into the crate's
/// hash, where `--remap-path-prefix` does not reach.
fn path_expression(path: &Path) -> Option<String> {
    let path = std::path::absolute(path).ok()?;
    let folder = env::var_os("CARGO_MANIFEST_DIR");
    Some(match folder.and_then(|it| path.strip_prefix(it).ok()) {
        Some(inside) => format!(
            r#"::core::concat!(::core::env!("CARGO_MANIFEST_DIR"), {})"#,
            literal(&format!("{MAIN_SEPARATOR}{}", inside.to_str()?))
        ),
        None => literal(path.to_str()?),
    })
}

fn report(severity: Severity, text: &str) -> String {
    match severity {
        Severity::Error => format!("::core::compile_error!({});", literal(text)),
        // Stable Rust gives a macro no other way to warn.
        Severity::Warning => format!(
            "const _: () = {{ #[deprecated(note = {})] const TABLES: () = (); TABLES }};",
            literal(&format!("\n{text}"))
        ),
    }
}
