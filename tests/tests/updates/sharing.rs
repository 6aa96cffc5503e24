//! Data that the languages share is in the program once.

use std::fmt::Write;

use generator_build::Compiler;

/// The bytes in the literals of the image, and the Rust that they are in.
fn embedded(compiler: Compiler) -> (usize, String) {
    let rust = compiler.native(false).expand().unwrap();
    let (mut bytes, mut left) = (0, &rust[rust.find("const __LIMITS").unwrap()..]);
    while let Some((_, literal)) = left.split_once('"') {
        let mut letters = literal.chars();
        while let Some(letter) = letters.next().filter(|&it| it != '"') {
            match (letter == '\\').then(|| letters.next().unwrap()) {
                Some('\n') => continue,
                Some('x') => _ = letters.nth(1),
                _ => {}
            }
            bytes += letter.len_utf8();
        }
        left = letters.as_str();
    }
    (bytes, rust)
}

#[test]
fn a_language_adds_little_more_than_its_words() {
    let mut english = String::from("lists:\n  relic:\n    ids: true\n    entries:\n");
    for n in 0..1000 {
        let (weight, kind, era) = (1 + n % 9, n % 5, n % 3);
        let data = format!("weight: {weight}, price: {n}, mass: {n}.5, code: K{n}");
        let tags = format!("{{ kind: k{kind}, era: e{era} }}");
        let entry = format!("{{ id: r{n}, text: '#{n}', {data}, tags: {tags} }}");
        writeln!(english, "      - {entry}").unwrap();
    }
    english += "  state: [whole, cracked]
generators:
  find: { templates: \"Found {{ pick('relic', where: {kind: 'k1', era: 'e2'}) }}, {{ pick('state') }}.\" }
";
    let french = "translate:
  lists: { state: { whole: intact, cracked: fendu } }
  generators:
    find: { templates: \"Voici {{ pick('relic', where: {kind: 'k1', era: 'e2'}) }}, {{ pick('state') }}.\" }
";
    let mut renamed = String::from("translate:\n  lists:\n    relic:\n");
    (0..1000).for_each(|n| writeln!(renamed, "      r{n}: 'n{n}'").unwrap());
    let folder = tempfile::tempdir().unwrap();
    for (file, yaml) in [
        ("en.yaml", &*english),
        ("fr.yaml", french),
        ("de.yaml", &french.replace("Voici", "Hier")),
        ("all.yaml", &renamed),
    ] {
        std::fs::write(folder.path().join(file), yaml).unwrap();
    }
    let with = |paths: &[(&str, &str)]| {
        let compiler = Compiler::new().base_dir(folder.path());
        embedded(compiler.locales(paths.iter().copied()))
    };
    let (en, fr) = (("en", "en.yaml"), ("fr", "fr.yaml"));
    let (one, _) = with(&[en]);
    let (two, rust) = with(&[en, fr]);
    let (three, _) = with(&[en, fr, ("de", "de.yaml")]);
    let (reworded, _) = with(&[en, fr, ("fr", "all.yaml")]);
    println!(
        "{one} bytes, {two} and {three} with a few words in more languages, {reworded} with every entry's text"
    );
    assert!(one > 40_000 && rust.contains("intactfendu"), "{one}");
    assert!(two < one + one / 50, "{one} {two}");
    assert!(two < three && three < two + one / 50, "{two} {three}");
    // Each text takes its bytes, a word for its place, and ten bits in an index.
    assert!(reworded < two + 1000 * (4 + 4 + 2), "{two} {reworded}");
}
