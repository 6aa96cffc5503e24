//! Runs the lines of `following.txt`, and finds the edges of what the checks know.

use crate::rows::{with_generator, with_template};
use crate::{findings, summary};

#[test]
fn each_line_gives_the_findings_above_it() {
    let lines = include_str!("following.txt").lines();
    let (mut expected, mut differing) = ("", Vec::new());
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        let yaml = match line.split_once(' ') {
            Some(("⇒", findings)) => {
                expected = findings;
                continue;
            }
            Some(("it:", keys)) => with_generator(keys),
            Some(("all:", document)) => format!("{{ {document} }}"),
            _ => with_template(line),
        };
        let (found, agrees) = if let Some(words) = expected.strip_prefix("says ") {
            let found: Vec<String> = findings(&yaml).iter().map(ToString::to_string).collect();
            (
                found.join("\n"),
                matches!(&found[..], [only] if only.contains(words)),
            )
        } else {
            let found = Some(summary(&yaml)).filter(|found| !found.is_empty());
            let found = found.unwrap_or_else(|| "nothing".into());
            (found.clone(), found == expected)
        };
        if !agrees {
            differing.push(format!(
                "{line}\n  expected: {expected}\n  found:    {found}"
            ));
        }
    }
    assert!(differing.is_empty(), "{}", differing.join("\n"));
}

fn numbers(count: usize) -> String {
    let numbers: Vec<String> = (0..count).map(|number| number.to_string()).collect();
    numbers.join(", ")
}

#[test]
fn an_error_rests_on_at_most_256_texts() {
    let is_known = |count, keys: &str| {
        let numbers = numbers(count);
        let keys = keys.replace("NUMBERS", &numbers);
        let yaml = format!(
            "lists: {{ number: [{numbers}], pair: [a, b] }}\ngenerators: {{ it: {{ {keys} }} }}"
        );
        (findings(&yaml).iter()).any(|it| it.severity() == generator_build::Severity::Error)
    };
    for (most, keys) in [
        (256, r#"templates: "{{ pick(pick('number')) }}""#),
        (256, r#"templates: "{{ pick(pick('number') + 1) }}""#),
        (
            128,
            r#"templates: "{{ pick(pick('number') ~ pick('pair')) }}""#,
        ),
        (
            16,
            r#"templates: "{{ pick(pick('number') + pick('number')) }}""#,
        ),
        (
            256,
            r#"state: { s: { start: 0, values: [NUMBERS] } }, templates: "{{ pick(state.s) }}""#,
        ),
    ] {
        assert_eq!(
            (is_known(most, keys), is_known(most + 1, keys)),
            (true, false),
            "{keys}"
        );
    }
}

#[test]
fn a_text_is_known_up_to_4096_bytes() {
    for template in [
        "{{ pick('TEXT' ~ 'ab') }}",
        "{{ pick('TEXTab'|upper) }}",
        "{{ pick('TEXT-'|replace({'-': 'ab'})) }}",
    ] {
        let is_known = |length: usize| {
            !findings(&with_template(
                &template.replace("TEXT", &"x".repeat(length - 2)),
            ))
            .is_empty()
        };
        assert_eq!(
            (is_known(4096), is_known(4097)),
            (true, false),
            "{template}"
        );
    }
}

#[test]
fn not_can_leave_nothing_of_a_long_list() {
    let left_out = |count| {
        let (all, left_out) = (numbers(300), numbers(count));
        let template = format!("{{{{ pick('number', not: [{left_out}]) }}}}");
        let found = findings(&format!(
            "lists: {{ number: [{all}] }}\ngenerators: {{ it: {{ templates: {template:?} }} }}"
        ));
        found.first().map(generator_build::Finding::code)
    };
    assert_eq!((left_out(299), left_out(300)), (None, Some("empty-pick")));
}

#[test]
fn a_message_names_a_few_entries_and_counts_the_rest() {
    let message = |count| {
        let numbers = numbers(count);
        let yaml = format!(
            "lists: {{ a: [{{ text: x, p: 1 }}, {numbers}] }}\ngenerators: {{ it: {{ templates: \"{{{{ pick('a').p }}}}\" }} }}"
        );
        findings(&yaml)[0].message().to_owned()
    };
    assert_eq!(message(5), "`p` is missing from `0`, `1`, `2`, `3` and `4`");
    assert_eq!(
        message(7),
        "`p` is missing from `0`, `1`, `2`, `3`, `4` and 2 more"
    );
}

#[test]
fn the_longest_chain_of_aliases_that_the_build_takes_can_be_rolled() {
    let chain = |length: usize| {
        let aliases: Vec<String> = (0..length)
            .map(|link| format!("v{link}: v{}", link + 1))
            .collect();
        let yaml = format!(
            "rolls: {{ far: {{ roll: '@v0', reads: {{ {} }}, defaults: {{ v{length}: 7 }} }} }}",
            aliases.join(", ")
        );
        generator_build::Loader::new().text("far.yaml", yaml).load()
    };
    let longest = (1..100)
        .take_while(|&length| chain(length).is_ok())
        .last()
        .unwrap();
    let rolled = chain(longest).unwrap().roll("far").unwrap().replay(&[]);
    assert_eq!(
        (longest, rolled.map(|outcome| outcome.total())),
        (40, Ok(7))
    );
}
