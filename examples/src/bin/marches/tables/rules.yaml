# What both languages share.
rolls:
  strike:
    roll: d20 + @skill
    read: total against @armour; natural 20 is a critical

generators:
  realm:
    map: { layout: hex, width: 9, height: 5, cell: { pick: terrain } }
