//! Things that are cheap to name and dear to handle. Each must count for what it costs.

use crate::{assert_trips, capped, generator, looped, template};

fn long(letter: &str) -> String {
    letter.repeat(100_000)
}

#[test]
fn entries_with_a_long_field() {
    capped(|| {
        let map = generator("map: { layout: square, width: 200, height: 200, cell: { pick: a } }");
        for rest in ["note: LONG", "notes: [LONG]", "tags: { note: LONG }"] {
            let list = format!("lists: {{ a: [{{ text: x, {rest} }}] }}");
            assert_trips(
                &(map.clone() + &list.replace("LONG", &long("x"))),
                "memory_per_request",
            );
        }
    });
}

#[test]
fn duplicates_with_a_long_constant() {
    capped(|| {
        for field in ["note: LONG", "? LONG : x"] {
            let record =
                format!("  record: {{ fields: {{ {field} }} }}").replace("LONG", &long("x"));
            let call = template("{{ generate('record', 100000)|length }}");
            assert_trips(&(call + &record), "steps_per_result");
        }
    });
}

#[test]
fn filters_on_an_empty_text() {
    capped(|| {
        let print = format!("{{{{ pick('a'){} }}}}", "|upper".repeat(1000));
        let yaml = template(&looped(4, &print)) + "lists: { a: [''] }";
        assert_trips(&yaml, "steps_per_result");
    });
}
