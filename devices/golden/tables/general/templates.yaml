# Operands are drawn, so that the device works them out and not the compiler.
generators:
  template.letters:
    vars:
      phrase: "{{ pick('phrase') }}"
    fields:
      cases: "{{ phrase|upper }} / {{ phrase|lower }} / {{ phrase|title }} / {{ phrase|capitalize }} / {{ phrase|upper_first }}"
      parts: "{{ phrase|first }} {{ phrase|last }} {{ phrase|length }} {{ phrase|slice(2, 4) }} {{ phrase[-3:] }}"
      edits: "{{ ('--' ~ phrase ~ '-')|trim('-', 'left') }} {{ phrase|replace({e: 'é', ' ': '_'}) }}"
      ends: "{{ phrase starts with 'é' }},{{ phrase ends with 'e' }},{{ 'ra' in phrase }},{{ 'ra' not in phrase }}"
      blocks: "{% set kept %} {{ phrase }} {% endset %}{% apply upper %}[{{ kept }}]{% endapply %} {{ \"<#{phrase}>\" }}"
      verbatim: "{% verbatim %}{{ as typed }}{% endverbatim %}"

  template.filtered:
    filters: [lower, upper_first]
    templates: "{{ pick('phrase')|upper }}"

  template.integers:
    vars:
      small: { roll: d20 - 30 }
      other: { roll: d6 + 1 }
      large: { template: "{{ between(5000000000, 9000000000000000000) }}", type: int }
    fields:
      arithmetic: "{{ small + other }} {{ small - other }} {{ small * other }} {{ small // other }} {{ small % other }} {{ small ** other }}"
      signs: "{{ -small }} {{ +small }} {{ small|abs }}"
      wide: "{{ large }} {{ large // other }} {{ large % 4294967311 }} {{ large * large }}"
      order: "{{ small == other }},{{ small != other }},{{ small < other }},{{ small > other }},{{ other <= 4 }},{{ other >= 4 }},{{ other <=> 4 }}"
      tests: "{{ small is even }},{{ small is odd }},{{ small is divisible by(other) }},{{ other is same as(3) }}"
      logic: "{{ other > 3 and small < -20 }},{{ other > 3 or small < -20 }},{{ not (other - 3) }},{{ (other - 3) ?: 'zero' }}"

  template.floats:
    vars:
      share: { template: "{{ between(1, 999) / 7 }}", type: float }
    fields:
      printed: "{{ share }} {{ share * 1e300 }} {{ share / 1e9 }} {{ share + 0.1 + 0.2 }}"
      powers: "{{ share ** 0.5 }} {{ share ** -2.25 }} {{ 1.0001 ** (share * 100) }}"
      rounded: "{{ share|round }} {{ share|round(2) }} {{ share|round(1, 'floor') }} {{ (-share)|round(-1, 'ceil') }} {{ share // 0.3 }}"
      typed: { template: "{{ share / 3 }}", type: float }
      is_large: { template: "{{ share > 70 ? 'true' : 'false' }}", type: bool }

  template.collections:
    vars:
      goods: { pick: cargo, count: 3 }
    fields:
      joined: "{{ goods }} / {{ goods|join(', ', ' or ') }} / {{ goods|slice(1)|length }}"
      loop: >-
        {% for good in goods %}{{ loop.index }}/{{ loop.length }} {{ good }}
        {%- if good.price is defined %} at {{ good.price }}{% elseif loop.last %} at last{% else %} for free{% endif %};
        {% else %}nothing{% endfor %}
      mapping: >-
        {% set stock = {(goods[0]): roll('d6'), spare: [roll('d4'), null]} %}
        {% for name, amount in stock %}{{ name }}={{ amount is iterable ? amount|length : amount }} {% endfor %}
        {{ stock.spare[1] is null }},{{ stock.spare[0] is none }},{{ stock.spare is empty }}
      guarded: "{{ goods[0].price|default('unpriced') }} {{ goods[7] ?? 'no eighth' }} {{ goods[1].tags.kind|first }}"

  template.fails:
    templates:
      - "{{ 1 / (roll('d1') - 1) }}"
      - "{{ pick('phrase') * 2 }}"
      - "{% for good in [roll('d6')] %}{{ loop.parent.missing ?? 'none' }}{% endfor %}"
    allow: [bad-arithmetic]

lists:
  phrase: [élan des marais, große Straße, ǆungla İzmir, "ΟΔΟΣ του Οδυσσέα", "crab 🦀 o'clock"]
