locale: fr
generators:
  phrase:
    templates: >-
      {% set bete = pick('bête') %}
      {{ bete|article('indefinite') }} {{ pick('humeur')|agree(bete) }} sort de {{ pick('lieu')|article }}.
    filters: [elide]
lists:
  bête:
    - { text: ogre, gender: m }
    - { text: araignée, gender: f }
    - { text: loup, gender: m }
    - { text: harpie, gender: f }
    - { text: hibou, gender: m }
    - { text: vouivre, gender: f }
  humeur: [furieux, affamé, boiteux, craintif, cruel, muet]
  lieu:
    - { text: hameau, gender: m }
    - { text: étang, gender: m }
    - { text: crypte, gender: f }
    - { text: marais, gender: m }
    - { text: abbaye, gender: f }
    - { text: puits, gender: m }
