# Every item has moved, so that none has the index that it had.
lists:
  port: [Brest, Hull]
  cargo:
    ids: true
    entries:
      - { id: saffron, text: red saffron, weight: 3, note: dear, price: 55, tags: { kind: spice } }
      - { id: rope, text: hawsers, price: 3, tags: { kind: gear } }
  bird: [petrel, skua, { text: auk, weight: 4 }, gannet]
