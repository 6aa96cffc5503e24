infallible: true
lists:
  foe: { ids: true, entries: [{ id: wolf, text: wolf }, { id: rat, text: rat }] }
generators:
  ambush: { inputs: { foe: { entry: foe } }, templates: "A {{ foe }}!" }
