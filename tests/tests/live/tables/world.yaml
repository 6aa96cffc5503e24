locale: en
grammar: { en: { plurals: { rope: ropen } } }

lists:
  folk: [elf, orc]
  name.elf: [Ael]
  name.orc: [Grishna]
  elf.drink: [dew]
  orc.drink: [mead]
  spare: [unread]
  rude: [nan]
  cargo:
    ids: true
    source: A ledger
    entries:
      - { id: rope, text: rope, weight: 2, price: 2, sizes: [1.5, true], tags: { kind: gear } }
  sky:
    dice: 1d6
    entries:
      - { text: rain, roll: 1-3 }
      - { text: sun, roll: 4+ }
  made-up:
    markov: { order: 1, block: rude }
    entries: [anna, nina, ninon]

rolls:
  lucky: { roll: 1d4 + @luck, defaults: { luck: 1 } }

generators:
  world:
    inputs: { age: { type: int, default: 3 }, load: { entry: cargo, default: rope } }
    state:
      year: { start: "1", next: "{{ state.year + age }}", type: int }
      season: { start: wet, values: [wet, dry] }
    fields:
      towns: { generate: town, count: 1d2 }
      goods: { pick: cargo, count: 2, where: { kind: "{{ load.tags.kind|first }}" } }
      luck: { roll: lucky }
      roads: { generate: road }
      echo: { generate: ping }
  town:
    vars: { folk: { pick: folk } }
    filters: [upper_first]
    block: [rat]
    templates:
      - "{{ pick('name.' ~ folk) }} of {{ pick('made-up') }}, {{ pick(folk ~ '.drink') }}"
      - weight: 2
        template: >-
          {% set n, m = roll('2d6 + 1'), {a: -1.5, b: [null, true]} %}
          {% set wide %}a  b{% endset %}{{ wide|length ** 2 }}
          {% if n is not even and n > 3 or m.b[1] %}{{ pick('cargo')|plural }}
          {% else %}{{ m.a ?? 0 ?: pick('sky') }}{% endif %}
          {% for key, each in m.b %}{% apply upper %}{{ key }}{% endapply %}{{ each }}{% endfor %}
  road:
    map: { layout: graph, nodes: 3, extra_edges: 1, cell: "{{ index }}" }
  ping: { templates: [ping, "{{ generate('pong') }}"] }
  pong: { templates: ["pong!", "{{ generate('ping') }}"] }
