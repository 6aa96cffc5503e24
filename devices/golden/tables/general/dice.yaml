generators:
  dice.formulas:
    vars:
      level: { roll: d4 }
    fields:
      plain: "{{ roll('3d6 + 2') }} {{ roll('d%') }} {{ roll('4dF') }} {{ roll('d1000000000') }}"
      modified: "{{ roll('4d6kh3') }} {{ roll('d20 adv') }} {{ roll('6d4r1!') }} {{ roll('3d4!!min2') }} {{ roll('3d4!p') }}"
      counted: "{{ roll('8d10>=7f1') }} {{ roll('d100t(-1)') }}"
      exact: "{{ roll('round(d20 / 3) + d6 / 2 + d6 / 2 + 1.5 ^ 3') }}"
      variables: "{{ roll('if @level > 2 then (@level)d8 else max(d6, d(@level))', with: {level: level}) }}"
      named: "{{ roll('venture', with: {difficulty: 12}) }}"
      computed: "{{ roll(level ~ 'd6kl1 * 10') }}"
  dice.list:
    templates: "{{ pick('reaction') }}, {{ pick('reaction', modifier: 3) }}, {{ pick('reaction', 2, not: 'wary') }}"
  dice.of_entries:
    templates: "{% set pack = pick('pack') %}{{ roll(pack.size) }} {{ pack }}, {{ {rats: 'small', wolves: 'large'}[pack] }}"

lists:
  pack:
    - { text: rats, size: 3d6 }
    - { text: wolves, size: d4 + 1 }
  reaction:
    dice: 2d6
    entries:
      - { roll: 2-4, text: hostile }
      - { roll: 5-7, text: wary }
      - { roll: 8-10, text: curious }
      - { roll: 11+, text: friendly }

rolls:
  venture:
    roll: d12[Tide] + d12[Wind] + @knack
    read: total against @difficulty; matching dice are a critical
    defaults: { knack: 0 }
    bands: { lost: "..-5", close: "-4..-1", won: "0.." }
    compare:
      Tide: { word: with the tide, effects: [gain a favour] }
      Wind: { word: into the wind }
    opposed: { race: d12 + @opp.sailing }
    flags: { becalmed: "@group.Wind.ones > 0 and @degree < 0" }
  thrust:
    roll: d(@finesse) + d(@second)
    read: total against 9, steps 4, double 1s a fumble
    reads: { second: "@brawn" }
    die_sizes: [finesse, brawn]
  mend: (1 + @mastered)d8 + @charms + @stamina / 2

classes:
  default:
    values: { stamina: "@classfirst * 4 + @classlevel * @own.hardiness" }
  warden: { own: { hardiness: 6 } }
  witch: { own: { hardiness: 3 }, values: { charms: 1 + @classlevel }, mastered_at: 2 }
