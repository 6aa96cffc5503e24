# Count the dice of 6 or more. Strain swaps safe dice for ones that can turn on you.
rolls:
  sorcery:
    roll: (@pool - @strain)d10>=6 + (min(@strain, @pool))d10[Wild]>=6
    read: total against @needed
    defaults: { strain: 0 }
    flags:
      backlash: "@group.Wild.ones > 0 and @degree < 0"
      surge: "@group.Wild.maxes > 0 and @degree > 0"
