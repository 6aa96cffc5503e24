# Apart from the rest, since `deal` and `fresh` change how a whole catalog calls generators.
generators:
  game.hand:
    description: The deck is kept in the state, and shared with the generator called.
    templates: "{{ deal('card') }} then {{ generate('game.card', 2) }}"
  game.card: { templates: "{{ deal('card') }}" }
  game.fresh:
    templates: >-
      {{ pick('card', fresh: true) }}, {{ pick('card', fresh: true) }};
      {{ pick('omen', fresh: true) }}, {{ pick('omen', fresh: true) }};
      {{ pick('dwarf', fresh: true) }}, {{ pick('dwarf', fresh: true) }}
  game.loot:
    templates: "{{ drops('spoils') }} / {{ pick('spoils', weight: 'lucky') }}, {{ pick('spoils', weight: roll('d2') == 1 ? 'lucky' : 'cursed') }}"
  game.blocked:
    block: [fool, tôwer]
    templates: "{{ pick('card') }} of {{ pick('hold') }}"

lists:
  card: [{ text: Fool, weight: 2 }, Moon, Tower, { text: Wheel, weight: 3 }]
  spoils:
    - { text: bones, chance: always, lucky: 1, cursed: 9 }
    - { text: pelt, chance: 45%, lucky: 4, cursed: 2 }
    - { text: fang, chance: 1/3, lucky: 6, cursed: 0 }
  omen:
    dice: d6
    entries: [{ roll: 1-3, text: crows }, { roll: 4-5, text: hail }, { roll: 6, text: a comet }]
  hold:
    markov: { order: 1, block: [ak, un] }
    entries: [Karak, Dunmar, Barund, Morgrim, Azgal]
  dwarf:
    markov: { order: 1 }
    entries: [Borin, Dagna, Thrain, Gruna, Balgar, Nuri, Durgan]
