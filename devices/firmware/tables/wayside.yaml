infallible: true

generators:
  encounter:
    templates:
      - { template: "{{ roll('2d4') }} {{ pick('foes') }} are {{ pick('doing') }}.", weight: 3 }
      - "{{ generate('stranger') }} is {{ pick('doing') }}, with {{ roll('3d6 + 2') }} coins."
  stranger: { templates: "{{ pick('name') }} the {{ pick('trade')|capitalize }}" }

  pack:
    inputs: { miles: { type: int, clamp: 1..6 } }
    of: item
    all:
      - { id: coin, amount: (@miles)d8 }
      - { generate: oddment, times: 1..2 }
  oddment:
    inputs: { miles: { type: int, clamp: 1..6 } }
    of: item
    one_of:
      - { id: candle, weight: 4, amount: 1d3 }
      - { id: rope, weight: 2 }
      - { id: map, when: miles > 3 }

lists:
  foes: [bandits, { text: wolves, weight: 3 }, pilgrims, goblins, deserters, tax collectors]
  doing: [asleep under a cart, digging by the road, counting the dead, waiting for dark]
  name: [Agnes, Mungo, Orla, Tobit, Hester, Idris]
  trade: [tinker, drover, ratcatcher, pardoner]
  item:
    ids: true
    entries:
      - { id: coin, text: copper coin }
      - { id: candle, text: tallow candle }
      - { id: rope, text: coil of rope }
      - { id: map, text: smudged map }
