//! The manual's YAML compiles, its templates give what it says, and it names every built-in.

use std::fs;
use std::path::Path;

use generator_build::Loader;
use generator_core::__private::{Builtin, Kind};
use generator_tests::with_lf;

fn pages() -> Vec<(String, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let paths = fs::read_dir(root.join("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let paths = paths
        .chain([root.join("README.md")])
        .filter(|path| path.extension().is_some_and(|it| it == "md"));
    paths
        .map(|path| {
            (
                path.file_name().unwrap().to_string_lossy().into(),
                with_lf(&fs::read_to_string(path).unwrap()),
            )
        })
        .collect()
}

fn blocks<'a>(page: &'a str, language: &'a str) -> impl Iterator<Item = &'a str> {
    let fenced = page.split("\n```").skip(1).step_by(2);
    fenced.filter_map(move |block| block.strip_prefix(language)?.strip_prefix('\n'))
}

#[test]
fn yaml_examples_compile_or_fail_as_marked() {
    let mut count = 0;
    for (name, page) in pages() {
        for yaml in blocks(&page, "yaml") {
            let report = Loader::new().text(&name, yaml).check();
            assert_eq!(report.error_count(), 0, "{report}");
            count += 1;
        }
        for yaml in blocks(&page, "yaml,fails") {
            assert!(
                !Loader::new()
                    .text(&name, yaml)
                    .check()
                    .findings()
                    .is_empty(),
                "{name}: {yaml}"
            );
        }
    }
    assert!(count > 10);
}

#[test]
fn template_examples_give_what_is_shown() {
    let page = &with_lf(concat!(
        include_str!("../../../docs/templates.md"),
        include_str!("../../../docs/words.md")
    ));
    let examples: Vec<_> = blocks(page, "twig").flat_map(str::lines).collect();
    assert!(examples.len() > 20);
    for example in examples {
        let (template, shown) = example.split_once('→').unwrap();
        assert_eq!(crate::render(template).as_deref(), Ok(shown.trim()));
    }
}

#[test]
fn every_built_in_is_described_with_its_parameters() {
    let page = include_str!("../../../docs/templates.md");
    for signature in Builtin::ALL.iter().map(|builtin| builtin.signature()) {
        let parameters: Vec<_> = signature
            .parameters
            .iter()
            .map(|parameter| parameter.name)
            .collect();
        let spelled = match signature.kind {
            Kind::Internal => continue,
            Kind::Operator => format!("`{}`", signature.name),
            // These are written as operators.
            _ if signature.name.starts_with("has ") => format!("`{}`", signature.name),
            _ if parameters.is_empty() => format!("`{}`", signature.name),
            _ => format!("`{}({})`", signature.name, parameters.join(", ")),
        };
        assert!(page.contains(&spelled), "{spelled}");
    }
}

#[test]
fn links_between_pages_lead_somewhere() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for (name, page) in pages() {
        let folder = if name == "README.md" {
            root.clone()
        } else {
            root.join("docs")
        };
        let prose: String = page.split("\n```").step_by(2).collect();
        for link in prose
            .split("](")
            .skip(1)
            .filter_map(|rest| rest.split(')').next())
        {
            if link.starts_with("http") {
                continue;
            }
            let (target, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = folder.join(if target.is_empty() { &name } else { target });
            assert!(target.exists(), "{name}: {link}");
            assert!(
                anchor.is_empty() || anchors(&target).iter().any(|known| known == anchor),
                "{name}: {link}"
            );
        }
    }
}

fn anchors(page: &Path) -> Vec<String> {
    let page = std::fs::read_to_string(page).unwrap();
    let headings = page.lines().filter_map(|line| line.strip_prefix("##"));
    let anchor = |heading: &str| {
        let words = heading
            .to_lowercase()
            .replace(|c: char| c.is_ascii_punctuation() && c != '-', "");
        words.trim().replace(' ', "-")
    };
    headings.map(anchor).collect()
}

#[test]
fn the_readme_lists_every_page() {
    let readme = include_str!("../../../README.md");
    for (name, _) in pages() {
        assert!(
            name == "README.md" || readme.contains(&format!("(docs/{name})")),
            "{name}"
        );
    }
}

#[test]
fn the_first_examples_show_the_tables_that_they_draw_from() {
    assert!(include_str!("../../../README.md").contains(include_str!("../../tables/inn.yaml")));
    assert!(
        include_str!("../../../docs/tutorial.md").contains(include_str!("../../tutorial.yaml"))
    );
    let recipe = include_str!("../../../docs/lines.md");
    assert!(recipe.contains(include_str!("../../portrait/en.yaml")));
    assert!(recipe.contains(include_str!("../../portrait/fr.yaml")));
}
