lists:
  party: [{ text: pair, size: 2 }]
generators:
  toll:
    infallible: true
    templates: "{{ 12 // pick('party').size }} pence"
