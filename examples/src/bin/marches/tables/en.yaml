infallible: true

generators:
  welcome:
    templates: >-
      Carry the letter to the east edge of the Marches. Go e, w, ne, nw, se or sw; fight or flee;
      or ask for map, save, load, en, fr or quit.
  day:
    max_length: 120
    inputs: { ground: { entry: terrain } }
    state:
      count: { start: "1", next: "{{ state.count + 1 }}", type: int, clamp: 1..9999 }
      sky:
        start: fair
        next: "{{ pick('sky', where: {after: previous.sky}).id }}"
        type: weather
    templates: "Day {{ state.count }}. You reach {{ ground }} {{ pick('sky', where: {is: state.sky}) }}."
  ambush:
    inputs: { foe: { entry: foe } }
    templates:
      - "{{ foe|article('indefinite')|upper_first }} bars the way!"
      - "{{ foe|article('indefinite')|upper_first }} has been following you."
  blow:
    inputs: { foe: { entry: foe }, damage: int }
    templates: "You {{ damage ? 'hit' : 'miss' }} {{ foe|article }}{{ damage ? ' for ' ~ damage }}."
  wound:
    inputs: { foe: { entry: foe }, damage: int }
    templates: "{{ foe|article|upper_first }} {{ damage ? 'hurts you for ' ~ damage : 'misses' }}."
  victory:
    inputs: { foe: { entry: foe } }
    templates: "{{ foe|article|upper_first }} falls."
  find:
    inputs: { loot: { entry: loot }, amount: int }
    templates: "You find {{ amount == 1 ? loot|article('indefinite') : amount ~ ' ' ~ loot|plural }}."
  arm:
    inputs: { base: { entry: weapon }, affixes: [{ entry: affix }] }
    templates: "You pick up {{ base|article('indefinite') }} with {{ affixes|enumerate }}."
  status:
    inputs: { health: int, gold: int }
    templates: "[{{ health }} health, {{ gold }} {{ 'coin'|plural(gold) }}]"

lists:
  terrain:
    ids: true
    entries:
      - { id: plain, text: open country, weight: 3, sign: ".", danger: 1 }
      - { id: forest, text: a pine wood, weight: 2, sign: "♣", danger: 3 }
      - { id: marsh, text: a reed marsh, sign: "~", danger: 4 }
  sky:
    ids: true
    entries:
      - { id: fair, text: in sunshine, weight: 3, tags: { is: fair, after: [fair, rain] } }
      - { id: rain, text: in the rain, weight: 2, tags: { is: rain, after: [fair, rain, storm] } }
      - { id: storm, text: in a storm, tags: { is: storm, after: [rain, storm] } }
  foe:
    ids: true
    fields: { from: int, health: dice, armour: int, skill: int, loot: { like: purse } }
    entries:
      - { id: wolf, text: wolf, weight: 2, from: 0, health: 3..6, armour: 10, skill: 2, loot: den }
      - { id: outlaw, text: outlaw, weight: 2, from: 1, health: 2d6, armour: 12, skill: 3, loot: purse }
      - { id: ogress, text: ogress, from: 3, health: 2d6 + @league, armour: 9, skill: 5, loot: hoard }
  loot:
    ids: true
    entries:
      - { id: coin, text: coin, gold: 1, heals: 0 }
      - { id: salve, text: salve, gold: 0, heals: 5 }
      - { id: ring, text: ring, gold: 20, heals: 0 }
  weapon:
    ids: true
    entries:
      - { id: axe, text: axe }
      - { id: spear, text: boar spear }
  affix:
    ids: true
    entries:
      - { id: frost, text: an edge of frost, skill: 2, tags: { part: edge } }
      - { id: embers, text: an edge of embers, skill: 2, tags: { part: edge } }
      - { id: horn, text: a horn grip, weight: 3, skill: 1, tags: { part: grip } }
      - { id: rayskin, text: a rayskin grip, weight: 3, skill: 1, tags: { part: grip } }
      - { id: rune, text: a hunting rune, skill: 3, tags: { part: rune } }
  notice:
    ids: true
    entries:
      - { id: edge, text: The map ends there. }
      - { id: cornered, text: Fight or flee first. }
      - { id: alone, text: There is no one here. }
      - { id: fled, text: You get away. }
      - { id: won, text: The letter is delivered. You win! }
      - { id: lost, text: The letter will never arrive. }
      - { id: saved, text: Saved. }
      - { id: loaded, text: Loaded. }
      - { id: not-saved, text: The game could not be saved }
      - { id: not-loaded, text: The game could not be loaded }
      - { id: other-world, text: That save is from a version with another map. }
