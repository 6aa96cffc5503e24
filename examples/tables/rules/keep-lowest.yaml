# A pool of d6 where one die counts: the highest, or with no rating the lower of two.
rolls:
  action:
    description: An action with `rating` dice. Two sixes are a critical.
    roll: if @rating > 0 then (@rating)d6 else 2d6kl1
    read: highest die; matching dice of 6 or more are a critical
    bands: { setback: "..3", at-a-cost: "4..5", clean: "6.." }

  ordeal:
    description: Each burden adds a die, and the lowest two count.
    roll: (2 + @burdens)d6kl2 + @grit
    bands: { broken: "..6", shaken: "7..9", steady: "10.." }
