# What both languages share.
infallible: true

types:
  weather: { values: [fair, rain, storm] }

rolls:
  strike:
    roll: d20 + @skill
    read: total against @armour; natural 20 is a critical

generators:
  realm:
    map: { layout: hex, width: 9, height: 5, cell: { pick: terrain } }

  encounter:
    description: What waits in a hex, if anything does.
    inputs: { ground: { entry: terrain }, sky: weather, league: { type: int, clamp: 0..8 } }
    vars: { gloom: { value: "sky == 'storm' ? 1 : 0" } }
    result: { generate: spawn, with: { league: "{{ league }}" }, chance: (@ground.danger + @gloom) / 6 }
    expect:
      - { chance: result is not null, given: { ground: [plain, forest, marsh], sky: [fair, storm], league: 0..8 }, at_least: 1/6, at_most: 5/6 }
  spawn:
    description: Worse foes live further east.
    inputs: { league: { type: int, clamp: 0..8 } }
    fields:
      foe: { pick: foe, where: f => f.from <= league }
      health: { roll: "{{ foe.health }}" }
    expect:
      - { always: result.health <= 12, given: { league: 0..2 } }
      - { mean: result.health, given: { league: 0..8 }, at_least: 4, at_most: 8 }

  den:
    of: loot
    one_of:
      - { id: coin, weight: 2 }
      - { id: salve }
      - { nothing: true }
  purse:
    inputs: { league: { type: int, clamp: 0..8 } }
    of: loot
    merge: true
    all:
      - { id: coin, amount: 1..(1 + @league) }
      - { generate: den }
  hoard:
    inputs: { league: { type: int, clamp: 0..8 } }
    of: loot
    merge: true
    all:
      - { generate: purse, times: 2 }
      - { id: ring, chance: (10 * @league)% }
    expect:
      - { mean: "result|map(s => s.amount * s.item.gold)|sum", given: { league: 3..8 }, at_least: 10, at_most: 30 }

  prize:
    description: Each victory without one makes the next likelier, and the third is sure.
    state:
      misses: { start: "0", type: int, clamp: 0..2, after: "{{ result is null ? state.misses + 1 : 0 }}" }
    result: { generate: magic_weapon, chance: (1 + @state.misses) / 3 }
    expect:
      - { always: "results has some r => r is not null", steps: 3 }
  magic_weapon:
    fields:
      base: { pick: weapon }
      affixes: { pick: affix, count: 1..3, distinct: part }
      bonus: { value: "affixes|map(a => a.skill)|sum" }
    expect:
      - { always: result.bonus >= 1 and result.bonus <= 6 }
