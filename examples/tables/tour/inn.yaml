generators:
  inn:
    description: Somewhere to spend the night.
    fields:
      sign: "The {{ pick('adjective')|title }} {{ pick('animal')|title }}"
      keeper: { generate: name }
      rooms: { roll: 2d4 }
      menu: { pick: dish, count: 2 }
      trouble: "{{ keeper }} has {{ pick('animal')|article('indefinite') }} {{ pick('trouble') }}."

lists:
  adjective: [bashful, crowned, drowsy, penitent, thirsty, whistling]
  animal: [badger, eel, heron, otter, owl, ox]
  trouble:
    - in the cellar, and swears that it is a duke
    - to deliver to the bishop by Friday
    - that repeats what the guests say in their sleep
  dish:
    - { text: nettle soup, price: 2, weight: 2 }
    - { text: mutton and barley, price: 5, weight: 2 }
    - { text: pike in green sauce, price: 8 }
    - { text: baked quinces, price: 3 }
