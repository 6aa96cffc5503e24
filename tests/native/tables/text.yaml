# Line breaks, markup and small choices.
lists:
  fish: [{ text: cod, weight: 3, tags: { home: sea } }, { text: eel, tags: { home: fen } }]
  fowl: [{ text: teal, weight: 2, tags: { home: fen } }, { text: gull, tags: { home: sea } }]
  arm: ["[b]axe[/b]", "[color=red]old knife[/color]", owl]
  nom: [{ text: "<b>arbre</b>", gender: m }, { text: "<i>le</i> roi", gender: m }]

generators:
  verse:
    whitespace: lines
    inputs: { title: text }
    templates: |
      {{ title }}
      {# A stanza. #}

      {% for line in range(1, roll('d3')) %}
        {{ line }}.  {{ pick(['fish', 'fowl']) }}, {{ between(0, 99999) }}
      {% endfor %}
      {% if roll('d2') == 1 %}end{% endif %}
  kept:
    whitespace: keep
    templates: "  {{ generate('verse', with: {title: ' a '}) }}\n\n  {{ between(0, 99999) }}\n"
  joined:
    allow: [lost-line-break]
    templates: "<{{ generate('kept') }}>"
  choices:
    templates: >-
      {{ random(['red', pick('fish'), roll('2d6')]) }} {{ random(['a', 'b', 'c'], weights: [roll('d3'), 0, 1.5]) }}
      {{ pick(['fish', 'fowl'], 2, where: {home: random(['sea', 'fen'])})|join('+') }} {{ pick(['fowl', 'fish'], not: 'eel') }}
  tagged:
    markup: bbcode
    inputs: { hero: text, trusted: { type: text, markup: true } }
    templates: >-
      {{ hero }}: {{ pick('arm')|plural|title }}, {{ "[i]#{hero}[/i] #{trusted}"|upper }},
      {{ "the [b]end[/b] of #{between(0, 99999)}"|headline }}, {{ pick('arm', 3)|enumerate }}
  balise:
    locale: fr
    markup: html
    inputs: { qui: text }
    filters: [elide, upper_first]
    templates: "<u>le</u> ami de {{ pick('nom') }} et de {{ qui }}"
  unmarked:
    templates: "{{ pick('arm')|article('indefinite') }}"
