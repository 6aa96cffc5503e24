lists:
  card:
    ids: true
    entries:
      - { id: ace, text: ace, tags: { suit: cups } }
      - { id: king, text: king, weight: 2, tags: { suit: cups } }
      - { id: fool, text: fool, weight: 3, tags: { suit: wands } }
  omen: [crow, comet, frost]
  loot:
    - { text: coins, chance: always }
    - { text: dagger, chance: 25% }
    - { text: crown, chance: 1/200 }
generators:
  hand:
    templates: "{{ deal('card') }}"
  day:
    state:
      number: { start: "1", next: "{{ state.number + 1 }}", type: int }
      decks: "three"
    templates: "Day {{ state.number }}: {{ generate('hand') }}, {{ deal('omen') }}, {{ roll('1d20') }}"
