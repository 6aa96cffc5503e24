//! Each ordinary way to save a file gives the catalog of the clean file.

use std::fs;

use generator_build::Loader;

use crate::{codes, draws, loader};

const LISTS: &str = "\
lists:
  forêt:
    - loup 🎲
    - text: ours
      weight: 3
      pattes: 4
      tags:
        région: nord
    - text: lynx
      pattes: 4
      tags:
        région: nord
";

const GENERATORS: &str = "\
generators:
  main:
    vars:
      bête: \"{{ pick('forêt') }}\"
    templates: >
      {{ bête }} et
      {{ pick('forêt', where: {région: 'nord'}).pattes + 1 }}
";

const JSON: &str = r#"{
	"$schema": "schema.json",
	"lists": {
		"for\u00eat": [
			"loup \ud83c\udfb2",
			{"text":"ours","weight":3,"pattes":4,"tags":{"région":"nord"}},
			{ "text": "lynx", "pattes": 4, "tags": { "région": ["nord"] }, "note": null }
		]
	},
	"generators": {
		"main": {
			"vars": { "bête": "{{ pick('forêt') }}" },
			"state": [],
			"templates": ["{{ bête }} et\n{{ pick(\"forêt\", where: {région: 'nord'}).pattes + 1 }}"]
		}
	}
}"#;

const MERGED: &str = "\
x-beast: &beast { pattes: 4, weight: 3, tags: &north { région: nord } }
lists:
  forêt:
  - 'loup 🎲'
  - { <<: *beast, text: ours }
  - { text: lynx, tags: *north, weight: 1, <<: [*beast] }
";

const ONE_LIST: &str = "\
list: forêt
entries: [loup 🎲, {text: ours, weight: \"3\", pattes: 4, tags: {région: nord}},
  {text: lynx, pattes: 4, tags: {région: nord}},]
";

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(bytes)
        .collect()
}

fn decomposed(text: &str) -> String {
    text.replace('ê', "e\u{302}").replace('é', "e\u{301}")
}

fn folder_loader(files: &[(&str, &[u8])]) -> (tempfile::TempDir, Loader) {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join(name), bytes).unwrap();
    }
    let loader = Loader::new().path(folder.path()).deny_warnings(true);
    (folder, loader)
}

#[track_caller]
fn assert_same_catalog(form: &str, files: &[(&str, &[u8])]) {
    let clean = draws(&loader(&format!("{LISTS}{GENERATORS}")).load().unwrap(), 40);
    for text in ["loup 🎲 et 5", "ours et 5", "lynx et 5"] {
        assert!(clean.iter().any(|result| result == text), "{clean:?}");
    }
    let (_folder, loader) = folder_loader(files);
    let catalog = loader
        .load()
        .unwrap_or_else(|error| panic!("{form}: {error}"));
    assert_eq!(draws(&catalog, 40), clean, "{form}");
}

#[test]
fn one_file_in_any_form() {
    let clean = format!("{LISTS}{GENERATORS}");
    let crlf = clean.replace('\n', "\r\n");
    let forms: [(&str, Vec<u8>); 17] = [
        ("byte-order mark", format!("\u{feff}{clean}").into()),
        ("CRLF", crlf.clone().into()),
        ("CR", clean.replace('\n', "\r").into()),
        ("UTF-16LE", utf16(&crlf, u16::to_le_bytes)),
        ("UTF-16BE", utf16(&clean, u16::to_be_bytes)),
        ("no final newline", clean.trim_end().into()),
        ("trailing blanks", clean.replace('\n', " \t\n").into()),
        ("blank lines", clean.replace('\n', "\n\n").into()),
        ("markers", format!("%YAML 1.2\n---\n{clean}...\n").into()),
        (
            "several documents",
            format!("---\n{LISTS}---\n# none\n---\n{GENERATORS}---\n").into(),
        ),
        (
            "joined files",
            format!("\u{feff}{LISTS}...\n\u{feff}{GENERATORS}").into(),
        ),
        ("anchors", format!("{MERGED}{GENERATORS}").into()),
        (
            "one list, flow style",
            format!("{ONE_LIST}---\n{GENERATORS}").into(),
        ),
        ("JSON", JSON.into()),
        ("JSON on one line", JSON.replace(['\n', '\t'], "").into()),
        (
            "decomposed definitions",
            format!("{}{GENERATORS}", decomposed(LISTS)).into(),
        ),
        (
            "decomposed uses",
            format!("{LISTS}{}", decomposed(GENERATORS)).into(),
        ),
    ];
    for (form, bytes) in forms {
        assert_same_catalog(form, &[("a.yaml", &bytes)]);
    }
}

#[test]
fn several_files_beside_empty_ones() {
    assert_same_catalog(
        "a folder",
        &[
            ("a.YML", GENERATORS.as_bytes()),
            ("b.json", b""),
            ("c.yaml", b"# to do\n"),
            ("d.yaml", LISTS.as_bytes()),
            ("d.yaml~", LISTS.as_bytes()),
            ("e.yaml", b"lists:\ngenerators: {}\n"),
        ],
    );
}

#[test]
fn a_folder_without_a_document_is_an_error() {
    for files in [
        &[("notes.txt", &b"lists:"[..])],
        &[("a.yaml", &b"# to do\n---\n"[..])],
    ] {
        let (_folder, loader) = folder_loader(files);
        assert_eq!(codes(loader.check().findings()), ["no-documents"]);
    }
}

#[test]
fn a_file_in_another_encoding_gives_one_finding() {
    let files = [
        ("a.yaml", &b"lists: {for\xEAt: [loup]}"[..]),
        ("b.yaml", GENERATORS.as_bytes()),
    ];
    let (_folder, loader) = folder_loader(&files);
    assert_eq!(codes(loader.check().findings()), ["bad-encoding"]);
}

#[test]
fn a_text_is_what_was_typed() {
    for typed in [
        "no",
        "on",
        "null",
        "~",
        "true",
        "007",
        "1.10",
        "1e3",
        "0x1F",
        "12:30",
        "2024-01-01",
        ".inf",
    ] {
        let text = format!(
            "
lists:
  bare: [{typed}]
  keyed: [{{ text: {typed}, tags: {{ tag: {typed} }}, {typed}: field }}]
generators:
  template:
    templates: {typed}
  main:
    vars: {{ e: {{ pick: keyed, where: {{ tag: {typed} }} }}, v: {typed} }}
    templates: \"{{{{ [pick('bare'), e, e.tags.tag|first, v, generate('template'), e['{typed}']]|join(' ') }}}}\"
"
        );
        let drawn = draws(&loader(&text).load().unwrap(), 1);
        assert_eq!(drawn, [format!("{}field", format!("{typed} ").repeat(5))]);
    }
}

#[test]
fn a_computed_name_or_tag_value_is_found_however_its_accents_were_typed() {
    let template = "
lists:
  place: [{ text: @, twin: [@] }]
  beast.@: [{ text: lynx, tags: { lair: @ } }, { text: bear, tags: { lair: @ } }]
generators:
  main:
    vars: { p: { pick: place }, e: { pick: beast.forêt, where: { lair: @ }, count: 2 } }
    templates: >
      {{ e|length }} {{ pick('beast.' ~ p, 2, where: {lair: p.twin})|length }}
      {{ pick('beast' ~ '.@', 2, where: {lair: '@'})|length }}
";
    let parts: Vec<_> = template.split('@').collect();
    for choice in 0..1_u32 << (parts.len() - 1) {
        let spelling = |at: usize| ["forêt", "fore\u{302}t"][(choice >> at & 1) as usize];
        let mut text = parts[0].to_owned();
        for (at, part) in parts[1..].iter().enumerate() {
            text.extend([spelling(at), part]);
        }
        let catalog = loader(&text).deny_warnings(true).load().unwrap();
        assert_eq!(draws(&catalog, 1), ["2 2 2"], "{choice:b}");
    }
}

#[test]
fn accents_stay_as_typed_in_a_text_that_names_nothing_else() {
    let text = decomposed(
        "
lists: { forêt: [{ text: été, tags: { kind: bête } }] }
generators:
  main:
    templates: \"{% set e = pick('forêt') %}{{ e }}, {{ e.tags.kind }}, une forêt\"",
    );
    let drawn = draws(&loader(&text).load().unwrap(), 1);
    assert_eq!(drawn, [decomposed("été, bête, une forêt")]);
}
