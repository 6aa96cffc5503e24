//! English exceptions.

use crate::grammar::table::{Endings, Table};

/// Beginnings that do not sound as they are spelled.
pub(super) const BEGINNINGS: Table = Table::new(
    "eu=a euler=an ew=a heir=an hombre=an honest=an honor=an honour=an hors=an horse=a horsi=a \
     horst=a horsy=a hour=an houri=a oaxac=a once=a one=a oneg=an onei=an oner=an oua=a oui=a \
     ouija=a uber=an udon=an ugand=a uh=an ui=a ukr=a ulu=an uma=an umami=an una=an unanim=a \
     unary=a une=an unesco=a unid=an unidi=a unidio=an unign=an unill=an unim=an unimod=a unin=an \
     unir=an uniss=an unitem=an uno=an unu=an upa=an upe=an upi=an upo=an ura=a uruk=an ush=an \
     usu=a uxo=an uy=a uzi=an xbox=an xmas=an",
);

/// Words before which `a` is a letter, and no article.
pub(super) const NEVER_AFTER_ARTICLE: Table = Table::new("and are is or");

/// Abbreviations without a vowel that are read as words.
pub(super) const ABBREVIATED_TITLES: Table = Table::new("ft hm hmm lt mr mrs ms mt sgt sh shh st");

/// Abbreviations that could be read as words, and are spelled out.
pub(super) const INITIALISMS: Table = Table::new(
    "ai ceo cia eu faq fyi hiv hoa hud la lapd led mia mit nyc nypd ra raf rip roi sas sla sos \
     sro suv uav ufo uhf ui uk un upc url us usa usb usd uss ussr utc uv ux",
);

/// The groups of consonants that a word can start with.
pub(super) const ONSETS: Table = Table::new(
    "bl br ch chr cl cr cz dj dr dw fj fl fr gh gl gn gr kh kl kn kr ll mn ph phl phr pl pn pr ps \
     pt rh sc sch scl scr sh shr sk skr sl sm sn sp sph spl spr sq st str sv sw th thr thw tr ts \
     tw wh wr zw",
);

/// Words that end the head of a phrase.
pub(super) const PREPOSITIONS: Table = Table::new(
    "about above across after against among around at before behind below beneath beside between \
     beyond by de du for from in inside into near of on over that through to towards under upon \
     which who with within without",
);

/// Words that follow one of the [`TITLES`] and leave it the plural.
pub(super) const POSTPOSITIVES: Table = Table::new(
    "apparent arcane by elect errant general laureate martial militant on plenipotentiary \
     presumptive public regent royal templar up",
);

pub(super) const TITLES: Table = Table::new(
    "attorney battle court governor hanger heir inspector knight looker minister notary passer \
     poet postmaster president prince princess runner secretary solicitor surgeon",
);

/// Words that take a plain s in spite of their ending.
pub(super) const TAKE_S: Table = Table::new(
    "blouse booth brahman caiman cayman conch czech demihuman desman diptych doberman dolman \
     epoch eunuch exarch flyby german golf gulf hetman hierarch human inhuman layby loch mach \
     matriarch mech metahuman monarch mongoose nonhuman norman oligarch oman ottoman patriarch \
     psych pullman roman shaman standby stomach subhuman superhuman talisman tetrarch triptych \
     walkman",
);

/// Words whose plural is their singular.
pub(super) const UNCHANGED: Table = Table::new(
    "aircraft bacteria barracks biceps bison bourgeois carp cattle chamois chassis children \
     chinese clergy cod corps criteria crossroads data dead debris dice drow elk faux feet fey \
     folk forceps gallows geese grouse haddock halibut headquarters hertz hovercraft innings \
     japanese kami kin kitsune lice mackerel means media men mice moose news offspring oni oxen \
     patois people phenomena plaice police portuguese precis rendezvous ronin salmon samurai \
     series sidhe sioux spacecraft species swine swiss teeth triceps trout tuna undead vermin \
     vietnamese watercraft women yokai",
);

/// Irregular words that end no compound, or that other words end with by chance.
pub(super) const IRREGULAR: Table = Table::new(
    "addendum=addenda afterlife=afterlives alga+e alumna+e alumnus=alumni antenna+e \
     appendix=appendices arcanum=arcana archmagus=archmagi automaton=automata axis=axes \
     bacillus=bacilli bacterium=bacteria beau+x bronchus=bronchi buffalo+es bus+es cactus=cacti \
     calculus=calculi calico+es cargo+es chateau+x cherub+im château+x cilium=cilia codex=codices \
     colossus=colossi consortium=consortia continuum=continua corpus=corpora cortex=cortices \
     criterion=criteria cumulus=cumuli curriculum=curricula cyclops=cyclopes datum=data \
     desperado+es dictum=dicta die=dice dingo+es djinni=djinn domino+es echo+es \
     effluvium=effluvia embargo+es erratum=errata esophagus=esophagi fez+zes flagellum=flagella \
     focus=foci fresco+es fungus=fungi ganglion=ganglia gas+es gateau+x genus=genera go+es \
     graffito=graffiti grotto+es helix=helices homunculus=homunculi incubus=incubi innuendo+es \
     iris+es kibbutz+im lacuna+e larva+e lens+es life=lives locus=loci louse=lice madame=mesdames \
     magus=magi mango+es matrix=matrices maximum=maxima medium=media memorandum=memoranda \
     millennium=millennia minimum=minima minutia+e mitochondrion=mitochondria modulus=moduli \
     monsieur=messieurs mosquito+es motto+es muskox+en mycelium=mycelia nebula+e no+es nova+e \
     nucleus=nuclei optimum=optima opus=opera ovum=ova ox+en paparazzo=paparazzi papyrus=papyri \
     peccadillo+es penny=pennies person=people phenomenon=phenomena phylum=phyla plus+es \
     polyhedron=polyhedra portico+es potato+es pupa+e quantum=quanta quiz+zes radius=radii \
     sarcophagus=sarcophagi septum=septa seraph+im simulacrum=simulacra spectrum=spectra \
     stimulus=stimuli stratum=strata succubus=succubi supernova+e symposium=symposia tableau+x \
     taxon=taxa terminus=termini testis=testes thrombus=thrombi tomato+es tornado+es torpedo+es \
     tumulus=tumuli vertebra+e vertex=vertices veto+es virago+es viscus=viscera volcano+es \
     vortex=vortices whiz+zes woodlouse=woodlice yes+es",
);

/// Endings, which include the irregular words that end compounds.
pub(super) const ENDINGS: Endings = Endings::new(
    "child+ren knife=knives wife=wives people swine goose=geese mouse=mice sheaf=sheaves \
     leaf=leaves loaf=loaves thief=thieves quarterstaff=quarterstaves calf=calves half=halves \
     elf=elves wolf=wolves hoof=hooves scarf=scarves wharf=wharves dwarf=dwarves ch+es tech+s \
     sh+es fish tooth=teeth folk man=men salesperson=salespeople townsperson=townspeople \
     businessperson=businesspeople craftsperson=craftspeople spawn hero+es sheep deer s as+es \
     is+es sis=ses os+es ss+es us+es foot=feet x+es by=bies cy=cies dy=dies fy=fies gy=gies \
     hy=hies ky=kies ly=lies my=mies ny=nies py=pies ry=ries sy=sies ty=ties quy=quies vy=vies \
     wy=wies xy=xies zy=zies z+es",
);

/// Words that start a complement when a preposition follows: `cloak made of wool`.
pub(super) const PARTICIPLES: Table = Table::new(
    "adorned bound carved clad covered decorated dressed encrusted engraved filled forged full \
     inlaid laden lined made studded stuffed woven wrapped",
);

pub(super) const DEFINITE_ARTICLES: Table = Table::new("the");

/// Words that lead to a name: `scroll marked FOO`. After a row with `=`, it needs no capital.
pub(super) const NAMING: Table = Table::new(
    "branded called= captioned dubbed= engraved entitled= inscribed labeled= labelled= marked \
     named= nicknamed= signed stamped tagged titled",
);

/// Common words that stand before a participle and are not its noun: `small labeled vial`.
pub(super) const QUALIFIERS: Table = Table::new(
    "ancient best better big black blue broken brown dark dusty empty first golden gray great \
     green grey half hand heavy huge ill large last legendary lesser little long magic new old \
     rare red round rusty self short small so strange tall tiny unique very well white wooden \
     yellow",
);

/// Nouns that end like an adverb or a participle.
pub(super) const NOUNS_LIKE_QUALIFIERS: Table = Table::new(
    "ally anomaly assembly bed belly bully butterfly dragonfly family filly firefly fly folly \
     gully holly jelly lily reed seed shed sled steed weed",
);
