lists:
  calling:
    ids: true
    entries: [{ id: smith, text: forgeron, f: forgeronne }, { id: scout, text: éclaireur, f: éclaireuse }]
  keepsake:
    ids: true
    entries: [{ id: key, text: clé, gender: f }, { id: knife, text: couteau, gender: m }]
  pronom: [{ text: il, f: elle }]
generators:
  portrait:
    locale: fr
    whitespace: lines
    inputs: { hero: name, age: int }
    templates: |
      {% set il = pick('pronom')|agree(hero)|capitalize %}
      {% set objet = pick('keepsake') %}
      {{ hero }} {{ pick('calling')|agree(hero)|article(gender: hero) }}

      {{ il }} est dans sa {{ age|ordinal('f') }} année.
      {% if age > 15 %}
        {{ il }} porte {{ 2|words(objet) }} {{ objet|plural }}.
      {% endif %}
