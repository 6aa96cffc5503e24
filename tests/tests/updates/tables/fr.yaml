locale: fr
translate:
  lists:
    arm:
      pike: { text: pique, gender: f }
      pick: { text: pique, gender: f }
      axe: { text: hache, gender: f }
    item:
      arrow: { text: flèche, gender: f, lore: Elle vole droit. }
      egg: { text: œuf, gender: m, lore: Encore chaud. }
  generators:
    offer:
      templates: ["Achetez {{ ware|article('indefinite') }}.", "Pas de {{ arm|plural }}."]
    stall: { fields: { cry: "{{ ware|article|upper_first }} du jour !" } }
