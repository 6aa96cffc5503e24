generators:
  welcome:
    templates: >-
      Portez la lettre à la lisière est des Marches. Allez vers e, w, ne, nw, se ou sw ; fight pour
      combattre, flee pour fuir ; ou tapez map, save, load, en, fr ou quit.
  day:
    max_length: 120
    inputs: { ground: { entry: terrain } }
    state:
      count: { start: "1", next: "{{ state.count + 1 }}", type: int }
      sky:
        start: fair
        next: "{{ pick('sky', where: {after: previous.sky}).id }}"
        values: [fair, rain, storm]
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
    inputs: { loot: { entry: loot } }
    templates: "Vous trouvez {{ loot }}."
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
    entries:
      - { id: wolf, text: loup, gender: m, weight: 2, health: 5, armour: 10, skill: 2 }
      - { id: outlaw, text: hors-la-loi, gender: m, weight: 2, health: 7, armour: 12, skill: 3 }
      - { id: ogress, text: ogresse, gender: f, health: 12, armour: 9, skill: 5 }
  loot:
    ids: true
    entries:
      - { id: coin, text: une pièce, chance: always, gold: 1, heals: 0 }
      - { id: salve, text: un pot d'onguent, chance: 1/3, gold: 0, heals: 5 }
      - { id: ring, text: un anneau d'argent, chance: 10%, gold: 20, heals: 0 }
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
