lists:
  item:
    ids: true
    entries:
      - { id: gold, text: gold coin }
      - { id: arrow, text: arrow }
      - { id: potion, text: potion }
      - { id: opal, text: opal }
      - { id: ruby, text: ruby }
      - { id: crown, text: crown }
      - { id: dagger, text: dagger, weight: 5, tags: { sort: weapon } }
      - { id: sabre, text: sabre, weight: 3, tags: { sort: weapon } }
      - { id: glaive, text: glaive, tags: { sort: weapon } }

generators:
  chest:
    inputs: { depth: int, luck: { type: int, default: 0 } }
    of: item
    all:
      - { id: gold, amount: (@depth)d10 }
      - { generate: gear, times: 1..3 }
      - { id: crown, when: depth >= 6, chance: (5 + @luck)% }
  gear:
    inputs: { depth: int, luck: int }
    of: item
    one_of:
      - { id: arrow, amount: 3d6, weight: 50 }
      - { id: potion, weight: 15, when: depth > 2 }
      - { generate: treasure, weight: 10 + 2 * @luck }
      - { nothing: true, weight: 25 }
  treasure:
    inputs: { depth: int, luck: int }
    of: item
    one_of:
      - { pick: item, where: { sort: weapon }, weight: 6 }
      - { id: opal, amount: 1d4, weight: 2 + @depth }
      - { id: ruby, when: depth >= 4, weight: 1 + @luck }
