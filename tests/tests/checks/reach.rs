//! The checks count only the entries that can come.

use crate::rows::{generators, templates};

#[test]
fn a_dice_list_gives_only_what_its_dice_reach() {
    templates(&[
        (
            "{{ roll(pick('ladder').number) }} {{ roll(deal('ladder').number) }}",
            "",
        ),
        (
            "{{ roll(pick('ladder', modifier: 1).number) }}",
            "bad-dice `one`",
        ),
        (
            "{{ roll(pick('ladder', modifier: -1).number) }}",
            "bad-dice `none`",
        ),
        (
            "{{ roll(pick('ladder', modifier: -9).number) }}",
            "bad-dice `none`",
        ),
        ("{{ pick('ladder').hoard }}", "unknown-field `hoard`"),
        (
            "{{ pick('ladder', modifier: 5).hoard }}",
            "sometimes-missing-field `hoard`",
        ),
        ("{{ pick('ladder', modifier: 6).hoard }}", ""),
        (
            "{{ pick('ladder', modifier: n).hoard }}",
            "sometimes-missing-field `hoard`",
        ),
        (
            "{{ pick('ladder', where: {rank: 'boss'}) }}",
            "empty-pick `ladder`",
        ),
        (
            "{{ pick('ladder', where: {rank: 'boss'}, modifier: 1).hoard }}",
            "",
        ),
        (
            "{{ pick('ladder', where: {rank: 'boss'}, weight: 'hoard') }}",
            "",
        ),
        (
            "{{ pick('ladder', not: ['rat', 'wolf']) }}",
            "empty-pick `['rat', 'wolf']`",
        ),
        ("{{ pick('ladder', 3) }}", "short-pick `3`"),
        ("{{ pick('ladder', 3, modifier: 1) }}", ""),
    ]);
    generators(&[(
        "fields: { foe: { pick: ladder, count: 3 } }",
        "short-pick `3`",
    )]);
}

#[test]
fn a_fallback_rules_out_the_entries_that_it_replaces() {
    templates(&[
        ("{{ pick('count') + 1 }}", "bad-arithmetic `pick('count')`"),
        ("{{ pick('count')|default(1) + 1 }}", ""),
        (
            "{{ 6 / pick('count')|default(1) }}",
            "bad-arithmetic `pick('count')|default(1)`",
        ),
        ("{{ 6 / (pick('count') ?: 1) }}", ""),
        (
            "{{ roll((pick('count') ?: pick('count', not: '')).dice) }}",
            "",
        ),
    ]);
}

#[test]
fn a_pick_varies_with_what_it_leaves_out() {
    templates(&[
        (
            "{% set o = pick('gear', not: e) %}{{ 6 / (e.price - o.price) }}",
            "",
        ),
        (
            "{% set o = pick('gear') %}{{ 6 / (e.price - o.price) }}",
            "bad-arithmetic `(e.price - o.price)`",
        ),
    ]);
}

#[test]
fn an_invented_word_has_the_tags_that_were_asked_for() {
    templates(&[
        ("{{ pick('word').tags.gender }}", "unknown-tag `gender`"),
        ("{{ pick('word', where: {gender: 'f'}).tags.gender }}", ""),
        ("{{ pick('word', where: {(n): 'f'}).tags.gender }}", ""),
        (
            "{{ pick('word').tags.gender ?? 'none' }} {{ pick('word').text }}",
            "",
        ),
        ("{{ pick('word').tags }}", "unprintable `pick('word').tags`"),
    ]);
}
