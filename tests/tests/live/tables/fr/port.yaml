generators:
  crate:
    templates: "{{ ('Caisse de ' ~ pick('cargo')) }}"
  ship:
    fields:
      name: "La {{ pick('bird')|capitalize }}"
      hold: { pick: cargo }
      masts: { roll: 1d3 }
      label: { generate: crate }
  hail:
    inputs: { who: text, load: { entry: cargo } }
    templates: "{{ who }} porte {{ load|article('partitive') }}"
  tide:
    state:
      height: { start: low, values: [low, high] }
    templates: "La marée est {{ state.height == 'low' ? 'basse' : 'haute' }}"

rolls:
  haul: { roll: 1d6 + @crew }

lists:
  bird: [mouette, sterne]
  cargo:
    ids: true
    entries:
      - { id: rope, text: cordage, gender: m, price: 2, tags: { kind: gear } }
      - { id: saffron, text: safran, gender: m, price: 40, tags: { kind: spice } }
