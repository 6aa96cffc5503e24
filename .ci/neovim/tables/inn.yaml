generators:
  inn:
    fields:
      sign: "À l'enseigne 🐗 {{ pick('baest')|title }}"
      supper: { pick: dish }
