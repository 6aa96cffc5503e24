lists:
  item:
    ids: true
    entries:
      - { id: gold, text: gold coin }
      - { id: candle, text: tallow candle }
      - { id: mask, text: death mask }
  dweller:
    ids: true
    fields: { loot: { like: scraps } }
    entries:
      - { id: beetle, text: grave beetle, weight: 6, loot: scraps }
      - { id: ghoul, text: ghoul, weight: 3, loot: scraps }
      - { id: abbot, text: barrow abbot, loot: hoard }

generators:
  chunk:
    description: What lives in one part of the crypt.
    result: { pick: dweller, times: 1d3 + 1 }
  scraps:
    of: item
    one_of: [{ id: candle, amount: 1d4 }, { id: gold, amount: 1d6 }]
  hoard:
    of: item
    all: [{ id: gold, amount: 10d10 }, mask]
