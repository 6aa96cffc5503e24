locale: fr

generators:
  table.oracle:
    description: Répond par oui ou par non au joueur solitaire. Le chaos favorise le oui et amène des événements.
    state:
      odds: { start: even, values: [certain, likely, even, unlikely, impossible] }
      chaos: { start: "5", type: int }
    vars:
      # Un modèle appelant n'a pas d'état à régler : il peut passer les deux valeurs par `with:`.
      odds: "{{ odds ?? state.odds }}"
      chaos:
        template: "{% set given = chaos ?? state.chaos %}{{ given < 1 ? 1 : (given > 9 ? 9 : given) }}"
        type: int
      chance:
        template: >-
          {% set base = {certain: 90, likely: 70, even: 50, unlikely: 30, impossible: 10} %}
          {% set shifted = base[odds] + 5 * (chaos - 5) %}
          {{ shifted < 1 ? 1 : (shifted > 99 ? 99 : shifted) }}
        type: int
    fields:
      roll: { roll: d100 }
      answer: >-
        {% if roll <= chance // 5 %} {% set verdict = 'exceptional-yes' %}
        {% elseif roll <= chance %} {% set verdict = 'yes' %}
        {% elseif roll > 100 - (100 - chance) // 5 %} {% set verdict = 'exceptional-no' %}
        {% else %} {% set verdict = 'no' %}
        {% endif %}
        {{ pick('table.oracle.answer', where: {verdict: verdict}) }}
      event: "{% if roll % 11 == 0 and roll // 11 <= chaos %}{{ pick('table.oracle.event') }}{% endif %}"

  table.oracle.yes-no:
    description: Un simple oui ou non, à chances égales.
    templates: [oui, non]

  table.oracle.inspiration:
    description: Une action et un thème, pour les questions auxquelles oui ou non ne répond pas.
    templates: "{{ pick('table.oracle.action')|upper_first }} {{ pick('table.oracle.theme') }}"

lists:
  table.oracle.answer:
    ids: true
    entries:
      - { id: exceptional-yes, text: oui exceptionnel, tags: { verdict: exceptional-yes } }
      - { id: "yes", text: oui, tags: { verdict: "yes" } }
      - { id: "no", text: non, tags: { verdict: "no" } }
      - { id: exceptional-no, text: non exceptionnel, tags: { verdict: exceptional-no } }

  table.oracle.event:
    description: Ce qui fait irruption dans la scène, quelle qu'ait été la réponse.
    entries:
      - Quelqu'un que vous aviez laissé pour mort fait son entrée, fort bien vêtu.
      - Votre dernier achat était un objet volé, et voici son propriétaire.
      - Un allié reçoit une lettre, la brûle et refuse d'en parler.
      - Une cloche se met à sonner, et tout le monde sait pourquoi, sauf vous.
      - On ne peut plus repartir par où vous êtes venu.
      - "Votre ennemi vous envoie un cadeau : c'est exactement ce qu'il vous fallait."
      - Un enfant vous montre du doigt et vous donne un nom que vous ne portez plus.
      - Quelque chose remue dans votre sac.
      - Un rival vous a devancé, et il est en mauvaise posture.
      - Toutes les lumières s'éteignent d'un coup.
      - Une dette échoit aujourd'hui, et le créancier n'est pas venu seul.
      - On vous prend pour un grand personnage et l'on vous remet une clef.
      - "Le temps se gâte : l'une des routes sera coupée avant la nuit."
      - Un valet du camp adverse demande tout bas à changer de maître.
      - Votre meilleur outil vous casse entre les mains.
      - Vous entendez un inconnu exposer votre propre plan.
      - Une bête que vous avez secourue revient et veut qu'on la suive.
      - Le feu prend là où vous avez dormi la nuit dernière.
      - Votre tête est mise à prix, pour une somme vexante.
      - Le maître des lieux tombe raide mort.
      - Deux de vos ennemis se rencontrent, et chacun vous croit au service de l'autre.
      - Vous trouvez un billet de votre main, que vous n'avez jamais écrit.
      - Une procession vient couper la scène en deux.
      - "L'échéance est avancée : c'est pour ce soir."
      - Un compagnon reconnaît l'endroit et supplie qu'on s'en aille.
      - Des soldats réquisitionnent tout ce qui a des pattes ou des roues.
      - Le sol cède et découvre quelque chose de bien plus ancien.
      - Quelqu'un s'accuse de ce que vous avez fait.
      - On vous rappelle, mot pour mot, une promesse faite à la légère.
      - La personne que vous cherchez vous cherchait aussi.
      - Un messager blessé vous confie un pli destiné à votre ennemi.
      - Une vieille blessure se rouvre, comme chaque fois que son auteur approche.
      - Une trêve est proclamée au plus mauvais moment.
      - "On refuse votre argent : le prince qui y figure vient d'être renversé."
      - Un témoin que vous n'aviez pas vu prend ses jambes à son cou.
      - Un cousin débarque, avec ses malles.
      - Ce que vous preniez pour une fable se tient devant vous.
      - Une porte condamnée s'ouvre de l'intérieur.
      - Votre guide avoue qu'il n'a jamais mis les pieds ici.
      - On a fait une chanson de l'un de vos bienfaits, et le refrain dit où vous trouver.

  table.oracle.action:
    entries:
      - enterrer
      - dérober
      - contrefaire
      - monnayer
      - trahir
      - protéger
      - léguer
      - abandonner
      - escamoter
      - dévoiler
      - réparer
      - partager
      - mettre en jeu
      - traquer
      - réveiller
      - imiter
      - vendre
      - interdire
      - venger
      - restituer
      - empoisonner
      - fêter
      - égarer
      - marchander
      - maquiller
      - convoiter
      - emprunter
      - renier
      - exhumer
      - suivre
      - abriter
      - saboter
      - revendiquer
      - pleurer
      - troquer
      - oublier
      - livrer
      - contester
      - sauver
      - épier

  table.oracle.theme:
    entries:
      - une vieille dette
      - un nom d'emprunt
      - la dernière récolte
      - le secret d'un rival
      - un trône vide
      - une route sûre
      - un faux miracle
      - le métier des aïeux
      - un serment rompu
      - l'unique puits
      - une promesse d'enfant
      - la loi d'un roi mort
      - un cadeau encombrant
      - les réserves d'hiver
      - une chanson défendue
      - une seconde chance
      - un otage
      - la mauvaise tombe
      - des noces
      - une carte trouée
      - une paix boiteuse
      - les outils du maître
      - la ronde de nuit
      - la chance d'un autre
      - une relique
      - la frontière
      - une lettre jamais envoyée
      - le petit d'un monstre
      - les preuves
      - une place à table
      - le retour d'un exilé
      - un remède
      - une langue perdue
      - le double des clefs
      - une mauvaise réputation
      - une cargaison
      - une tour inachevée
      - le conseil d'une mère
      - le feu d'alarme
      - une dernière volonté
