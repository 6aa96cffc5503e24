generator: berth
templates: "{{ pick('port') }}"
