# Everything is in another order than in English.
generators:
  order:
    inputs: { tool: { entry: tool } }
    state:
      forge: { start: cold, values: [hot, cold] }
      day: { start: "1", next: "{{ state.day + 1 }}", type: int }
    templates: "Jour {{ state.day }} : {{ tool|article }} ({{ state.forge }})"
  offer:
    fields:
      tool: { pick: tool, where: { kind: light } }
      mood: "{{ pick('adjectif')|agree(tool) }}"
lists:
  town: [Fresnay]
  adjectif: [fin]
  tool:
    ids: true
    entries:
      - { id: file, text: lime, gender: f, price: 1.5, tags: { origin: sud, kind: light } }
      - { id: hammer, text: marteau, gender: m, price: 3, tags: { kind: lourd } }
      - { id: anvil, text: enclume, gender: f, tags: { kind: lourd } }
