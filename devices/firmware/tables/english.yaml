generators:
  encounter:
    templates:
      - { template: "{{ roll('2d4') }} {{ pick('foes') }} are {{ pick('doing') }}.", weight: 3 }
      - "{{ generate('stranger') }} is {{ pick('doing') }}, with {{ roll('3d6 + 2') }} coins."
  stranger: { templates: "{{ pick('name') }} the {{ pick('trade') }}" }

lists:
  foes: [bandits, { text: wolves, weight: 3 }, pilgrims, goblins, deserters, tax collectors]
  doing: [asleep under a cart, digging by the road, counting the dead, waiting for dark]
  name: [Agnes, Mungo, Orla, Tobit, Hester, Idris]
  trade: [tinker, drover, ratcatcher, pardoner]
