types:
  grade: { values: [plain, fine] }
lists:
  ware:
    ids: true
    tags: { grade: grade }
    entries:
      - { id: cup, text: cup, tags: { grade: plain } }
      - { id: ring, text: ring, tags: { grade: fine } }
generators:
  chest: { of: ware, all: [{ id: cup, amount: 2 }] }
