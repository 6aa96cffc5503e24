# A small catalog for the manual's pages on lengths, mods and hot reload.
generators:
  label:
    max_length: 32
    templates: "Crate of {{ pick('cargo') }}"
  ship:
    fields:
      name: "The {{ pick('bird')|capitalize }}"
      hold: { generate: label }

lists:
  bird: [gull, heron, petrel]
  cargo: [rope, salt, saffron]
