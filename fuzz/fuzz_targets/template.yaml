# Small, since it is compiled again for each input. The inputs hide their values from the compiler.
lists:
  a:
    - { text: axe, n: 2, dice: d4, chance: 50%, tags: { kind: [x, y], gender: f } }
    - { text: Œil, n: 0.5, weight: 3, chance: 1/3, tags: { kind: y, gender: m } }
  b: { dice: d4, entries: [{ roll: 1, text: "" }, { roll: 2+, text: "7" }] }
  m: { markov: true, entries: [{ text: anna, tags: { kind: x } }, nana] }
generators:
  r: { fields: { e: { pick: a }, n: { roll: d2 } } }
  g: { map: { layout: hex, width: 2, height: 1, cell: "{{ q }}" } }
  fuzzed:
    inputs:
      t: { type: text, default: a }
      n: { type: int, default: 9223372036854775807 }
      f: { type: float, default: -2.5 }
    state: { s: { start: "1", next: "2" } }
    templates: TEMPLATE
