# A first table. Change anything, save, and try it:
#
#   generator draw inn tables
#   generator draw inn.name tables --count 5
#   generator check tables

generators:
  # A generator with `templates` makes a text. One of the templates is chosen each time.
  inn.name:
    templates:
      - "The {{ pick('adjective')|title }} {{ pick('animal')|title }}"
      - "The {{ pick('animal')|title }}'s Rest"

  # A generator with `fields` makes a record. A field can use the ones above it.
  inn:
    description: A place to spend the night.
    vars:
      dish: { pick: dish }
    fields:
      name: "{{ generate('inn.name') }}"
      rooms: { roll: 2d4 }
      supper: "{{ dish|capitalize }}, for {{ dish.price }} pence"
      rumour: "{{ pick('animal', where: {kind: 'wild'})|article('indefinite')|capitalize }} sleeps under {{ name }}."

lists:
  # The plainest list: each entry is as likely as the others.
  adjective: [crooked, drowsy, gilded, laughing, muddy, patient]

  # Tags let a template ask for some of the entries.
  animal:
    - { text: goose, tags: { kind: tame } }
    - { text: mule, tags: { kind: tame } }
    - { text: badger, tags: { kind: wild } }
    - { text: otter, tags: { kind: wild } }

  # A weight of 3 comes three times as often as a weight of 1. Other keys are your own fields.
  dish:
    - { text: barley soup, weight: 3, price: 2 }
    - { text: eel pie, weight: 2, price: 5 }
    - { text: roast hare, price: 9 }
