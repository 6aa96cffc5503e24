lists:
  arm:
    - { text: pike, weight: 2, price: 4, plural: pikes }
    - { text: pick, price: 1 }
    - { text: axe, weight: 3, price: 6 }
  item:
    ids: open
    fields: { price: int, lore: text }
    entries:
      - { id: arrow, text: arrow, price: 2, lore: Flies true. }
      - { id: egg, text: egg, weight: 4, price: 1, lore: Still warm. }
generators:
  rack: { result: { pick: arm, count: 2 } }
  chest: { of: arm, one_of: [pike, { id: axe, weight: 2 }] }
  offer:
    inputs: { arm: { entry: arm, default: pike } }
    vars: { ware: { pick: item } }
    templates:
      - { template: "Buy {{ ware|article('indefinite') }}.", weight: 3 }
      - { template: "No {{ arm|plural }} today.", when: ware.price > 1 }
  stall: { fields: { ware: { pick: item }, cry: "Fresh {{ ware }}!" } }
  boast: { templates: "I have {{ 'owl'|article('indefinite') }}." }
