infallible: true

generators:
  welcome:
    templates: >-
      Portez la lettre à la lisière est des Marches. Allez vers e, w, ne, nw, se ou sw ; fight pour
      combattre, flee pour fuir ; ou tapez map, save, load, en, fr ou quit.
  day:
    max_length: 120
    inputs: { ground: { entry: terrain } }
    state:
      count: { start: "1", next: "{{ state.count + 1 }}", type: int, clamp: 1..9999 }
      sky:
        start: fair
        next: "{{ pick('sky', where: {after: previous.sky}).id }}"
        type: weather
    templates: "Jour {{ state.count }}. Vous gagnez {{ ground }} {{ pick('sky', where: {is: state.sky}) }}."
  ambush:
    inputs: { foe: { entry: foe } }
    templates:
      - "{{ foe|article('indefinite')|upper_first }} vous barre la route !"
      - "{{ foe|article('indefinite')|upper_first }} vous suivait."
  blow:
    inputs: { foe: { entry: foe }, damage: int }
    templates: >-
      {% if damage %} Vous infligez {{ damage }} {{ 'dégât'|plural(damage) }} {{ ('à ' ~ foe|article)|elide }}.
      {% else %} Vous manquez {{ foe|article }}.
      {% endif %}
  wound:
    inputs: { foe: { entry: foe }, damage: int }
    templates: >-
      {{ foe|article|upper_first }} vous
      {{ damage ? 'inflige ' ~ damage ~ ' ' ~ 'dégât'|plural(damage) : 'manque' }}.
  victory:
    inputs: { foe: { entry: foe } }
    templates: "{{ foe|article|upper_first }} est {{ 'vaincu'|agree(foe) }}."
  find:
    inputs: { loot: { entry: loot }, amount: int }
    templates: "Vous trouvez {{ amount == 1 ? loot|article('indefinite') : amount ~ ' ' ~ loot|plural }}."
  arm:
    inputs: { base: { entry: weapon }, affixes: [{ entry: affix }] }
    templates: "Vous ramassez {{ base|article('indefinite') }} avec {{ affixes|enumerate }}."
  status:
    inputs: { health: int, gold: int }
    templates: "[{{ health }} de santé, {{ gold }} {{ 'pièce'|plural(gold) }}]"

lists:
  terrain:
    ids: true
    entries:
      - { id: plain, text: la rase campagne, weight: 3, sign: ".", danger: 1 }
      - { id: forest, text: une sapinière, weight: 2, sign: "♣", danger: 3 }
      - { id: marsh, text: une roselière, sign: "~", danger: 4 }
  sky:
    ids: true
    entries:
      - { id: fair, text: en plein soleil, weight: 3, tags: { is: fair, after: [fair, rain] } }
      - { id: rain, text: sous la pluie, weight: 2, tags: { is: rain, after: [fair, rain, storm] } }
      - { id: storm, text: sous l'orage, tags: { is: storm, after: [rain, storm] } }
  foe:
    ids: true
    fields: { from: int, health: dice, armour: int, skill: int, loot: { like: purse }, gender: text }
    entries:
      - { id: wolf, text: loup, gender: m, weight: 2, from: 0, health: 3..6, armour: 10, skill: 2, loot: den }
      - { id: outlaw, text: hors-la-loi, gender: m, weight: 2, from: 1, health: 2d6, armour: 12, skill: 3, loot: purse }
      - { id: ogress, text: ogresse, gender: f, from: 3, health: 2d6 + @league, armour: 9, skill: 5, loot: hoard }
  loot:
    ids: true
    entries:
      - { id: coin, text: pièce, gender: f, gold: 1, heals: 0 }
      - { id: salve, text: onguent, gender: m, gold: 0, heals: 5 }
      - { id: ring, text: anneau, gender: m, gold: 20, heals: 0 }
  weapon:
    ids: true
    entries:
      - { id: axe, text: hache, gender: f }
      - { id: spear, text: épieu, gender: m }
  affix:
    ids: true
    entries:
      - { id: frost, text: un fil de givre, skill: 2, tags: { part: edge } }
      - { id: embers, text: un fil de braise, skill: 2, tags: { part: edge } }
      - { id: horn, text: une poignée de corne, weight: 3, skill: 1, tags: { part: grip } }
      - { id: rayskin, text: une poignée en peau de raie, weight: 3, skill: 1, tags: { part: grip } }
      - { id: rune, text: une rune de chasse, skill: 3, tags: { part: rune } }
  notice:
    ids: true
    entries:
      - { id: edge, text: La carte s'arrête là. }
      - { id: cornered, text: Il faut d'abord combattre ou fuir. }
      - { id: alone, text: Il n'y a personne ici. }
      - { id: fled, text: Vous vous échappez. }
      - { id: won, text: La lettre est remise. Vous avez gagné ! }
      - { id: lost, text: La lettre n'arrivera jamais. }
      - { id: saved, text: Partie enregistrée. }
      - { id: loaded, text: Partie chargée. }
      - { id: not-saved, text: La partie n'a pas pu être enregistrée }
      - { id: not-loaded, text: La partie n'a pas pu être chargée }
      - { id: other-world, text: Cette sauvegarde vient d'une version dont la carte diffère. }
