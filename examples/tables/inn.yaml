# A French inn. The entries give a gender, and the grammar filters do the rest.
locale: fr

generators:
  auberge:
    description: Une auberge, son hôte et ce qu'on y mange.
    vars:
      bete: { pick: bete }
      patron: { pick: patron }
    fields:
      enseigne: >-
        {{ ('à ' ~ bete|upper_first|article('definite', bete.gender))|elide|upper_first }}
        {{ pick('epithete')|agree(bete) }}
      hote: "{{ patron|article('indefinite')|upper_first }} {{ pick('humeur')|agree(patron) }}"
      menu: >-
        {% set plats = pick('plat', 2) %}
        {{ plats[0]|article('partitive')|upper_first }} ou {{ plats[1]|article('partitive') }}
      chambres: { roll: 1d4 }
      accueil: >-
        Il reste {{ chambres }} {{ 'chambre'|plural(chambres) }},
        {{ ('au-dessus de ' ~ pick('voisinage')|article)|elide }}.

lists:
  bete:
    entries:
      - { text: âne, gender: m }
      - { text: écrevisse, gender: f }
      - { text: hérisson, gender: m }
      - { text: hirondelle, gender: f }
      - { text: licorne, gender: f }
      - { text: oie, gender: f }
      - { text: renard, gender: m }
      - { text: truie, gender: f }

  epithete: [amoureux, blanc, boiteux, couronné, gourmand, rêveur, roux]

  patron:
    entries:
      - { text: ancien corsaire, gender: m }
      - { text: colosse, gender: m }
      - { text: moine défroqué, gender: m }
      - { text: veuve, gender: f }
      - { text: ogresse, gender: f }
      - { text: contrebandière, gender: f }

  humeur: [bavard, jovial, méfiant, rancunier, songeur, superstitieux]

  plat:
    entries:
      - { text: anguille fumée, gender: f }
      - { text: boudin aux pommes, gender: m }
      - { text: hachis de mouton, gender: m }
      - { text: lentilles au lard, gender: f, number: p }
      - { text: omelette aux cèpes, gender: f }
      - { text: soupe à l'oignon, gender: f }

  voisinage:
    entries:
      - { text: cuisines, gender: f, number: p }
      - { text: écurie, gender: f }
      - { text: forge, gender: f }
      - { text: hangar à bateaux, gender: m }
      - { text: pressoir, gender: m }
