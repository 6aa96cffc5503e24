lists:
  beast: [boar, heron, { text: wyvern, weight: 3 }]
  dish:
    - { text: eel pie, price: 4 }
    - { text: barley broth, price: 2 }
generators:
  inn:
    infallible: true
    fields:
      sign: "The Drowned {{ pick('beast')|capitalize }}"
      rooms: { roll: 2d4 }
      supper: { pick: dish }
