# What lives in a crypt, and what it leaves behind. Depth and luck reach every table below the chest.
types:
  grade: { values: [plain, fine, storied] }
  strike: { fields: { name: text, harm: dice } }

lists:
  item:
    ids: true
    fields: { worth: int }
    tags: { grade: grade }
    entries:
      - { id: gold, text: gold coin, worth: 1, tags: { grade: plain } }
      - { id: candle, text: tallow candle, worth: 2, tags: { grade: plain } }
      - { id: mace, text: flanged mace, worth: 60, tags: { grade: fine } }
      - { id: censer, text: silver censer, worth: 140, tags: { grade: fine } }
      - { id: mask, text: death mask, worth: 1200, tags: { grade: storied } }
  dweller:
    ids: true
    fields: { from: int, health: dice, holds: { entry: "item?" }, loot: { like: chest }, strikes: [strike] }
    entries:
      - { id: beetle, text: grave beetle, weight: 6, from: 0, health: 1d3, loot: scraps, strikes: [{ name: nip, harm: 1d2 }] }
      - { id: ghoul, text: ghoul, weight: 3, from: 2, health: 2d8, loot: scraps, strikes: [{ name: rake, harm: 1d6 + 1 }] }
      - id: abbot
        text: barrow abbot
        from: 5
        health: 3d10 + @depth
        holds: mace
        loot: chest
        strikes: [{ name: smite, harm: 2d6 }, { name: chill, harm: 1d4 }]

generators:
  chest:
    description: A sealed chest. Deeper ones hold more.
    inputs: { depth: { type: int, clamp: 1..30 }, luck: { type: int, default: 0 } }
    of: item
    merge: true
    all:
      - { id: gold, amount: (@depth)d8 }
      - { generate: scraps, times: 1d3 }
      - { id: mask, when: depth >= 5, chance: (2 + @luck)% }
  scraps:
    inputs: { luck: { type: int, default: 0 } }
    of: item
    one_of:
      - { id: candle, amount: 1d4, weight: 12 }
      - { pick: item, where: { grade: fine }, weight: 1.5 + @luck / 2 }
      - { nothing: true, weight: 6 }
  spawn:
    description: Something that has come up to this depth.
    inputs: { depth: { type: int, clamp: 1..30 } }
    result: { pick: dweller, where: d => d.from <= depth }
  encounter:
    inputs: { depth: { type: int, default: 1 } }
    fields:
      foe: { generate: spawn, with: { depth: "{{ depth }}" } }
      health: { roll: "{{ foe.health }}" }
      weapon: { value: foe.holds }
      loot: { generate: "{{ foe.loot }}" }
