lists:
  item:
    ids: open
    fields: { price: int }
    entries: [{ id: rope, text: rope, price: 2 }]
  metal: { ids: true, entries: [{ id: tin, text: tin }] }
generators:
  chest: { infallible: true, of: item, all: [rope] }
  receipt:
    infallible: true
    inputs: { bought: { entry: item }, gifts: { entry: [item] } }
    templates: "{{ bought }} for {{ bought.price }}{% for gift in gifts %}, {{ gift }}{% endfor %}"
    allow: [untranslated]
  label: { max_length: 12, templates: "{{ pick('item') }}" }
---
locale: fr
translate:
  lists:
    item: { rope: corde }
    metal: { tin: étain }
