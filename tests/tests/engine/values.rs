//! Values under serde.

use generator_core::{Grid, Value};
use generator_tests::catalog;

const ALL: &str = "
lists:
  gem: [{ text: jet, price: 1.5, cut: true, tags: { hue: black } }]
  name: { markov: { allow_entries: true }, entries: [Alda] }
generators:
  moor: { map: { layout: hex, width: 2, height: 2, cell: { pick: gem } } }
  cave: { map: { layout: graph, nodes: 3, cell: { roll: d6 - 9 } } }
  all: { fields: { moor: { generate: moor }, caves: { generate: cave, count: 2 }, name: { pick: name }, text: é } }
";

#[test]
fn a_value_comes_back_from_json_and_postcard() {
    let value = crate::draw(&catalog(ALL), "all").unwrap();
    assert_eq!(
        serde_json::from_str::<Value>(&serde_json::to_string(&value).unwrap()).unwrap(),
        value
    );
    assert_eq!(
        postcard::from_bytes::<Value>(&postcard::to_allocvec(&value).unwrap()).unwrap(),
        value
    );
}

#[test]
fn damaged_bytes_are_refused_or_read_but_never_panic() {
    let bytes = postcard::to_allocvec(&crate::draw(&catalog(ALL), "all").unwrap()).unwrap();
    for at in 0..bytes.len() {
        assert!(postcard::from_bytes::<Value>(&bytes[..at]).is_err());
        for byte in [0, 1, 9, 0x7F, 0xFF] {
            let mut damaged = bytes.clone();
            damaged[at] = byte;
            let _ = postcard::from_bytes::<Value>(&damaged).map(|value| value.to_string());
        }
    }
    let sequences_in_sequences = [&[0xA0, 0x8D, 0x06][..], &[5, 1].repeat(100_000)].concat();
    assert!(postcard::from_bytes::<Value>(&sequences_in_sequences).is_err());
}

#[test]
fn a_grid_of_the_wrong_size_is_refused() {
    let json =
        r#"{"layout": "square", "width": 2, "height": 2, "cells": [{"x": 0, "y": 0, "value": 1}]}"#;
    let error = serde_json::from_str::<Grid<i64>>(json).unwrap_err();
    assert!(
        error
            .to_string()
            .contains("one cell for each column and row")
    );
}
