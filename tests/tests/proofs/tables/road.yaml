infallible: true
types:
  wear: { fields: { dents: int } }
lists:
  beast: [boar, heron, { text: wyvern, weight: 3 }]
  card: [ace, king, queen]
  item: { ids: true, entries: [{ id: coin, text: coin }, { id: rope, text: rope }] }
generators:
  sign: { templates: "The Drowned {{ pick('beast')|capitalize }}" }
  inn: { fields: { sign: { generate: sign }, rooms: { roll: 2d4 }, beast: { pick: beast } } }
  road:
    inputs: { pace: { type: int, default: 1, clamp: 1..3 } }
    state: { mile: { start: "0", next: "{{ state.mile + pace }}", type: int, clamp: 0..9000 } }
    filters: [elide, title]
    templates: "a {{ pick('card') }} at mile {{ state.mile }}"
  hail: { inputs: { who: text }, templates: "Hail, {{ who }} ." }
  home: { state: { place: the fens }, templates: "{{ state.place }}" }
  hand: { templates: "{{ deal('card') }}" }
  chest:
    inputs: { depth: { type: int, clamp: 1..9 } }
    of: item
    all: [{ id: coin, amount: (@depth)d8 }, { id: rope, times: 0..2 }]
  worn: { of: item, props: wear, all: [{ pick: item, times: 3, set: { dents: d6 } }] }
  pile: { of: item, merge: true, all: [{ pick: item, times: 3 }] }
