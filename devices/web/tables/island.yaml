# The same in every language. `terrain` and `landmark` come from en.yaml or fr.yaml.
generators:
  island:
    description: Land that climbs from the shore to the middle of the map.
    map:
      layout: hex
      width: 11
      height: 9
      cell:
        generate: tract
        with:
          distance: "{{ ((q - 3)|abs + (r - 4)|abs + (q + r - 7)|abs) // 2 }}"

  tract:
    description: One hex. On land, one in ten has a landmark.
    inputs: { distance: int }
    vars:
      low: { template: "{{ distance + between(0, 1) }}", type: int }
      belt: "{{ low > 4 ? 'sea' : (low > 1 ? 'lowland' : 'highland') }}"
    fields:
      terrain: { pick: terrain, where: { belt: "{{ belt }}" } }
      landmark: "{% if belt != 'sea' and roll('d10') == 10 %}{{ deal('landmark') }}{% endif %}"
