generators:
  name:
    description: A traveller's name.
    templates:
      - { template: "{{ pick('given') }} {{ pick('family') }}", weight: 3 }
      - "{{ pick('given') }} the {{ pick('byname') }}"

lists:
  given: [Agnes, Barnaby, Dorcas, Emeric, Hester, Idris, Keziah, Mungo, Orla, Tobit]
  family: [Barleycorn, Crake, Dunnock, Harbottle, Lovibond, Nettleship, Okoro, Underhay]
  byname: [Elder, Twice-Hanged, Unready, Well-Rested]
