markup: html
lists:
  fish: [{ text: cod, weight: 3 }, "<b>eel</b>"]
  fowl: ["<i>owl</i>", teal]
generators:
  text.lines:
    whitespace: lines
    inputs: { title: { type: text, default: Menu } }
    templates: |
      {{ title }}

      {% for course in range(1, roll('d3')) %}
        {{ course }}. {{ pick(['fish', 'fowl'])|article('indefinite')|title }}
      {% endfor %}
  text.kept:
    whitespace: keep
    templates: |
      {{ random(['salted', 'smoked'])|agree }}  {{ pick('fish')|plural }}
        {{ random(['<b>fly</b>', 'swim'], weights: [roll('d3'), 1])|verb }} {{ pick('fowl', 2)|enumerate }}
  text.cut:
    templates: "{{ (random(['&lt;', 'x']) ~ 'a&amp;b')|slice(0, 3) }}"
