locale: fr

generators:
  auberge:
    state:
      nuit: { start: "1", next: "{{ state.nuit + 1 }}", type: int }
      bourse: { start: "40", next: "{{ state.bourse - roll('1d4') }}", type: int }
    vars:
      bete: { pick: bete }
      patron: { pick: patron }
    fields:
      enseigne: "{{ ('à ' ~ bete|article)|elide|upper_first }} {{ pick('epithete')|agree(bete) }}"
      hote: "{{ patron|article('indefinite') }} {{ pick('humeur')|agree(patron) }}"
      chambres: { roll: 1d4 }
      accueil: >-
        Nuit {{ state.nuit }} : il reste {{ chambres }} {{ 'chambre'|plural(chambres) }},
        {{ pick('plat')|article('partitive') }} et {{ state.bourse }} sous.

lists:
  bete:
    - { text: âne, gender: m }
    - { text: écrevisse, gender: f }
    - { text: hérisson, gender: m }
    - { text: hirondelle, gender: f }
    - { text: renard, gender: m }
    - { text: truie, gender: f }
  epithete: [amoureux, blanc, boiteux, couronné, gourmand, rêveur, roux]
  patron:
    - { text: colosse, gender: m }
    - { text: moine, gender: m }
    - { text: veuve, gender: f }
    - { text: ogresse, gender: f }
  humeur: [bavard, jovial, méfiant, rancunier, songeur, superstitieux]
  plat:
    - { text: anguille, gender: f }
    - { text: hachis, gender: m }
    - { text: soupe, gender: f }
