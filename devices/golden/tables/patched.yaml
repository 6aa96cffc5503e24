types:
  mood: { values: [calm, grim], renamed: { dour: grim } }
lists:
  edge:
    ids: open
    renamed: { sharp: keen }
    retired: [vorpal]
    entries:
      - { id: vorpal, text: vorpal, weight: 9 }
      - { id: keen, text: keen, weight: 2 }
      - { id: dull, text: dull }
  biome:
    ids: true
    stable: true
    renamed: { swamp: fen }
    entries:
      - { id: moor, text: moor, weight: 5, wet: 1, tags: { height: high } }
      - { id: fen, text: fen, weight: 2, wet: 9, tags: { height: low } }
      - { id: wood, text: wood, weight: 7, wet: 3, tags: { height: low } }
      - { id: crag, text: crag, wet: 0, tags: { height: high } }
generators:
  patched.land:
    templates: >-
      {{ pick('biome', 4) }}; {{ pick('biome', where: {height: 'low'}) }};
      {{ pick('biome', weight: e => e.wet * 1.5) }}; {{ pick('biome', times: 4) }}
  patched.blade:
    inputs: { edge: { entry: edge, default: sharp }, mood: { type: mood, default: dour } }
    templates: "{{ edge }} and {{ mood }}: {{ pick('edge') }}, {{ deal('edge') }}"
