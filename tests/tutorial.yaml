lists:
  given: [Agnes, Mungo, Orla, Tobit]
  goods:
    - { text: wool, price: 3, weight: 4, tags: { kind: bulk } }
    - { text: salt, price: 5, weight: 2, tags: { kind: bulk } }
    - { text: saffron, price: 40, tags: { kind: luxury } }

generators:
  drover:
    templates:
      - { template: "{{ pick('given') }}", weight: 3 }
      - "Old {{ pick('given') }}"

  caravan:
    fields:
      drovers: { generate: drover, count: 2 }
      load: { pick: goods }
      carts: { roll: 1d4 + 1 }
      worth: { template: "{{ carts * load.price }}", type: int }

  road:
    state:
      day: { start: "1", next: "{{ state.day + 1 }}", type: int }
      weather: { start: dry, values: [dry, rain] }
    templates: >
      Day {{ state.day }}: {{ roll(state.weather == 'rain' ? '1d6' : '3d6') }} miles,
      behind a cart of {{ pick('goods', where: {kind: 'bulk'}) }}.
