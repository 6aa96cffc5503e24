locale: fr

generators:
  table.encounter:
    description: Qui l'on rencontre, en quel nombre, occupé à quoi, à quelle distance et de quelle humeur.
    state:
      terrain: { start: road, values: [forest, road, hills, swamp, ruins, underground] }
    vars:
      # Un modèle appelant n'a pas d'état à régler : il peut passer le terrain par `with:`.
      terrain: "{{ terrain ?? state.terrain }}"
      who: { pick: table.encounter.creature, where: { terrain: "{{ terrain }}" } }
      count: { template: "{{ roll(who.appearing) }}", type: int }
    templates: >-
      {% set sight = pick('table.encounter.sight', where: {terrain: terrain}) %}
      {% set numbers = ['deux', 'trois', 'quatre', 'cinq', 'six', 'sept', 'huit', 'neuf', 'dix', 'onze', 'douze'] %}
      À quelque {{ roll(sight.paces) }} pas, {{ sight }}, vous {{ ['apercevez', 'surprenez', 'découvrez'][between(0, 2)] }}
      {{ count == 1 ? who|article('indefinite') : numbers[count - 2] ~ ' ' ~ who|plural }}
      {{ ('en train de ' ~ pick('table.encounter.activity', where: {terrain: terrain, mind: who.tags.mind}))|elide }}.
      {{ (who.gender == 'f' ? 'Elle' : 'Il') ~ (count == 1 ? ' est' : 's sont') }}
      {{ pick('table.encounter.mood', where: {mind: who.tags.mind})|agree(who, count > 1) }}.

lists:
  table.encounter.sight:
    description: Jusqu'où porte le regard sur chaque terrain.
    entries:
      - { text: entre les arbres, paces: 2d4 * 10, tags: { terrain: forest } }
      - { text: sur la route, paces: 2d6 * 20, tags: { terrain: road } }
      - { text: à flanc de colline, paces: 2d6 * 30, tags: { terrain: hills } }
      - { text: derrière les roseaux, paces: 2d6 * 10, tags: { terrain: swamp } }
      - { text: parmi les murs écroulés, paces: 2d4 * 5, tags: { terrain: ruins } }
      - { text: dans la pénombre, paces: 1d4 * 5 + 5, tags: { terrain: underground } }

  table.encounter.creature:
    description: Les gens (folk) ont des mains et la parole, les bêtes (beast) non. Il en vient douze au plus.
    entries:
      - { text: braconnier, gender: m, appearing: 1d4, tags: { terrain: forest, mind: folk } }
      - { text: charbonnier, gender: m, appearing: 1d4 + 1, tags: { terrain: forest, mind: folk } }
      - { text: nonne proscrite, gender: f, appearing: 1d3, tags: { terrain: forest, mind: folk } }
      - { text: troll moussu, gender: m, appearing: 1d2, tags: { terrain: forest, mind: folk } }
      - { text: dryade, gender: f, appearing: 1d3, tags: { terrain: forest, mind: folk } }
      - { text: gobelin truffier, gender: m, appearing: 2d4, tags: { terrain: forest, mind: folk } }
      - { text: louvetier du roi, gender: m, appearing: 1d4, tags: { terrain: forest, mind: folk } }
      - { text: loup gris, gender: m, appearing: 2d4, tags: { terrain: forest, mind: beast } }
      - { text: sanglier balafré, gender: m, appearing: 1d3, tags: { terrain: forest, mind: beast } }
      - { text: ourse, gender: f, appearing: 1d2, tags: { terrain: forest, mind: beast } }
      - { text: lynx, gender: m, appearing: 1d2, tags: { terrain: forest, mind: beast } }
      - { text: chien à ramure de cerf, gender: m, appearing: 1d6, tags: { terrain: forest, mind: beast } }
      - { text: pèlerin aux pieds nus, gender: m, appearing: 2d6, tags: { terrain: road, mind: folk } }
      - { text: déserteur, gender: m, appearing: 1d6, tags: { terrain: road, mind: folk } }
      - { text: collectrice d'impôts, gender: f, appearing: 1d2, tags: { terrain: road, mind: folk } }
      - { text: comédien ambulant, gender: m, appearing: 1d6 + 1, tags: { terrain: road, mind: folk } }
      - { text: marchande de reliques, gender: f, appearing: 1d2, tags: { terrain: road, mind: folk } }
      - { text: chevalier errant, gender: m, appearing: 1d3, tags: { terrain: road, mind: folk } }
      - { text: brigand masqué, gender: m, appearing: 2d4, tags: { terrain: road, mind: folk } }
      - { text: cheval sans cavalier, gender: m, appearing: 1d3, tags: { terrain: road, mind: beast } }
      - { text: dogue errant, gender: m, appearing: 1d6, tags: { terrain: road, mind: beast } }
      - { text: ours de foire, gender: m, appearing: 1d2, tags: { terrain: road, mind: beast } }
      - { text: corneille de gibet, gender: f, appearing: 2d6, tags: { terrain: road, mind: beast } }
      - { text: taureau échappé, gender: m, appearing: 1d4, tags: { terrain: road, mind: beast } }
      - { text: bergère en armes, gender: f, appearing: 1d4, tags: { terrain: hills, mind: folk } }
      - { text: voleur de bétail, gender: m, appearing: 2d4, tags: { terrain: hills, mind: folk } }
      - { text: jeune géant, gender: m, appearing: 1d2, tags: { terrain: hills, mind: folk } }
      - { text: chercheur d'étain, gender: m, appearing: 1d3, tags: { terrain: hills, mind: folk } }
      - { text: faiseuse de grêle, gender: f, appearing: 1d3, tags: { terrain: hills, mind: folk } }
      - { text: pilleur de tertres, gender: m, appearing: 1d4 + 1, tags: { terrain: hills, mind: folk } }
      - { text: harpie, gender: f, appearing: 1d4, tags: { terrain: hills, mind: folk } }
      - { text: griffon, gender: m, appearing: 1d2, tags: { terrain: hills, mind: beast } }
      - { text: bélier aux cornes de fer, gender: m, appearing: 1d6, tags: { terrain: hills, mind: beast } }
      - { text: gypaète, gender: m, appearing: 1d6, tags: { terrain: hills, mind: beast } }
      - { text: jument sauvage, gender: f, appearing: 2d6, tags: { terrain: hills, mind: beast } }
      - { text: jeune vouivre, gender: f, appearing: 1d2, tags: { terrain: hills, mind: beast } }
      - { text: pêcheur d'anguilles, gender: m, appearing: 1d4, tags: { terrain: swamp, mind: folk } }
      - { text: lavandière de nuit, gender: f, appearing: 1d3, tags: { terrain: swamp, mind: folk } }
      - { text: tourbier, gender: m, appearing: 1d6, tags: { terrain: swamp, mind: folk } }
      - { text: contrebandier sur échasses, gender: m, appearing: 1d4 + 1, tags: { terrain: swamp, mind: folk } }
      - { text: soldat noyé, gender: m, appearing: 2d4, tags: { terrain: swamp, mind: folk } }
      - { text: prêtresse du Crapaud, gender: f, appearing: 1d3, tags: { terrain: swamp, mind: folk } }
      - { text: forçat évadé, gender: m, appearing: 1d4, tags: { terrain: swamp, mind: folk } }
      - { text: crocodile moussu, gender: m, appearing: 1d3, tags: { terrain: swamp, mind: beast } }
      - { text: crapaud colossal, gender: m, appearing: 1d4, tags: { terrain: swamp, mind: beast } }
      - { text: sangsue géante, gender: f, appearing: 2d4, tags: { terrain: swamp, mind: beast } }
      - { text: héron à bec de bronze, gender: m, appearing: 1d3, tags: { terrain: swamp, mind: beast } }
      - { text: tarasque, gender: f, appearing: 1d2, tags: { terrain: swamp, mind: beast } }
      - { text: pilleur de tombes, gender: m, appearing: 1d4 + 1, tags: { terrain: ruins, mind: folk } }
      - { text: antiquaire, gender: f, appearing: 1d2, tags: { terrain: ruins, mind: folk } }
      - { text: squelette en livrée, gender: m, appearing: 2d4, tags: { terrain: ruins, mind: folk } }
      - { text: goule bavarde, gender: f, appearing: 1d4, tags: { terrain: ruins, mind: folk } }
      - { text: pénitent en cagoule, gender: m, appearing: 2d4, tags: { terrain: ruins, mind: folk } }
      - { text: gargouille, gender: f, appearing: 1d3, tags: { terrain: ruins, mind: folk } }
      - { text: héritier dépossédé, gender: m, appearing: 1d2, tags: { terrain: ruins, mind: folk } }
      - { text: chacal, gender: m, appearing: 2d4, tags: { terrain: ruins, mind: beast } }
      - { text: lion de pierre, gender: m, appearing: 1d2, tags: { terrain: ruins, mind: beast } }
      - { text: singe sacré, gender: m, appearing: 2d6, tags: { terrain: ruins, mind: beast } }
      - { text: basilic borgne, gender: m, appearing: "1", tags: { terrain: ruins, mind: beast } }
      - { text: scorpion géant, gender: m, appearing: 1d3, tags: { terrain: ruins, mind: beast } }
      - { text: mineur égaré, gender: m, appearing: 1d4, tags: { terrain: underground, mind: folk } }
      - { text: sapeur kobold, gender: m, appearing: 2d4, tags: { terrain: underground, mind: folk } }
      - { text: champignonniste, gender: f, appearing: 1d4, tags: { terrain: underground, mind: folk } }
      - { text: moine aveugle, gender: m, appearing: 1d6, tags: { terrain: underground, mind: folk } }
      - { text: arpenteuse naine, gender: f, appearing: 1d3, tags: { terrain: underground, mind: folk } }
      - { text: ogre voûté, gender: m, appearing: 1d2, tags: { terrain: underground, mind: folk } }
      - { text: voleur de lampes, gender: m, appearing: 1d6 + 1, tags: { terrain: underground, mind: folk } }
      - { text: araignée blanche, gender: f, appearing: 1d4, tags: { terrain: underground, mind: beast } }
      - { text: chauve-souris géante, gender: f, appearing: 2d6, tags: { terrain: underground, mind: beast } }
      - { text: salamandre sans yeux, gender: f, appearing: 1d4, tags: { terrain: underground, mind: beast } }
      - { text: scarabée des filons, gender: m, appearing: 2d4, tags: { terrain: underground, mind: beast } }
      - { text: taupe cuirassée, gender: f, appearing: 1d2, tags: { terrain: underground, mind: beast } }

  table.encounter.activity:
    description: À l'infinitif. Chacune convient à toute créature de son terrain et de sa sorte, seule ou en groupe.
    entries:
      - { text: décrocher un pendu qui n'en finit pas de donner des conseils, tags: { terrain: forest, mind: folk } }
      - { text: clouer de petits sabots au tronc d'un chêne, tags: { terrain: forest, mind: folk } }
      - { text: retourner les balises du sentier, tags: { terrain: forest, mind: folk } }
      - { text: dépecer un cerf blanc qui porte le collier de la reine, tags: { terrain: forest, mind: folk } }
      - { text: enfumer une armure où loge un essaim, tags: { terrain: forest, mind: folk } }
      - { text: "creuser sous une aubépine, une moitié de carte à la main", tags: { terrain: forest, mind: folk } }
      - { text: descendre un panier de pain dans un arbre creux, tags: { terrain: forest, mind: folk } }
      - { text: tourner autour d'un hêtre où s'est réfugié un huissier, tags: { terrain: forest, mind: beast } }
      - { text: éventrer les sacoches d'un courrier, tags: { terrain: forest, mind: beast } }
      - { text: "traîner un piège, sa chaîne et son piquet", tags: { terrain: forest, mind: beast } }
      - { text: veiller sur un enfant endormi, tags: { terrain: forest, mind: beast } }
      - { text: dégager une porte enfouie entre les racines, tags: { terrain: forest, mind: beast } }
      - { text: traverser un rond de sorcières dont les champignons s'écartent, tags: { terrain: forest, mind: beast } }
      - { text: piller les offrandes d'un oratoire, tags: { terrain: forest, mind: beast } }
      - { text: hisser sur une charrette un cercueil où l'on frappe, tags: { terrain: road, mind: folk } }
      - { text: improviser un péage avec deux chaises et une corde, tags: { terrain: road, mind: folk } }
      - { text: arracher tous les exemplaires d'un même avis de recherche, tags: { terrain: road, mind: folk } }
      - { text: enterrer une cassette derrière une borne, tags: { terrain: road, mind: folk } }
      - { text: essayer les habits trouvés dans un carrosse versé, tags: { terrain: road, mind: folk } }
      - { text: parlementer avec le condamné d'une cage de fer, tags: { terrain: road, mind: folk } }
      - { text: marchander une mitre d'évêque avec une fillette, tags: { terrain: road, mind: folk } }
      - { text: dévorer un repas de noces tombé d'un chariot, tags: { terrain: road, mind: beast } }
      - { text: suivre vers la ville une traînée de sang et d'orge, tags: { terrain: road, mind: beast } }
      - { text: barrer un pont devant lequel patientent six charrettes, tags: { terrain: road, mind: beast } }
      - { text: traîner la bannière d'une bataille dont nul n'a encore eu vent, tags: { terrain: road, mind: beast } }
      - { text: monter la garde près d'un messager mort, tags: { terrain: road, mind: beast } }
      - { text: suivre à dix pas une carriole sans cocher, tags: { terrain: road, mind: beast } }
      - { text: fouiller la hotte abandonnée d'un colporteur, tags: { terrain: road, mind: beast } }
      - { text: mouiller le bois du feu d'alarme, tags: { terrain: hills, mind: folk } }
      - { text: déplacer une borne frontière loin vers le sud, tags: { terrain: hills, mind: folk } }
      - { text: soulever la dalle d'un dolmen, tags: { terrain: hills, mind: folk } }
      - { text: haler une cloche d'église vers le sommet, tags: { terrain: hills, mind: folk } }
      - { text: ajouter une pierre noire à chaque cairn, tags: { terrain: hills, mind: folk } }
      - { text: emmener des moutons qui portent trois marques différentes, tags: { terrain: hills, mind: folk } }
      - { text: lancer dans l'orage un cerf-volant chargé de clefs, tags: { terrain: hills, mind: folk } }
      - { text: faire rouler des pierres sur l'unique sentier, tags: { terrain: hills, mind: beast } }
      - { text: boire à une source devenue rouge, tags: { terrain: hills, mind: beast } }
      - { text: "tourner autour d'un menhir, toujours à rebours du soleil", tags: { terrain: hills, mind: beast } }
      - { text: "guetter un colporteur blessé, coincé sur une corniche", tags: { terrain: hills, mind: beast } }
      - { text: fuir quelque chose qui gronde derrière la crête, tags: { terrain: hills, mind: beast } }
      - { text: s'abriter à l'entrée d'une mine qui ne figure sur aucune carte, tags: { terrain: hills, mind: beast } }
      - { text: "mettre en pièces une tente, sous les yeux de son propriétaire", tags: { terrain: hills, mind: beast } }
      - { text: arracher les perches qui jalonnent le gué, tags: { terrain: swamp, mind: folk } }
      - { text: tirer de la tourbe un cadavre couronné, tags: { terrain: swamp, mind: folk } }
      - { text: enfermer des feux follets dans des pots à cornichons, tags: { terrain: swamp, mind: folk } }
      - { text: "s'enliser lentement, un coffre à bout de bras", tags: { terrain: swamp, mind: folk } }
      - { text: pousser à la perche un radeau chargé d'un clavecin, tags: { terrain: swamp, mind: folk } }
      - { text: pêcher dans la cheminée d'une maison engloutie, tags: { terrain: swamp, mind: folk } }
      - { text: agiter une clochette à laquelle une autre répond sous l'eau, tags: { terrain: swamp, mind: folk } }
      - { text: prendre le soleil sur le toit d'une chapelle noyée, tags: { terrain: swamp, mind: beast } }
      - { text: se débattre dans un filet garni de médailles d'argent, tags: { terrain: swamp, mind: beast } }
      - { text: pousser un berceau vide au fil de l'eau, tags: { terrain: swamp, mind: beast } }
      - { text: recracher un gantelet qui a gardé ses bagues, tags: { terrain: swamp, mind: beast } }
      - { text: s'installer dans la seule barque à trois lieues à la ronde, tags: { terrain: swamp, mind: beast } }
      - { text: suivre un feu follet comme on va à la soupe, tags: { terrain: swamp, mind: beast } }
      - { text: rôder sous une cabane à pilotis dont on a remonté l'échelle, tags: { terrain: swamp, mind: beast } }
      - { text: marteler le même nom sur toutes les inscriptions, tags: { terrain: ruins, mind: folk } }
      - { text: dresser quarante couverts dans une salle sans toit, tags: { terrain: ruins, mind: folk } }
      - { text: reconstituer une mosaïque qui porte la date de demain, tags: { terrain: ruins, mind: folk } }
      - { text: murer une porte en toute hâte, tags: { terrain: ruins, mind: folk } }
      - { text: laisser filer une corde dans un puits où quelque chose tire, tags: { terrain: ruins, mind: folk } }
      - { text: essayer cent clefs sur une porte qui tient debout toute seule, tags: { terrain: ruins, mind: folk } }
      - { text: faire la lecture à une statue sans tête, tags: { terrain: ruins, mind: folk } }
      - { text: somnoler sur les marches du trône, tags: { terrain: ruins, mind: beast } }
      - { text: gratter une dalle qui sonne creux, tags: { terrain: ruins, mind: beast } }
      - { text: emporter un sceptre comme un vulgaire os, tags: { terrain: ruins, mind: beast } }
      - { text: traverser la cour sans jamais toucher les carreaux rouges, tags: { terrain: ruins, mind: beast } }
      - { text: saccager un campement dont les cendres fument encore, tags: { terrain: ruins, mind: beast } }
      - { text: attendre au portail un maître mort depuis trois siècles, tags: { terrain: ruins, mind: beast } }
      - { text: boire à une fontaine qui était à sec hier, tags: { terrain: ruins, mind: beast } }
      - { text: scier un étai, tags: { terrain: underground, mind: folk } }
      - { text: effacer des flèches à la craie pour en tracer d'autres, tags: { terrain: underground, mind: folk } }
      - { text: pleurer un canari mort, tags: { terrain: underground, mind: folk } }
      - { text: ausculter la paroi avec un cornet de cuivre, tags: { terrain: underground, mind: folk } }
      - { text: rembobiner le fil rouge qu'un autre a déroulé, tags: { terrain: underground, mind: folk } }
      - { text: passer des tonneaux d'huile sur un lac noir, tags: { terrain: underground, mind: folk } }
      - { text: répondre aux coups qui résonnent dans la roche, tags: { terrain: underground, mind: folk } }
      - { text: lécher le sel d'une statue agenouillée, tags: { terrain: underground, mind: beast } }
      - { text: traîner une lanterne encore allumée, tags: { terrain: underground, mind: beast } }
      - { text: nicher dans un wagonnet arrêté en haut d'une pente, tags: { terrain: underground, mind: beast } }
      - { text: ronger les cordes de l'unique passerelle, tags: { terrain: underground, mind: beast } }
      - { text: remonter la galerie devant un grondement d'eau, tags: { terrain: underground, mind: beast } }
      - { text: se glisser hors d'une faille par où filtre le jour, tags: { terrain: underground, mind: beast } }
      - { text: manger dans une auge que quelqu'un vient de remplir, tags: { terrain: underground, mind: beast } }

  table.encounter.mood:
    description: Au masculin singulier. Seul le premier mot s'accorde.
    entries:
      - { text: prêt à vendre un secret pour une miche de pain, tags: { mind: folk } }
      - { text: persuadé que vous êtes les renforts promis, tags: { mind: folk } }
      - { text: soucieux de ne laisser aucun témoin, tags: { mind: folk } }
      - { text: "ivre, et le vin coule aussi vite que les injures", tags: { mind: folk } }
      - { text: "impatient d'en découdre, mais au premier sang", tags: { mind: folk } }
      - { text: terrifié à l'idée de passer la nuit ici, tags: { mind: folk } }
      - { text: "ravi d'avoir de la compagnie, et vous ne vous en déferez plus", tags: { mind: folk } }
      - { text: "aimable, le temps que les autres arrivent", tags: { mind: folk } }
      - { text: disposé à payer votre silence, tags: { mind: folk } }
      - { text: las de mentir, tags: { mind: folk } }
      - { text: convaincu que la justice vous envoie, tags: { mind: folk } }
      - { text: "endeuillé, et le moindre sourire passera pour une offense", tags: { mind: folk } }
      - { text: pressé de vendre un objet avant le retour de son propriétaire, tags: { mind: folk } }
      - { text: désœuvré au point de parier sur n'importe quoi, tags: { mind: folk } }
      - { text: brûlant de fièvre, tags: { mind: folk } }
      - { text: avide de nouvelles de la capitale, tags: { mind: folk } }
      - { text: méfiant envers quiconque porte du fer, tags: { mind: folk } }
      - { text: fier d'un exploit qu'il vous faudra écouter jusqu'au bout, tags: { mind: folk } }
      - { text: "perdu, sans vouloir en convenir", tags: { mind: folk } }
      - { text: résigné à se rendre au premier qui le demandera, tags: { mind: folk } }
      - { text: tenu au silence jusqu'au coucher du soleil, tags: { mind: folk } }
      - { text: "cordial, tout en comptant vos armes", tags: { mind: folk } }
      - { text: furieux contre un patron qui ne paie plus, tags: { mind: folk } }
      - { text: surpris que vous ne donniez pas le mot de passe, tags: { mind: folk } }
      - { text: "affamé, et un peu de nourriture ferait des miracles", tags: { mind: beast } }
      - { text: "blessé, et mieux vaut laisser une issue", tags: { mind: beast } }
      - { text: fasciné par tout ce qui brille, tags: { mind: beast } }
      - { text: "dressé à obéir, pour qui connaît le mot", tags: { mind: beast } }
      - { text: résolu à défendre des petits cachés tout près, tags: { mind: beast } }
      - { text: engourdi par un trop bon repas, tags: { mind: beast } }
      - { text: affolé par une odeur de fumée, tags: { mind: beast } }
      - { text: prompt à détaler au premier cliquetis, tags: { mind: beast } }
      - { text: attentif aux seuls gestes du plus petit d'entre vous, tags: { mind: beast } }
      - { text: inconscient de votre présence tant que le vent ne tourne pas, tags: { mind: beast } }
      - { text: habitué à recevoir à manger de gens vêtus comme vous, tags: { mind: beast } }
      - { text: malade au point de ne plus rien craindre, tags: { mind: beast } }
      - { text: "menaçant, mais ce n'est que de l'esbroufe", tags: { mind: beast } }
      - { text: docile à une volonté qui vient d'ailleurs, tags: { mind: beast } }
      - { text: décidé à vous suivre pendant des jours, tags: { mind: beast } }
      - { text: "disposé à vous laisser passer, pourvu que personne ne coure", tags: { mind: beast } }
