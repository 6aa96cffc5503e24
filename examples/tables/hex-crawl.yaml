# A hex crawl. The application sets the heading, and each hex's terrain follows from the last.
generators:
  crawl:
    description: Moves one hex along the heading, and says what is there.
    state:
      heading: { start: east, values: [east, south-east, south-west, west, north-west, north-east] }
      q: { start: "0", next: "{{ state.q + pick('heading', where: {way: state.heading}).q }}", type: int }
      r: { start: "0", next: "{{ state.r + pick('heading', where: {way: state.heading}).r }}", type: int }
      terrain:
        start: plain
        next: "{{ pick('terrain', where: {borders: previous.terrain}) }}"
        values: [marsh, plain, forest, hills, mountains]
    templates: "{{ state.terrain|capitalize }}, with {{ pick('sight', where: {terrain: state.terrain}) }}."

lists:
  heading:
    description: Each heading's step in axial coordinates.
    entries:
      - { text: east, q: 1, r: 0, tags: { way: east } }
      - { text: south-east, q: 0, r: 1, tags: { way: south-east } }
      - { text: south-west, q: -1, r: 1, tags: { way: south-west } }
      - { text: west, q: -1, r: 0, tags: { way: west } }
      - { text: north-west, q: 0, r: -1, tags: { way: north-west } }
      - { text: north-east, q: 1, r: -1, tags: { way: north-east } }

  terrain:
    description: What each terrain can follow. A marsh never touches the mountains.
    entries:
      - { text: marsh, tags: { borders: [marsh, plain, forest] } }
      - { text: plain, weight: 2, tags: { borders: [marsh, plain, forest, hills] } }
      - { text: forest, weight: 2, tags: { borders: [marsh, plain, forest, hills] } }
      - { text: hills, weight: 2, tags: { borders: [plain, forest, hills, mountains] } }
      - { text: mountains, weight: 2, tags: { borders: [hills, mountains] } }

  sight:
    - { text: a causeway that stops halfway, tags: { terrain: marsh } }
    - { text: a lantern moving against the wind, tags: { terrain: [marsh, plain] } }
    - { text: a scarecrow in an officer's coat, tags: { terrain: plain } }
    - { text: wheel ruts a yard wide, tags: { terrain: [plain, hills] } }
    - { text: a rope ladder being pulled up, tags: { terrain: [forest, mountains] } }
    - { text: every third tree marked for felling, tags: { terrain: forest } }
    - { text: smoke rising from a barrow, tags: { terrain: hills } }
    - { text: a toll box nailed to a glacier, tags: { terrain: mountains } }
