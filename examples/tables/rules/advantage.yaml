# One d20 against a number. With an edge you throw two and keep the better.
rolls:
  attack:
    description: An attack. `edge` is 1 for advantage and -1 for disadvantage.
    roll: (if @edge > 0 then d20 adv else if @edge < 0 then d20 dis else d20) + @bonus
    read: total against @armour; natural 20 is a critical, natural 1 a fumble
    defaults: { edge: 0 }

  damage:
    description: A critical hit throws the weapon's die twice.
    roll: (if @degree == 2 then 2 else 1)d(@weapon) + @might

  ability: 4d6kh3
