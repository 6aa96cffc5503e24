# Traits are dice, from a d6 to a d12, and a test adds two of them.
rolls:
  thrust:
    description: A weapon may read `second` as another trait.
    roll: d(@finesse)[First] + d(@second)[Second] + @weapon.bonus
    read: total against @guard; matching dice of 6 or more are a critical, double 1s a fumble
    reads: { second: "@brawn" }
    die_sizes: [finesse, brawn]
    defaults: { weapon.bonus: 0 }
