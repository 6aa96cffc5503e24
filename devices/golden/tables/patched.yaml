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
generators:
  patched.blade:
    inputs: { edge: { entry: edge, default: sharp }, mood: { type: mood, default: dour } }
    templates: "{{ edge }} and {{ mood }}: {{ pick('edge') }}, {{ deal('edge') }}"
