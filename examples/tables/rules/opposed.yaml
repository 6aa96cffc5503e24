# The target is fixed, or comes from an opponent, who may throw dice too.
rolls:
  sneak:
    roll: 2d6 + @stealth
    read: total against @difficulty
    defaults: { difficulty: 8 }
    opposed:
      dozing: 5 + @opp.senses
      searching: 2d6 + @opp.senses
    bands: { caught: "..-3", heard: "-2..-1", unseen: "0.." }
