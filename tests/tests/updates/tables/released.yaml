types:
  grade: { values: [plain, good] }
lists:
  edge:
    ids: true
    entries:
      - { id: sharp, text: sharp, weight: 2 }
      - { id: vorpal, text: vorpal }
      - { id: dull, text: dull }
      - { id: bent, text: bent }
  omen: [crow, comet]
generators:
  chest: { of: edge, all: [{ id: sharp, amount: 2 }, { pick: edge }] }
  smith:
    state:
      grade: { type: grade, start: good }
    templates: "{{ state.grade }} {{ deal('edge') }}"
