# The names are those of `template.yaml`, so that the two targets can start from one corpus.
types: { kind: { values: [x, y] } }
lists:
  a:
    - { text: axe, n: 2, dice: d4, tags: { kind: [x, y], gender: f } }
    - { text: Œil, n: 0, weight: 3, dice: 2d6 - 2, tags: { kind: y, gender: m } }
  b: { dice: d4, entries: [{ roll: 1, text: "" }, { roll: 2+, text: "7" }] }
generators:
  r: { fields: { e: { pick: a }, n: { roll: d2 } } }
  fuzzed:
    infallible: true
    inputs: { t: text?, n: int, c: { type: int, clamp: -1..3 }, k: kind, e: { entry: a }, l: [text] }
    state: { s: "1", i: { start: "0", type: int, clamp: 0..9000 } }
    templates: TEMPLATE
