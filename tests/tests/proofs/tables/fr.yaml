infallible: true
lists:
  foe: { ids: true, entries: [{ id: rat, text: rat }, { id: wolf, text: loup }] }
generators:
  ambush: { inputs: { foe: { entry: foe } }, templates: "Un {{ foe }}!" }
