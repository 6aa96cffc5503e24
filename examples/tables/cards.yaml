# A deck to deal from, and a drop table.
lists:
  card:
    ids: true
    entries:
      - { id: sun, text: the Sun }
      - { id: moon, text: the Moon, weight: 2 }
      - { id: star, text: a Star, weight: 3 }
  omen: [A crow follows you., The well is dry., Bells ring far off.]
  loot:
    - { text: coins, level: 1, chance: always }
    - { text: a dagger, level: 2, chance: 12.5% }
    - { text: the crown, level: 9, chance: 1/200 }

generators:
  day:
    state:
      number: { start: "1", next: "{{ state.number + 1 }}", type: int }
    templates: "Day {{ state.number }}. {{ deal('omen') }}"
  chest:
    templates: "Inside: {{ drops('loot')|enumerate }}."
