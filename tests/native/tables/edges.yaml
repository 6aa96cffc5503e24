# What random catalogs seldom have: blank pieces, lone candidates, wide numbers and shared parts.
lists:
  blankish: [a, " b ", "c  d", "0", "ΟΔΟΣ", "ß", "éte"]
  opener: ["¿", "\"", "«¡", "(", "¿y", "ǆ"]
  twins: [{ text: one, weight: 3 }, { text: two }, { text: one, weight: 2 }]
  heavy: [{ text: rare, weight: 1 }, { text: common, weight: 9000000000 }, { text: some, weight: 70000 }]
  lone: [{ text: only, weight: 5 }]
  beast:
    - { text: wolf, number: 2d6, price: 1.5, tags: { land: [wood, hill] } }
    - { text: elk, number: 4d6kh3 - 2, price: 20.25, tags: { land: wood } }
    - { text: owl, number: "1", price: 0.5, tags: { land: [wood, moor] } }
    - { text: adder, number: d4 * 10 + d6, price: 3.0, tags: { land: [moor, hill] } }
  mood:
    dice: 2d6
    entries: [{ roll: 2-5, text: sour }, { roll: 6-8, text: wary }, { roll: 9-12, text: warm }]

generators:
  maybe: { templates: ["", " ", "{{ pick('blankish') }}", "{{ roll('d1000') }} {{ pick('blankish') }}"] }
  spaces: { templates: "{{ generate('maybe') }} {{ generate('maybe') }}{{ generate('maybe') }} , {{ generate('maybe') }}" }
  cased:
    templates: "{{ generate('maybe') }} {{ pick('blankish') }}{{ pick('blankish') }} {{ pick('blankish') }}"
    filters: [lower, upper_first]
  opened:
    templates: "{{ pick('opener') }}{{ pick('opener') }}{{ pick('blankish') }} {{ roll('d1000') }}"
    filters: [upper_first]
  opened_values: { templates: "{{ (pick('opener') ~ pick('blankish') ~ roll('d100000'))|upper_first }} {{ (pick('blankish') ~ \"'\" ~ pick('blankish') ~ roll('d100000'))|lower }}" }
  decomposed: { locale: fr, templates: "a\u0300 le {{ pick('blankish') }} le he\u0301ros {{ roll('d100000') }}", filters: [elide] }
  few_nodes: { map: { layout: graph, nodes: d6 - 3, extra_edges: 1, cell: "{{ index }}/{{ count }} {{ roll('d6x10 – 1') }}" } }
  titled: { templates: "{{ (pick('blankish') ~ pick('blankish') ~ ' ' ~ pick('blankish'))|title }} {{ generate('spaces')|capitalize }}" }
  truths: { templates: "{{ generate('maybe') ? 'y' : 'n' }} {{ generate('maybe')|default('none') }} {{ generate('maybe') is empty }} {{ generate('maybe') in ['a', 'b'] }}" }
  twin_picks: { templates: "{{ pick('twins', count: 3)|join('+') }} {{ pick('twins', not: pick('twins')) }}" }
  heavy_picks: { templates: "{{ pick('heavy') }} {{ pick('heavy', count: 3)|enumerate }} {{ pick('lone') }} {{ pick('lone', count: 2) }}" }
  wide:
    templates: >-
      {% set n = between(-5000, 5000) %}{% set d = between(1, 900) %}
      {{ n // d }} {{ n // -d }} {{ n % d }} {{ n|abs }} {{ n is odd }} {{ n is divisible by(3) }} {{ -n * d }}
      {{ 'coin'|plural(n // 2000) }} {{ n >= d ? n - d : 'less' }} {{ between(d, 1000) }}
  several: { templates: "{{ generate('maybe', count: roll('d4') - 1)|enumerate }}; {{ generate('maybe', count: 3)|join(' / ', ' or ') }}" }
  pack:
    inputs: { land: { type: text, default: wood }, luck: { type: int, default: 0 } }
    vars: { beast: { pick: beast, where: { land: "{{ land }}" } } }
    fields:
      size: { template: "{{ roll(beast.number) }}", type: int }
      price: { template: "{{ beast.price }}", type: float }
      mood: "{{ pick('mood', modifier: luck) }}"
      others: { pick: beast, count: d3 }
      cries: { generate: maybe, count: 2 }
  packs: { fields: { first: { generate: pack }, name: { generate: cased }, again: "{{ name }}" } }
  cave: { fields: { mood: { pick: mood }, depth: { roll: d3 } } }
  caves: { fields: { all: { generate: cave, count: 2d4 } } }
  swap:
    state:
      left: { start: "{{ generate('maybe') }}", next: "{{ previous.right }}" }
      right: { start: b, next: "{{ previous.left }}" }
      seen: { start: "{{ pick('beast') }}", next: "{{ pick('beast', not: previous.seen) }}" }
      turn: { start: "1", next: "{{ previous.turn + 1 }}" }
    fields:
      before: "{{ previous.left ?? 'nothing' }}"
      both: "{{ state.left }} {{ state.right }} {{ state.seen }} {{ state.turn - previous.turn|default(0) }}"
