# Nested tables, declared fields and arrow functions.
types:
  tier: { values: [mud, iron] }
  find: { kinds: { gear: { entry: gear }, note: { generate: loot.note } } }
  condition: { fields: { wear: int } }

lists:
  gear:
    ids: true
    fields: { price: int, harm: dice }
    tags: { tier: tier }
    entries:
      - { id: club, text: club, weight: 3, price: 1, harm: 1..4, tags: { tier: mud } }
      - { id: sling, text: sling, price: 2, harm: d4 + @luck, tags: { tier: mud } }
      - { id: pike, text: pike, price: 9, harm: 2d6, tags: { tier: iron } }

generators:
  loot.note:
    inputs: { landed: { type: bool, default: false } }
    dice: d4
    templates:
      - { roll: 1-2, template: a map }
      - { roll: 3, template: a deed, when: landed }
      - { roll: 4, template: "{{ pick('gear', times: 2)|join(' and ') }} wanted" }
  loot.pocket:
    inputs: { luck: { type: int, default: 1, clamp: 0..5 } }
    of: gear
    one_of:
      - { id: club, amount: 1..3, weight: 0.5 }
      - { pick: gear, where: g => g.price > luck, weight: (1 + @luck) / 3 }
      - { weight: 1/7, one_of: [sling, { nothing: true, weight: 2 }] }
  loot.hoard:
    inputs: { luck: { type: int, default: 2 } }
    of: find
    props: condition
    merge: true
    all:
      - { generate: loot.pocket, times: 2..5, set: { wear: d2 } }
      - { first: [{ generate: loot.note, chance: (30 * @luck)% }, { pick: gear, id: pike }] }
  loot.rack:
    inputs: { luck: { type: int, default: 1 }, sold: [int?] }
    state:
      best: { start: "0", type: int, after: "{{ max(state.best, result.harm) }}" }
    fields:
      arms: { pick: gear, count: 3, distinct: tier, weight_by: g => g.price / 3 }
      first: { value: arms|first }
      harm: { roll: "{{ first.harm }}" }
      told: >
        {{ arms|filter(g => g.tier > 'mud')|map(g => g.price)|sum }} {{ min(harm, 3) }} {{ sold ?? 0 }}
        {{ arms has some g => g.price > 1 }} {{ arms has every g => g.price > 1 }} {{ generate('loot.pocket') }}
