# A dungeon as a graph. Every room can be reached, and the extra edges make loops.
generators:
  dungeon:
    description: Six to nine rooms, from the entrance to the lair.
    map:
      layout: graph
      nodes: 1d4 + 5
      extra_edges: 2
      cell:
        generate: room
        with:
          role: "{{ index == 0 ? 'entrance' : (index == count - 1 ? 'lair' : 'passage') }}"

  room:
    inputs:
      role: { type: text, default: passage }
    fields:
      place: "{{ pick('place', where: {role: role}) }}"
      holds: "{{ pick('contents', where: {role: role}) }}"

lists:
  place:
    entries:
      - { text: a dry well with rungs, tags: { role: entrance } }
      - { text: a stair behind an altar, tags: { role: entrance } }
      - { text: a flooded wine cellar, tags: { role: passage } }
      - { text: a gallery of turned portraits, tags: { role: passage } }
      - { text: a kitchen built for giants, tags: { role: passage } }
      - { text: a chapel with the pews stacked against the door, tags: { role: passage } }
      - { text: an ossuary sorted by size, tags: { role: passage } }
      - { text: a bridge over a cistern, tags: { role: passage } }
      - { text: a guardroom with a game left half played, tags: { role: passage } }
      - { text: a throne room roofed with roots, tags: { role: lair } }
      - { text: a vault opened from the inside, tags: { role: lair } }

  contents:
    entries:
      - { text: "five packs, and four sets of footprints", tags: { role: entrance } }
      - { text: a visitors' book, tags: { role: entrance } }
      - { text: a tripwire tied to a dinner gong, tags: { role: passage } }
      - { text: two goblins on strike, tags: { role: passage } }
      - { text: a lamp that somebody has just filled, tags: { role: passage } }
      - { text: a draught from behind a wall, tags: { role: passage } }
      - { text: a skeleton pointing at the ceiling, tags: { role: passage } }
      - { text: a chest that holds its breath, tags: { role: passage } }
      - { text: a prisoner who likes it here, tags: { role: passage } }
      - { text: a wyrm asleep on the town's missing bells, tags: { role: lair } }
      - { text: "a dead king, still dictating", tags: { role: lair } }
