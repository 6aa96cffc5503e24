locale: fr
translate:
  lists:
    a: { axe: { text: hache, gender: f } }
