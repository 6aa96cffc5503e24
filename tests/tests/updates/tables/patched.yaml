types:
  grade: { values: [crude, plain, fine], renamed: { good: fine } }
lists:
  edge:
    ids: open
    renamed: { keen: honed, sharp: keen }
    retired: [vorpal]
    entries:
      - { id: other, text: other }
      - { id: dull, text: dull }
      - { id: vorpal, text: vorpal }
      - { id: honed, text: honed, weight: 2 }
  omen: { entries: [comet, eclipse, crow], retired: [crow] }
generators:
  chest: { of: edge, all: [{ id: sharp, amount: 2 }, { pick: edge }] }
  smith:
    state:
      grade: { type: grade, start: plain }
    templates: "{{ state.grade }} {{ deal('edge') }}"
