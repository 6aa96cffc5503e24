# Weights that native code adds up at the draw, and results that may be left out.
lists:
  gem:
    ids: true
    fields: { level: int, lode: { like: whole } }
    entries:
      - { id: jet, text: jet, level: 0, lode: whole }
      - { id: opal, text: opal, weight: 3, level: 2, lode: fractions }
      - { id: ruby, text: ruby, level: 7, lode: sparse }

  stone:
    - { text: garnet, worth: 3, tags: { hue: red } }
    - { text: garnet, worth: 1, tags: { hue: green } }
    - { text: agate, weight: 4, worth: 1, tags: { hue: [red, blue] } }
    - { text: beryl, worth: 5, tags: { hue: blue } }
    - { text: quartz, worth: 2 }
    - { text: flint, worth: 9 }

generators:
  whole:
    inputs: { depth: int, luck: int }
    of: gem
    one_of: [{ id: jet, weight: 5 }, { id: opal, weight: 1 + @depth }, { id: ruby, weight: "@luck" }]
  fractions:
    inputs: { depth: int, luck: int }
    of: gem
    one_of:
      - { id: jet, weight: 1 / (1 + @depth) }
      - { id: opal, weight: 1.5 - @luck / 4 }
      - { id: ruby, weight: 0.1, when: depth != 2 }
  sparse:
    description: One row is left, or none, or several.
    inputs: { depth: int, luck: int }
    of: gem
    times: 2
    one_of:
      - { id: jet, weight: 0 }
      - { id: opal, weight: "@depth - 1" }
      - { pick: gem, where: g => g.level > depth, weight: 3 * @luck }
  text:
    inputs: { depth: { type: int, clamp: -9..99 }, luck: int }
    templates:
      - { template: "{{ depth }} down", weight: "@depth" }
      - { template: "{{ 12 // luck }} up", when: luck > 0, weight: "@luck / 2" }
      - level
  vein:
    inputs: { depth: int }
    fields:
      gem: { pick: gem, where: g => g.level <= depth and depth < g.level + 9, weight_by: g => 1 + g.level * depth }
      size: { roll: 1..400, chance: 1/2 }
      name: { template: "{{ gem }} {{ size ?? 0 }}", chance: 2/3 }
      told: "{{ name }}/{{ name is null }}/{{ size is defined }}/{{ name|default('none') }}"
  mine:
    inputs: { depth: int, luck: int }
    fields:
      vein: { generate: vein, with: { depth: "{{ depth }}" }, chance: 1/2 }
      gem: { pick: gem }
      lode: { generate: "{{ gem.lode }}" }
      spare: { generate: whole, with: { depth: "3", luck: "{{ luck }}" }, chance: 1/3 }

  setting:
    inputs: { depth: int }
    fields:
      stones: { pick: stone, count: 1..4, distinct: hue, where: s => s.worth > depth - 3, not: flint }
      worth: { value: "stones|map((s, place) => s.worth * (place + 1))|sum" }
