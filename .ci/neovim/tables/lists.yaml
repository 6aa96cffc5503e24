lists:
  beast: [boar, heron, { text: wyvern, weight: 2 }]
  dish: [beast pie, barley broth]
