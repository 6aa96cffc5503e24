# Beating or missing the number by ten is critical, and the die's ends move the result one step.
rolls:
  resist:
    roll: d20 + @bonus
    read: total against @difficulty, steps 10, naturals 20 / 1 shift the degree
