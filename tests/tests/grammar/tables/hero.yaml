generators:
  hero:
    inputs: { who: name }
    templates: >-
      {{ who }} {{ 'draw'|verb(who) }} {{ who|pronoun('their') }} sword,
      and {{ who|pronoun }} {{ 'be'|verb(who|pronoun) }} ready.
