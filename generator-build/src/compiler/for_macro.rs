//! What a macro adds to the Rust: its findings, and the files that rustc must watch.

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
    for path in run
        .files
        .iter()
        .filter_map(|path| std::path::absolute(path).ok())
    {
        let watch = |path| {
            format!(
                "const _: &[u8] = ::core::include_bytes!({});",
                literal(path)
            )
        };
        items.extend(path.to_str().map(watch));
    }
    items.push(run.source);
    items.join("\n")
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
