generators:
  noble:
    fields:
      heirs: { generate: noble, count: d2 - 1 }
  vault:
    fields:
      floors: { generate: floor, count: d2 - 1 }
  floor:
    map: { layout: square, width: 1, height: 1, cell: { generate: vault } }
