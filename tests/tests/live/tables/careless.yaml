# Twice over, to earn a warning.
lists:
  cargo: [rope, rope]
