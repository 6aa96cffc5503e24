# What each class gives is added up over the classes that a character holds.
classes:
  default:
    values:
      stamina: "@classfirst * @own.hardiness + @classlevel * (@own.hardiness / 2 + 1)"
      prowess: "@classlevel / 2"
    mastered_at: 10
  warden:
    own: { hardiness: 10 }
    values: { prowess: "@classlevel" }
  hedge_witch:
    own: { hardiness: 6 }
    values: { charms: "1 + @classlevel" }
    mastered_at: 5

rolls:
  mend:
    description: Healing, helped by charms and by each class mastered.
    roll: (1 + @mastered)d8 + @charms + @classlevel.warden / 2
