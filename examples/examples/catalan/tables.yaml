# Catalan is not built in: main.rs registers a grammar for it.
locale: ca

lists:
  objecte:
    - { text: espasa, gender: f }
    - { text: daga, gender: f }
    - { text: llança, gender: f }
    - { text: anell, gender: m }
    - { text: escut, gender: m }
    - { text: bastó, gender: m, plural: bastons }
  estat:
    - daurat
    - rovellat
    - negre
    - { text: antic, f: antiga }
  monstre: [drac, ogre, gegant, espectre]

generators:
  tresor:
    filters: [elide, upper_first]
    templates: >-
      {% set objecte = pick('objecte') %}
      {{ objecte|article(plural: true) }} {{ pick('estat')|agree(objecte, true) }}
      de el {{ pick('monstre') }}.
