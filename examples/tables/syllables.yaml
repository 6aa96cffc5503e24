# Names from syllables. A computed list name gives each people its own sound.
generators:
  name:
    description: A name in the style of one people.
    inputs:
      people: { type: text, default: river }
    templates:
      - { template: "{{ pick(people ~ '.start') }}{{ pick(people ~ '.end') }}", weight: 2 }
      - "{{ pick(people ~ '.start') }}{{ pick(people ~ '.middle') }}{{ pick(people ~ '.end') }}"
    filters: [capitalize]

lists:
  river.start: [ael, il, lir, mel, nim, oss, sael, thal, ves, yl]
  river.middle: [an, el, ith, or, uv]
  river.end: [a, ae, en, ia, ien, is, o, une]
  mountain.start: [bor, dra, gru, hald, kaz, krum, og, thor, ur, vond]
  mountain.middle: [ba, du, ga, ko, ru]
  mountain.end: [dak, din, gar, grim, ka, mund, rik, zad]
