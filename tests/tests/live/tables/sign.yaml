generator: sign
fields:
  name: Gull
