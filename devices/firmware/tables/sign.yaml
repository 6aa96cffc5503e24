locale: fr
infallible: true

generators:
  # It has too many signs to list, so the device itself elides them and gives them their capital.
  enseigne:
    vars:
      bete: { pick: bete }
    filters: [elide, upper_first]
    templates: >-
      à {{ bete|article }} {{ pick('epithete')|agree(bete) }}
      de {{ pick('lieu')|article }}, depuis {{ between(1510, 1790) }}

lists:
  bete:
    - { text: âne, gender: m }
    - { text: écrevisse, gender: f }
    - { text: hérisson, gender: m }
    - { text: hirondelle, gender: f }
    - { text: renard, gender: m }
    - { text: truie, gender: f }
  epithete: [amoureux, blanc, boiteux, couronné, gourmand, rêveur, roux]
  lieu:
    - { text: abbaye, gender: f }
    - { text: étang, gender: m }
    - { text: gué, gender: m }
    - { text: halle, gender: f }
    - { text: pont, gender: m }
