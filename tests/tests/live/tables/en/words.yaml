lists:
  bird: [gull, heron, tern]
  cargo:
    ids: true
    entries:
      - { id: rope, text: rope, price: 2, tags: { kind: gear } }
      - { id: saffron, text: saffron, price: 40, tags: { kind: spice } }
