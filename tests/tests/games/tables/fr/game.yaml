lists:
  card:
    ids: true
    entries:
      - { id: ace, text: as, tags: { suit: cups } }
      - { id: king, text: roi, weight: 2, tags: { suit: cups } }
      - { id: fool, text: fou, weight: 3, tags: { suit: wands } }
  omen: [corbeau, comète, givre]
  loot:
    - { text: pièces, chance: always }
    - { text: dague, chance: 25 % }
    - { text: couronne, chance: 1/200 }
generators:
  hand:
    templates: "{{ deal('card') }}"
  day:
    state:
      number: { start: "1", next: "{{ state.number + 1 }}", type: int }
      decks: "three"
    templates: "Jour {{ state.number }}: {{ generate('hand') }}, {{ deal('omen') }}, {{ roll('1d20') }}"
