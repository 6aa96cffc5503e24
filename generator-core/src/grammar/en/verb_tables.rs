//! The English verbs that break the rules.

use crate::grammar::table::Table;

/// What leaves a verb's past, and its stress, as they are.
pub(super) const PREFIXES: &str = "back be broad counter cross de dis en for fore gain ghost hand \
                                   in inter mis off out over pre proof re side sub type un under \
                                   up way with";

/// A bare row is its own past. A row with `+` only looks like a prefix and an irregular verb.
pub(super) const IRREGULAR_PASTS: Table = Table::new(
    "arise=arose awake=awoke babysit=babysat bear=bore beat begin=began belay+ed belie+d \
     bend=bent beseech=besought bet beware bid bind=bound bite=bit bleed=bled blow=blew \
     break=broke breed=bred bring=brought browbeat build=built burst buy=bought cast catch=caught \
     choose=chose cling=clung come=came cost creep=crept cut deal=dealt delay+ed delight+ed \
     demean+ed deride+d dig=dug do=did draw=drew drink=drank drive=drove dwell=dwelt eat=ate \
     fall=fell feed=fed feel=felt fight=fought find=found flee=fled fling=flung fly=flew \
     forbid=forbade forsake=forsook freeze=froze get=got give=gave go=went grind=ground grow=grew \
     hamstring=hamstrung hang=hung hear=heard hide=hid hit hold=held hurt interleave+d \
     joyride=joyrode keep=kept kneel=knelt know=knew lay=laid lead=led leap=leapt leave=left \
     lend=lent let lie=lay light=lit lipread lose=lost make=made mean=meant meet=met \
     partake=partook pay=paid put quit read relay+ed rend=rent rid ride=rode ring=rang rise=rose \
     run=ran say=said see=saw seek=sought sell=sold send=sent set shake=shook shed shine=shone \
     shoe=shod shoot=shot shrink=shrank shrive=shrove shut sightsee=sightsaw sing=sang sink=sank \
     sit=sat slay=slew sleep=slept slide=slid sling=slung slink=slunk slit smite=smote \
     speak=spoke speed=sped spellbind=spellbound spend=spent spin=spun spit=spat split spread \
     spring=sprang stand=stood steal=stole stick=stuck sting=stung stink=stank stride=strode \
     strike=struck string=strung strive=strove swear=swore sweep=swept swim=swam swing=swung \
     take=took teach=taught tear=tore tell=told think=thought throw=threw thrust tread=trod \
     wake=woke wear=wore weave=wove wed weep=wept win=won wind=wound wring=wrung write=wrote",
);

/// Verbs that take no `s`, with their pasts.
pub(super) const MODALS: Table = Table::new(
    "can=could cannot could may=might might must ought shall=should should will=would would",
);

/// The same for what stands before `'t`.
pub(super) const NEGATED: Table = Table::new(
    "can=couldn couldn don=didn haven=hadn mightn mustn needn shan=shouldn shouldn won=wouldn \
     wouldn",
);

/// Verbs that double their last consonant, and are not one short syllable after a prefix.
pub(super) const DOUBLING: Table = Table::new(
    "abet abhor abut acquit admit airdrop allot annul appal aver bobsled bootleg bootstrap catnap \
     cobweb commit compel concur confer control corral costar diagram dognap earwig eavesdrop \
     embed emit equip excel expel extol fulfil handicap hobnob horsewhip humbug imbed impel \
     instil kidnap kneecap leapfrog manumit monogram occur omit patrol permit program propel \
     ramrod retrofit sandbag suntan transfer transmit transship up wiretap worship zigzag",
);

/// Verbs that look like one short syllable after a prefix, and have the stress elsewhere.
pub(super) const NOT_DOUBLING: Table =
    Table::new("beaver bevel debit debut devil enter interpret mister resin revel");

/// Verbs in `o` or `ch` that take no `e` before their `s`.
pub(super) const PLAIN_S: Table =
    Table::new("demo disco lasso limbo memo photo psych silo solo stomach tango");

/// Adverbs that may stand before a verb, beside most words in `ly`.
pub(super) const ADVERBS: Table = Table::new(
    "almost already also always amply briefly chiefly crisply deeply gruffly just never often \
     seldom sharply simply sometimes soon stiffly then",
);

/// The verbs in `ly`, beside those in `fly` and `ply`.
pub(super) const VERBS_IN_LY: Table =
    Table::new("ally belly bully dally dillydally jolly rally rely sally sully tally");
