lists:
  english-only: [stout]
  tool:
    ids: true
    entries:
      - { id: hammer, text: hammer, price: 3, tags: { kind: heavy } }
      - { id: anvil, text: anvil, price: 40, tags: { kind: heavy } }
      - { id: file, text: file, price: 1, tags: { kind: light } }
  town: [Ashford]
generators:
  offer:
    fields:
      mood: "{{ pick('english-only') }}"
      tool: { pick: tool, where: { kind: light } }
  order:
    inputs: { tool: { entry: tool } }
    state:
      day: { start: "1", next: "{{ state.day + 1 }}", type: int }
      forge: { start: cold, values: [cold, hot] }
    templates: "Day {{ state.day }}: {{ tool|article('indefinite') }} ({{ state.forge }})"
