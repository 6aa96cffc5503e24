types:
  tier: { values: [mud, iron, gold, star] }
  blow: { fields: { name: text, harm: dice, with: { entry: "gear?" }, tiers: [tier?] } }
  find:
    kinds: { gear: { entry: gear }, herb: { entry: herb }, relic: { generate: relic }, note: { generate: note } }
  state: { fields: { wear: int, curse: { entry: curse }, tier: tier, mark: text, lit: bool } }

lists:
  gear:
    ids: true
    fields: { price: int, pair: { entry: "gear?" } }
    tags: { tier: tier, slot: many }
    entries:
      - { id: cap, text: cap, price: 2, tags: { tier: mud, slot: head } }
      - { id: helm, text: helm, price: 30, pair: cap, tags: { tier: iron, slot: head } }
      - { id: mail, text: mail, price: 80, weight: 2, tags: { tier: iron, slot: body } }
      - { id: robe, text: hooded robe, price: 500, pair: robe, tags: { tier: star, slot: [head, body] } }
  herb: { source: A herbal, entries: [sage, { text: rue, weight: 3 }] }
  curse: { ids: true, entries: [{ id: rust, text: rust }, { id: moth, text: moth }] }
  beast:
    ids: true
    fields: { level: int, health: dice, drops: { like: lair }, spare: [{ like: "lair?" }], blows: [blow] }
    entries:
      - { id: vole, text: vole, level: 1, weight: 4, health: 1..3, drops: pocket, blows: [] }
      - { id: wolf, text: wolf, level: 3, health: 2d6, drops: lair, spare: [pocket, lair], blows: { name: bite, harm: d6 } }
      - id: troll
        text: troll
        level: 8
        health: 5d8 + @depth
        drops: lair
        blows: [{ name: club, harm: 2d8, with: helm, tiers: [iron, star] }]

generators:
  pocket:
    inputs: { luck: { type: int, default: 0 } }
    of: gear
    one_of:
      - { id: cap, weight: 0.5 }
      - { id: helm, weight: 0.25 + @luck / 4 }
      - { id: robe, weight: 1/3, when: luck > 2 }
      - { nothing: true, weight: 0.25 }
  middle: { of: gear, all: [{ generate: pocket }] }
  lair:
    inputs: { depth: int, luck: { type: int, default: 0 } }
    of: gear
    first:
      - { id: robe, when: depth > 9, chance: 1/2 }
      - { generate: middle, chance: (50 + 10 * @luck)% }
      - { id: mail, amount: 1..@depth }
  rolled:
    of: gear
    dice: 2d6
    one_of:
      - { roll: 2-6, id: cap }
      - { roll: 7, all: [helm, { id: mail, chance: 0.5 }] }
      - { roll: 8+, dice: d4, one_of: [{ roll: 1, id: robe }, { roll: 2-4, nothing: true }] }
  shop:
    inputs: { purse: int }
    of: gear
    one_of:
      - { pick: gear, where: g => g.price <= purse and g.price > 10, weight: 3 }
      - cap
  pile: { of: gear, merge: true, times: 4, one_of: [cap, { id: helm, amount: d3 - 1 }] }

  relic: { fields: { base: { pick: gear }, power: { roll: 1..5 } } }
  note: { templates: "a note of {{ roll('d6') }} lines" }
  cursed:
    of: gear
    props: state
    all: [{ id: cap, set: { wear: 9, tier: gold } }, { pick: gear, count: 2 }]
  hoard:
    of: find
    props: state
    merge: true
    all:
      - { generate: cursed, set: { wear: 1..4, curse: { pick: curse } } }
      - { pick: herb, times: 3, amount: 2 }
      - { pick: gear, id: mail, set: { curse: moth, mark: "no. {{ roll('d9') }}", lit: true } }
      - { generate: relic }
      - { generate: note, chance: 1/2 }
      - { generate: middle }

  omen:
    inputs: { depth: { type: int, default: 1, clamp: 1..9 } }
    templates:
      - { template: calm, when: depth < 5 }
      - { template: "{{ roll('d4') }} crows", when: depth >= 5, weight: "@depth - 4" }
      - { template: fog, weight: 0.5 }
  trail:
    dice: d6
    templates:
      - { roll: 1-3, template: mud }
      - { roll: 4-5, template: "{{ pick('herb', times: 2)|join(' and ') }}" }
      - { roll: 6, template: ruins }

  spawn:
    inputs: { depth: int }
    result: { pick: beast, where: b => b.level <= depth, weight_by: b => b.weight + b.level * depth / 10 }
  fight:
    inputs: { depth: { type: int, default: 8 }, luck: { type: int, default: 0 } }
    fields:
      foe: { generate: spawn, with: { depth: "{{ depth }}" } }
      health: { roll: "{{ foe.health }}" }
      tough: { value: foe.level + depth > 10 }
      loot: { generate: "{{ foe.drops }}" }
  outfit:
    inputs: { least: { type: tier, default: mud }, worn: [{ entry: "gear?" }], title: text? }
    fields:
      pieces: { pick: gear, count: 3, distinct: slot, not: "{{ worn }}" }
      best: { pick: gear, where: g => g.tier >= least }
      tier: { value: best.tier }
      pair: { value: best.pair }
      herbs: { pick: herb, times: 3 }
      charm: { pick: curse, chance: 1/4 }
      title: { value: title }
      total: { value: "pieces|map(p => p.price)|sum" }
  badge:
    inputs: { least: { type: tier, default: mud }, bonus: int? }
    fields:
      best: { pick: gear, where: g => g.tier >= least }
      tier: { value: best.tier }
      pair: { value: best.pair }
      charm: { pick: curse, when: bonus is not null, chance: 1/4 }
      herbs: { pick: herb, times: d3 }
      bag: { generate: pile }
  chain: { fields: { link: { pick: curse }, next: { generate: chain, chance: 1/2 } } }
  pity:
    state:
      misses: { start: "0", type: int, clamp: 0..3, after: "{{ result.won ? 0 : state.misses + 1 }}" }
      rank: { start: mud, type: tier }
    vars: { luck: { roll: 1, chance: (1 + @state.misses) / 4 } }
    fields: { won: { value: luck is not null }, waited: { value: state.misses } }
