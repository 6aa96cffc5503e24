lists:
  12: [twelve]
  forêt.bête:
    - { text: loup, type: 1, id: 7, named: x, "hit points": 3, "`*<b>\"": 4, tags: { self: [Self, "1.5", "+", ""], type: t } }
  option:
    ids: true
    tags: { id: one, sign: one }
    entries:
      - { id: a-b, text: "\" \\ \u202E \r\n  spaced", locale: here, tags: { id: a l l, sign: a-b } }
      - { id: a_b, text: "🎲", tags: { id: x, sign: a b } }
  str: [{ text: a, tags: { u32: x } }]
  x: [one letter]
  船: [帆]
  ship-part: [mast]
  ship.part: { allow: [rust-name-clash], entries: [keel] }
  ship_part: { rust_name: other-part, entries: [helm] }

generators:
  self: { templates: me }
  type: { state: { state: { start: a, values: [a, A] }, gen: "1" }, templates: "{{ state.state }}" }
  12: { fields: { match: a, hitPoints: b } }
  string: { fields: { vec: { generate: self, count: 1 }, part: { pick: ship.part }, hidden: { generate: locale } } }
  result: { fields: { ok: { template: "1", type: bool } } }
  catalog:
    inputs: { new: text, to: int, self: { type: text, default: "`\n" }, part: { entry: ship.part } }
    templates: "{{ new }} {{ to }} {{ part }}"
  locale: { allow: [rust-name-clash], fields: { here: there } }
  lists: { templates: a constant is no module }
  i64: { state: { n: { start: "1", type: int } }, templates: "{{ state.n }}" }
  labyrinth: { map: { layout: square, width: 1, height: 1, cell: { generate: labyrinth, count: d2 - 2 } } }
  described:
    description: |
      # Not a heading, [not a link], <not-html>, https://example.com/bare and "*/".

      ```
      panic!("not a doctest")
      ```

          compile_error!("nor this");
      1. Not a list
      ===
    templates: described
  reordered:
    description: "a \u202E b \r c \0"
    templates: reordered
