lists:
  terrain:
    ids: true
    entries:
      - { id: water, text: sea, tags: { belt: sea } }
      - { id: meadow, text: meadow, weight: 3, tags: { belt: lowland } }
      - { id: wood, text: wood, weight: 3, tags: { belt: lowland } }
      - { id: marsh, text: marsh, tags: { belt: lowland } }
      - { id: hills, text: hills, tags: { belt: highland } }
      - { id: peaks, text: peaks, tags: { belt: highland } }
  landmark:
    - a lighthouse that faces inland
    - a well that answers
    - a toll bridge over nothing
    - a ring of stone beehives
    - a hut roofed with a whale's ribs
    - a gallows in flower
    - a chapel with one pew
    - the camp of a lost survey
    - a bell half sunk in the ground
    - an orchard planted in a spiral
    - a stair with no tower
    - a signpost that points at itself
