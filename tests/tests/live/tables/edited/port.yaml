generators:
  crate:
    max_length: 40
    templates: "Crate of {{ pick('cargo') }}"
  ship:
    fields:
      name: "The {{ pick('bird')|capitalize }}"
      hold: { pick: cargo }
      masts: { roll: 1d3 }
      label: { generate: crate }
  hail:
    inputs: { who: text, load: { entry: cargo } }
    templates: "{{ who }} carries {{ load }} at {{ load.price }}"
  tide:
    state:
      height: { start: low, values: [low, high] }
    templates: "The tide is {{ state.height }}"

rolls:
  haul: { roll: 1d6 + @crew }
