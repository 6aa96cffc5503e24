//! The checks follow values, and say nothing where they cannot know.

use crate::rows::{TABLES, generators, templates};
use crate::summary;

#[test]
fn entries_are_followed() {
    templates(&[
        ("{% set x = e %}{{ x.prize }}", "unknown-field `prize`"),
        ("{{ e['prize'] }}", "unknown-field `prize`"),
        (
            "{% for x in pick('gear', 2) %}{{ x.prize }}{% endfor %}",
            "unknown-field `prize`",
        ),
        (
            "{{ (pick('gear', 2)|first).prize }}",
            "unknown-field `prize`",
        ),
        ("{{ pick('gear', 2)[1].prize }}", "unknown-field `prize`"),
        ("{{ (ghost|default(e)).prize }}", "unknown-field `prize`"),
        ("{{ (n ? e : f).prize }}", "unknown-field `prize`"),
        ("{{ (n ? e : f).price }}", "sometimes-missing-field `price`"),
        (
            "{{ {a: [e]}.a[0].damage }}",
            "sometimes-missing-field `damage`",
        ),
        ("{{ generate('knight').arm.damage }}", ""),
        (
            "{{ generate('knight').kit.damage }}",
            "sometimes-missing-field `damage`",
        ),
        ("{{ generate('knight').nmae }}", "unknown-field `nmae`"),
        (
            "{{ pick('gear', where: {kind: 'armour'}).damage }}",
            "unknown-field `damage`",
        ),
        ("{{ pick('gear', not: 'mail').damage }}", ""),
        ("{{ pick('gear', 2).price }}", "unknown-field `price`"),
        ("{{ (e|upper).price }}", "unknown-field `price`"),
        ("{{ e.text }} {{ e.weight }} {{ e.tags.port|first }}", ""),
        ("{{ pick('town').source }}", ""),
        ("{{ e.source }}", "unknown-field `source`"),
        ("{{ e.tags.prot }}", "unknown-tag `prot`"),
        ("{{ pick('word').price }}", "unknown-field `price`"),
        ("{{ pick(n).anything }} {{ generate(n).anything }}", ""),
        ("{{ {elf: 1, imp: 2}[f] }}", "sometimes-fails `f`"),
        ("{{ {elf: 1, imp: 2}[n] }}", ""),
    ]);
}

#[test]
fn guards_and_constants_rule_reads_out() {
    templates(&[
        (
            "{{ e.prize|default(1) }} {{ ghost.x ?? 1 }} {{ ghost is defined }}",
            "",
        ),
        (
            "{% if e.prize is defined %}{{ e.prize }} {{ pick('nothing') }}{% endif %}",
            "",
        ),
        (
            "{% if 1 > 2 %}{{ ghost }}{% elseif true %}{% else %}{{ ghost }}{% endif %}",
            "",
        ),
        (
            "{% set off = false %}{{ off and ghost }} {{ off ? ghost }} {{ 'a' ?? ghost }}",
            "",
        ),
        ("{% for x in [] %}{{ ghost }}{% endfor %}", ""),
        ("{{ e.damage is defined ? e.damage : e.armour }}", ""),
        ("{{ e.damage ?? e.armour }}", ""),
        ("{{ e.damage is defined and e.damage == 'd6' }}", ""),
        ("{{ e.damage is not defined or e.damage == 'd6' }}", ""),
        (
            "{{ e.price < 10 ? e.damage }} {{ 'armour' in e.tags.kind ? e.armour }}",
            "",
        ),
        ("{{ e == 'axe' or e == 'bow' ? e.damage : e.armour }}", ""),
        (
            "{{ e == 'axe' or e == 'mail' ? e.damage }}",
            "sometimes-missing-field `damage`",
        ),
        (
            "{{ e.price > 5 ? e.damage }}",
            "sometimes-missing-field `damage`",
        ),
        ("{{ n ? e.damage }}", "sometimes-missing-field `damage`"),
        (
            "{{ e.damage is defined ? e.armour }}",
            "unknown-field `armour`",
        ),
        (
            "{% set armed = e.damage is defined %}{{ armed ? e.damage }}",
            "",
        ),
        ("{{ e.price < n ? e.damage }}", ""),
        ("{{ e.price|default(ghost) }}", "unknown-variable `ghost`"),
        ("{{ ghost|upper|default('x') }}", "unknown-variable `ghost`"),
        ("{{ e[ghost] ?? 1 }}", "unknown-variable `ghost`"),
    ]);
}

#[test]
fn computed_names_are_checked_for_every_value() {
    templates(&[
        ("{{ pick('name.' ~ f) }}", "sometimes-fails `'name.' ~ f`"),
        ("{{ pick('nmae.' ~ f) }}", "unknown-list `'nmae.' ~ f`"),
        ("{{ pick('name.' ~ n) }}", ""),
        ("{{ pick('name.' ~ (n ? 'elf' : 'IMP'|lower)) }}", ""),
        ("{{ f != 'orc' ? pick('name.' ~ f) }}", ""),
        (
            "{% if f == 'orc' %}{% set f = 'imp' %}{% endif %}{{ pick('name.' ~ f) }}",
            "",
        ),
        (
            "{% for x in ['elf', 'orc'] %}{{ pick('name.' ~ x) }}{% endfor %}",
            "sometimes-fails `'name.' ~ x`",
        ),
        (
            "{% set l %}name.{{ f }}{% endset %}{{ pick(l) }}",
            "sometimes-fails `l`",
        ),
        (
            "{% set l = 'none' %}{% for x in [1, 2] %}{{ x > 1 ? pick(l) }}{% set l = 'folk' %}{% endfor %}",
            "",
        ),
        ("{{ generate(n ? 'knight' : 'sea').name ?? '' }}", ""),
        (
            "{{ generate(n ? 'knight' : 'bounty').name ?? '' }}",
            "sometimes-fails `n ? 'knight' : 'bounty'`",
        ),
    ]);
}

#[test]
fn picks_that_find_nothing() {
    templates(&[
        (
            "{{ pick('gear', where: {kind: 'armour', port: 'east'}) }}",
            "empty-pick `east`",
        ),
        (
            "{{ pick('gear', where: {kind: 'armour', port: ['east', 'north']}) }}",
            "",
        ),
        (
            "{{ pick('gear', where: {kind: 'armour', port: ['east', n]}) }}",
            "",
        ),
        (
            "{{ pick('gear', where: {kind: 'food', port: n}) }}",
            "empty-pick `food`",
        ),
        (
            "{{ pick('gear', where: {port: pick('town').tags.port}) }}",
            "sometimes-fails `pick('town').tags.port`",
        ),
        (
            "{{ pick('gear', where: {kind: e.tags.kind, port: e.tags.port}) }}",
            "",
        ),
        (
            "{{ pick('gear', where: {kind: 'weapon'}, not: ['axe', ['bow']]) }}",
            "empty-pick `['axe', ['bow']]`",
        ),
        (
            "{{ pick('gear', where: {kind: 'weapon'}, not: ['axe', n]) }}",
            "",
        ),
        (
            "{{ pick('gear', 2, where: {kind: 'food'}) }}",
            "unknown-tag-value `food`",
        ),
        (
            "{{ pick('gear', '2', where: {kind: 'armour'}) }}",
            "short-pick `2`",
        ),
        (
            "{{ pick('gear', 2, where: {price: 5}) }}",
            "unknown-tag `price`",
        ),
        (
            "{{ pick('gear', {kind: 'weapon'}) }}",
            "wrong-arguments `{kind: 'weapon'}`",
        ),
        ("{{ pick('gear', 'd4') }}", "wrong-arguments `d4`"),
        ("{{ pick('gear', modifier: 1) }}", "wrong-arguments `1`"),
        ("{{ pick('word', 9, where: {gender: 'f'}) }}", ""),
        (
            "{{ pick('word', where: {gender: 'm'}) }}",
            "barren-markov `word`",
        ),
    ]);
}

#[test]
fn dice_and_arguments() {
    templates(&[
        ("{{ roll('1 + 2d6kh3') }}", "bad-dice `kh3`"),
        (
            "{{ roll(e.damage ?? '1') }} {{ roll(e.price) }} {{ roll(n) }} {{ roll(n ~ 'd6') }}",
            "",
        ),
        ("{{ roll(pick('crowd').number) }}", "bad-dice `countless`"),
        (
            "{% set c = pick('crowd') %}{{ c != 'bees' ? roll(c.number) }}",
            "",
        ),
        (
            "{{ roll('d' ~ (n ? 0 : 6)) }}",
            "sometimes-fails `'d' ~ (n ? 0 : 6)`",
        ),
        (
            "{{ roll('strike', with: {might: 1}) }} {{ roll('@a.b', with: {a: {b: 1}}) }}",
            "",
        ),
        ("{{ roll('strike') }}", "missing-input `strike`"),
        ("{{ between(6, 1) }}", "wrong-arguments `6`"),
        ("{{ 1.5|round(0, 'up') }}", "wrong-arguments `up`"),
        ("{{ n|replace('a') }}", "wrong-arguments `a`"),
        ("{{ n|agree('x') }}", "bad-gender `x`"),
        (
            "{{ n|agree(e) }} {{ n|agree(n) }} {{ n|article(null, 'f') }}",
            "",
        ),
        (
            "{{ generate('bounty', with: {who: e, level: 'high'}) }}",
            "bad-value `high`",
        ),
        (
            "{{ generate('bounty', with: {who: e, loop: 1}) }}",
            "reserved-name `loop`",
        ),
        ("{{ generate('bounty', with: {(n): 1}) }}", ""),
        (
            "{{ generate('knight', 2)|join }}",
            "unprintable `generate('knight', 2)`",
        ),
        (
            "{{ 'the ' ~ generate('sea') }}",
            "unprintable `generate('sea')`",
        ),
        ("{{ generate('sea').cells|length }}", ""),
        ("{{ not n == 3 }}", "surprising-precedence `not n ==`"),
        (
            "{{ not n == not e }} {{ (not n) == 3 }} {{ \"#{n}0\" + 1 }}",
            "",
        ),
    ]);
}

#[test]
fn only_calls_that_are_certain_make_a_generator_endless() {
    let again = "generate('it', with: {n: 1})";
    for (template, is_endless) in [
        ("{{ AGAIN }}", true),
        ("{{ n ? AGAIN : AGAIN|upper }}", true),
        ("{% if AGAIN %}{% endif %}", true),
        ("{% for x in [1] %}{{ AGAIN }}{% endfor %}", true),
        ("{{ n|default(AGAIN) }}", true),
        ("{{ n ? AGAIN }}", false),
        ("{{ n or AGAIN }}", false),
        ("{{ n ?: AGAIN }}", false),
        ("{% if n %}{% elseif AGAIN %}{% endif %}", false),
        (
            "{% for x in pick('gear', n) %}{{ AGAIN }}{% endfor %}",
            false,
        ),
        (
            "{% for x in pick('gear', 2, fresh: true) %}{{ AGAIN }}{% endfor %}",
            false,
        ),
        ("{{ generate('it', n, {n: 0}) }}", false),
    ] {
        templates(&[(
            &template.replace("AGAIN", again),
            if is_endless {
                "endless-generator `it`"
            } else {
                ""
            },
        )]);
    }
}

#[test]
fn one_mistake_gives_one_finding() {
    let calls = |name| format!("\"{{{{ generate('{name}') }}}}\"");
    let leads_to_a_cycle = format!(
        "generators: {{ a: {{ templates: [{}, {}] }}, b: {{ templates: {} }} }}",
        calls("a"),
        calls("b"),
        calls("b")
    );
    assert_eq!(summary(&leads_to_a_cycle), "endless-generator `b`");
    let broken_list = "lists: { a: [{ text: x, weight: 0 }] }\ngenerators: { b: { templates: \"{{ pick('a').size }}\" } }";
    assert_eq!(summary(broken_list), "bad-weight `0`");
    let broken_caller = "generators: { a: { templates: '{{ rank }}' }, b: { templates: \"{{ generate('a', with: {rank: 1} }}\" } }";
    assert_eq!(summary(broken_caller), "template-syntax `(`");
}

#[test]
fn a_record_can_be_joined_and_a_mapping_cannot_be_printed() {
    templates(&[
        ("{{ generate('knight')|join(', ') }}", ""),
        ("{{ generate('knight')|enumerate }}", ""),
        (
            "{{ generate('knight', 2)|join }}",
            "unprintable `generate('knight', 2)`",
        ),
        ("{{ e.tags }}", "unprintable `e.tags`"),
        ("{{ n ~ {a: 1} }}", "unprintable `{a: 1}`"),
        ("{{ e.tags|join }} {{ e.tags.kind }}", ""),
    ]);
    generators(&[(
        "state: { day: 1 }, templates: '{{ state }}'",
        "unprintable `state`",
    )]);
    let nested = "generators:
      ship: { fields: { name: Gull } }
      port: { fields: { name: Rye, ship: { generate: ship } } }
      sign: { templates: \"{{ generate('port')|join }}\" }";
    assert_eq!(summary(nested), "unprintable `generate('port')`");
}

#[test]
fn habits_from_other_languages_get_a_cure() {
    for (field, cure) in [
        ("{ roll: '{{ n }}d6' }", "a formula is not a template"),
        (
            "{ pick: gear, count: '{{ n }}' }",
            "a formula is not a template",
        ),
        (
            "{ pick: 'name.{{ n }}' }",
            "`{{ pick('prefix.' ~ variable) }}`",
        ),
        (
            "{ generate: '{{ n }}' }",
            "`{{ generate('prefix.' ~ variable) }}`",
        ),
        ("'{{ True }}'", "lower case"),
    ] {
        let found = crate::findings(&format!(
            "{TABLES}  it: {{ fields: {{ n: 2, x: {field} }} }}\n"
        ));
        assert_eq!(found.len(), 1, "{field}");
        assert!(found[0].to_string().contains(cure), "{}", found[0]);
    }
}
