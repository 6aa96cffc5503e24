generators:
  dogs: { locale: eo, fields: { text: "{{ 'hundo'|plural }}", legs: { roll: "8" } } }
  ogre: { templates: "{{ 'le ogre'|elide }}" }
  long: { state: { n: "1" }, templates: "{{ generate('ogre') }} dort depuis trop longtemps" }
