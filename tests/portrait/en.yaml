lists:
  calling:
    ids: true
    entries: [{ id: smith, text: smith }, { id: scout, text: scout }]
  keepsake:
    ids: true
    entries: [{ id: key, text: key }, { id: knife, text: knife }]
generators:
  portrait:
    whitespace: lines
    inputs: { hero: name, age: int }
    templates: |
      {% set they = hero|pronoun %}
      {{ "#{hero} the #{pick('calling')}"|headline }}

      {{ they|capitalize }} {{ 'be'|verb(they) }} in {{ hero|pronoun('their') }} {{ age|ordinal }} year.
      {% if age > 15 %}
        {{ they|capitalize }} {{ 'carry'|verb(they) }} {{ 2|words }} {{ pick('keepsake')|plural }}.
      {% endif %}
