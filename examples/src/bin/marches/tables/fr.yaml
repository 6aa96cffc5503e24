locale: fr
translate:
  generators:
    welcome:
      templates: >-
        Portez la lettre à la lisière est des Marches. Allez vers e, w, ne, nw, se ou sw ; fight pour
        combattre, flee pour fuir ; ou tapez map, save, load, en, fr ou quit.
    day:
      templates: "Jour {{ state.count }}. Vous gagnez {{ ground }} {{ pick('sky', where: {is: state.sky}) }}."
    ambush:
      templates:
        - "{{ foe|article('indefinite')|upper_first }} vous barre la route !"
        - "{{ foe|article('indefinite')|upper_first }} vous suivait."
    blow:
      templates: >-
        {% if damage %} Vous infligez {{ damage }} {{ 'dégât'|plural(damage) }} {{ ('à ' ~ foe|article)|elide }}.
        {% else %} Vous manquez {{ foe|article }}.
        {% endif %}
    wound:
      templates: >-
        {{ foe|article|upper_first }} vous
        {{ damage ? 'inflige ' ~ damage ~ ' ' ~ 'dégât'|plural(damage) : 'manque' }}.
    victory:
      templates: "{{ foe|article|upper_first }} est {{ 'vaincu'|agree(foe) }}."
    find:
      templates: "Vous trouvez {{ amount == 1 ? loot|article('indefinite') : amount ~ ' ' ~ loot|plural }}."
    arm:
      templates: "Vous ramassez {{ base|article('indefinite') }} avec {{ affixes|enumerate }}."
    status:
      templates: "[{{ health }} de santé, {{ gold }} {{ 'pièce'|plural(gold) }}]"

  lists:
    terrain:
      plain: la rase campagne
      forest: une sapinière
      marsh: une roselière
    sky:
      fair: en plein soleil
      rain: sous la pluie
      storm: sous l'orage
    foe:
      wolf: { text: loup, gender: m }
      outlaw: { text: hors-la-loi, gender: m }
      ogress: { text: ogresse, gender: f }
    loot:
      coin: { text: pièce, gender: f }
      salve: { text: onguent, gender: m }
      ring: { text: anneau, gender: m }
    weapon:
      axe: { text: hache, gender: f }
      spear: { text: épieu, gender: m }
    affix:
      frost: un fil de givre
      embers: un fil de braise
      horn: une poignée de corne
      rayskin: une poignée en peau de raie
      rune: une rune de chasse
    notice:
      edge: La carte s'arrête là.
      cornered: Il faut d'abord combattre ou fuir.
      alone: Il n'y a personne ici.
      fled: Vous vous échappez.
      won: La lettre est remise. Vous avez gagné !
      lost: La lettre n'arrivera jamais.
      saved: Partie enregistrée.
      loaded: Partie chargée.
      not-saved: La partie n'a pas pu être enregistrée
      not-loaded: La partie n'a pas pu être chargée
      other-world: Cette sauvegarde vient d'une version dont la carte diffère.
