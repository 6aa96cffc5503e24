lists:
  cargo:
    description: What a ship carries.
    source: The harbour master's ledger
    entries:
      - rope
      - { text: saffron, weight: 2, price: 40, tags: { kind: spice, port: [south, east] } }
      - { text: pepper, weight: 3, price: 12, tags: { kind: spice, port: east } }
      - { text: tin, price: -3, tags: { kind: metal, port: north } }
      - { text: wool, weight: 4, tags: { kind: cloth, port: [north, south] } }
      - { text: rope, price: 9000000000 }
  armour:
    ids: true
    fields: { price: int, bulk: float, note: text?, slots: [text] }
    tags: { kind: one, port: many, curse: one? }
    entries:
      - { id: mail, text: ring mail, price: 30, bulk: 2, slots: [body, arms], tags: { kind: metal, port: east } }
      - { id: cap, text: leather cap, price: 2, bulk: 0.5, note: 10, slots: head, tags: { kind: hide } }
  oddment:
    - { text: a, size: 1, worth: 1.10, lit: true, marks: [1, 2], mood: true }
    - { text: b, size: 2.5, worth: ask, lit: false, marks: 3, mood: 7, tags: { sign: a-b } }
    - { text: c, size: -1, worth: 40, lit: false, mood: false, tags: { sign: a b } }
  weather:
    dice: 2d6
    entries:
      - { roll: 2-4, text: gale, tags: { wet: "yes" } }
      - { roll: 5-9, text: breeze, tags: { wet: "no" } }
      - { roll: 10+, text: fog, tags: { wet: "yes" } }
  given-name:
    markov: { order: 1, min_length: 4 }
    entries:
      - { text: Maren, tags: { gender: f } }
      - { text: Irene, tags: { gender: f } }
      - { text: Selina, tags: { gender: f } }
      - { text: Torvald, tags: { gender: m } }
      - { text: Anselm, tags: { gender: m } }
  adjective: [Grey, Merry, Patient, Salt, Wandering]
  beast: [Gull, Heron, Otter, Seal]

generators:
  ship.name:
    description: What is painted on the stern.
    templates: "The {{ pick('adjective') }} {{ pick('beast') }}"
  sailor:
    templates: "{{ pick('given-name') }}"
  ship:
    fields:
      name: { generate: ship.name }
      hold: "Crates of {{ pick('cargo') }}"
      crew: { generate: sailor, count: 3 }
  voyage:
    fields:
      ship: { generate: ship }
      cargo: { pick: cargo }
      kit: { pick: armour, count: 2 }
      pilot: { pick: given-name, where: { gender: f } }
      days: { roll: 2d6 }
      knots: { template: "{{ days / 4 }}", type: float }
      late: { template: "{{ days > 7 }}", type: bool }
      chart: { generate: bay }
  bay:
    map: { layout: hex, width: 3, height: 2, cell: { template: "{{ col + 10 * row }}", type: int } }
  route:
    map: { layout: graph, nodes: 4, cell: { generate: ship } }
  convoy:
    fields:
      flag: { generate: ship.name }
      escorts: { generate: convoy, count: d3 - 2 }
  siege:
    state:
      weather: dry
      week: { start: "1", next: "{{ state.week + 1 }}", type: int }
      morale: { start: high, values: [high, shaken, broken] }
      water: { start: "1.5", next: "{{ state.water / 2 }}", type: float }
      breached: { start: "false", type: bool }
    templates: "Week {{ state.week }}, {{ state.weather }}: morale is {{ state.morale }}."
  bounty:
    inputs:
      outlaw: text
      level: { type: int, default: 1 }
    templates: "Wanted: {{ outlaw }}, {{ level * 50 }} crowns."
  toast:
    inputs:
      rounds: { type: float, default: 1.5 }
      loud: { type: bool, default: false }
      wearing: { type: { entry: armour }, default: cap }
    state:
      drunk: { start: "0", next: "{{ state.drunk + 1 }}", type: int }
    templates: "{{ rounds }} in {{ wearing }} ({{ wearing.price }}){{ loud ? '!' : '.' }} {{ state.drunk }}"
  praise:
    locale: fr
    inputs:
      hero: name
      load: { entry: cargo }
    templates: "{{ ('le navire de ' ~ hero)|elide }}, {{ 'fier'|agree(hero) }}, {{ load.price ?? 0 }}"
  wreck:
    inputs:
      shares: { type: int, default: 0 }
    state:
      dives: { start: "1", next: "{{ state.dives + 1 }}", type: int }
    templates: "Each takes {{ 12 // shares }}."
  log:
    vars:
      trip: { generate: voyage }
    templates: "{{ trip.ship.name }}, {{ trip.days }} days at {{ trip.knots }} knots; {{ trip.ship.crew|enumerate }} aboard."
  # What the typed picks are compared with.
  a.cargo: { templates: "{{ pick('cargo') }}" }
  a.spice: { templates: "{{ pick('cargo', where: {kind: 'spice'}) }}" }
  a.southern: { templates: "{{ pick('cargo', where: {kind: ['spice', 'cloth'], port: 'south'}) }}" }
  a.few: { templates: "{{ pick('cargo', 3, not: 'wool') }}" }
  a.weather: { templates: "{{ pick('weather') }}" }
  a.worse: { templates: "{{ pick('weather', modifier: -3) }}" }
  a.wet: { templates: "{{ pick('weather', where: {wet: 'yes'}) }}" }
  a.woman: { templates: "{{ pick('given-name', where: {gender: 'f'}) }}" }

rolls:
  attack:
    roll: d20 + @might + @gear.bonus
    read: total against @defence
    defaults: { gear.bonus: 0 }
    bands: { miss: "..-1", hit: "0.." }
    flags: { heavy: "@margin >= 5" }
