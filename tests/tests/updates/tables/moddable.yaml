lists:
  item:
    ids: open
    fields: { price: int }
    entries: [{ id: rope, text: rope, price: 2 }]
  metal: { ids: true, entries: [{ id: tin, text: tin }] }
generators:
  chest: { infallible: true, of: item, all: [rope] }
  label: { max_length: 12, templates: "{{ pick('item') }}" }
---
locale: fr
translate:
  lists:
    item: { rope: corde }
    metal: { tin: étain }
