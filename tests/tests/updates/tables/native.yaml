lists:
  x:
    ids: true
    stable: true
    retired: [e]
    entries:
      - { id: a, text: twin, weight: 3, luck: 1, tags: { k: p } }
      - { id: b, text: twin, luck: 4, tags: { k: q } }
      - { id: c, text: c, weight: 2, luck: 0, tags: { k: q } }
      - { id: d, text: d, luck: 2, tags: { k: r } }
      - { id: e, text: e, luck: 9, tags: { k: p } }
  y:
    ids: true
    stable: true
    entries: [{ id: a, text: ya }, { id: b, text: yb, weight: 5 }, { id: c, text: yc }]
  z: { entries: [{ text: za, weight: 4 }, zb, zc], retired: [za] }
generators:
  plain: { templates: "{{ pick('x').id }} {{ pick('z') }} {{ pick('z', 2)|join }}" }
  lone: { templates: "{{ pick('x', where: {k: 'p'}).id }}" }
  counted: { templates: "{% for e in pick('x', roll('d4') - 1) %}{{ e.id }}{% endfor %}" }
  excluded: { templates: "{{ pick('x', where: {k: 'q'}, not: pick('x')).id }} {{ pick('y', not: pick('y')) }}" }
  weighed: { templates: "{{ pick('x', weight: 'luck').id }} {{ pick('x', weight: e => e.luck / 3).id }}" }
  apart: { templates: "{% for e in pick('x', 2, distinct: 'k') %}{{ e.id }}{% endfor %}" }
  joint: { templates: "{{ pick(['x', 'y']) }} {{ pick(random(['x', 'y'])) }}" }
  rows: { of: x, one_of: [{ pick: x, where: f => f.luck > 1 }, d] }
