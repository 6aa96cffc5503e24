//! Italian exceptions.

use crate::grammar::table::{Endings, Table};

/// Prepositions, alone or joined, articles and relatives.
pub(super) const LINKS: Table = Table::new(
    "a accanto ad agli ai al all alla alle allo attraverso che chi col come con contro cui d da \
     dagli dai dal dall dalla dalle dallo davanti degli dei del dell della delle dello dentro di \
     dietro dopo dove durante entro fino fra fuori gli i il in intorno l la le lo negli nei nel \
     nell nella nelle nello oltre per presso quando senza sopra sotto su sugli sui sul sull sulla \
     sulle sullo tra tramite un una uno verso",
);

/// Other words that no article goes with.
pub(super) const NOT_NOUNS: Table = Table::new("e ed o oppure è");

pub(super) const ADVERBS: Table = Table::new(
    "assai ben cinque due e ed già ma mai mal meno molto= non o otto più poco= quasi quattro \
     sempre sette tre troppo=",
);

/// Common verbs that look like masculine nouns.
pub(super) const VERBS: Table = Table::new(
    "beve capisco chiede chiude conosce conosco crede credo deve devo dice dico difende faccio \
     legge mette muove perde posso prende prendo protegge raggiunge rende riconosce rompe scrive \
     segue sente sento serve so tiene toglie trovo vede vedo vende vide viene voglio vuole",
);

/// Endings of verbs. A row with `=` is an ending of nouns.
pub(super) const VERB_ENDINGS: Endings = Endings::new(
    "a rca= ma= ta= ista= ebbe isce iamo avano evano ivano anno danno= cono dono gono rono à ì ò",
);

/// Endings of the masculine words in -a. A row with `=` is feminine.
pub(super) const MASCULINE_IN_A: Endings = Endings::new(
    "arca barca= marca= duca cida collega stratega belga pigiama panorama ema crema= magma enigma \
     dogma clima amma gamma= fiamma= mamma= dilemma stemma oma chioma= soma= automa karma asma= \
     plasma fantasma isma papa iatra geometra acrobata crata pirata apostata asceta profeta \
     atleta pianeta poeta esteta eremita ipocrita parassita gesuita idiota patriota pilota \
     despota entusiasta ista balista= pista= ametista= conquista= vista= provvista= nauta",
);

/// Nouns that end in a plain vowel and do not change: short forms and borrowed words.
pub(super) const UNCHANGED: Table = Table::new(
    "aloe anaconda apriscatole aspirapolvere audio auto boa boia bongo boutique brioche cache \
     cantastorie capoclasse cargo cavalcavia chance cinema cobra collage coma cookie credo \
     crocevia dance database delta demo dinamo dopoguerra drive duo ego ensemble entourage \
     entroterra euro file foto frigo fuorilegge gaffe game garage gorilla guardiacaccia hardware \
     home house impasse iphone judo karma kimono koala lanciafiamme limousine line live love \
     macho mantra mascotte messia meteo mezzosangue moto mouse ninja online panda paracadute \
     parapiglia paria performance piranha placebo porno portabandiera portacenere portafortuna \
     portalettere portavoce promo puma purosangue puzzle radio re reportage retroterra \
     rompighiaccio roulette roulotte routine salvavita scioglilingua senzatetto service sherpa \
     silhouette single smartphone software sombrero sosia sottoscala spartiacque stage stereo \
     style suite tagliaborse tagliagole tournée trance troupe vaglia video vintage voltagabbana \
     white yoga zombie zoo élite",
);

pub(super) const PLURALS: Table = Table::new(
    "ala=ali arma=armi belga=belgi braccio=braccia bue=buoi capobanda=capibanda \
     capofamiglia=capifamiglia capogruppo=capigruppo caposquadra=capisquadra \
     capostazione=capistazione capotribù=capitribù cassaforte=casseforti centinaio=centinaia \
     ciglio=ciglia corno=corna dio=dei dito=dita eco=echi effigie=effigi galantuomo=galantuomini \
     gentiluomo=gentiluomini ginocchio=ginocchia grido=grida labbro=labbra lenzuolo=lenzuola \
     mano=mani mezzaluna=mezzelune migliaio=migliaia miglio=miglia mille=mila moglie=mogli \
     nobiluomo=nobiluomini osso=ossa paio=paia pellerossa=pellirosse pescespada=pescispada \
     scia=scie semidio=semidei sopracciglio=sopracciglia superficie=superfici \
     superuomo=superuomini tempio=templi terracotta=terrecotte uomo=uomini uovo=uova urlo=urla",
);

/// Words in -io whose i is stressed, and stays in the plural.
pub(super) const STRESSED_I: Table = Table::new(
    "addio avvio brusio calpestio cigolio formicolio fruscio gorgoglio invio leggio logorio \
     luccichio mormorio natio oblio pendio pio prozio restio rinvio rio ronzio scintillio stantio \
     tintinnio trio zio",
);

/// Words in -co and -go that go against their ending. A row with `=` takes -ci or -gi.
pub(super) const HARD_OR_SOFT: Table = Table::new(
    "analogo antico apologo aprico asparago= baco briaco caco carico catalogo decalogo dialogo \
     dimentico epilogo esofago= fico greco= impudico incarico intrico logo lombrico macaco \
     monologo ombelico omologo opaco pizzico plico porco= prologo pudico rammarico riepilogo \
     sarcofago scarico sovraccarico stomaco strascico ubriaco valico vico",
);

/// A row with `=` takes -ci or -gi.
pub(super) const HARD_OR_SOFT_ENDINGS: Endings =
    Endings::new("aco= inseco= ico= iproco= rroco= ivoco= fago= logo=");

/// Mostly nouns used as colours or in apposition.
pub(super) const INVARIABLE_ADJECTIVES: Table = Table::new(
    "amaranto ambra anticarro antidroga antifurto antimafia antincendio antinebbia antiproiettile \
     antirughe antiterrorismo antiuomo arancio audio avorio beige crema dappoco extra fucsia \
     indaco lilla live ocra offline online oro perbene porno porpora retro rosa single smeraldo \
     stereo video vintage viola",
);

pub(super) const FEMININES: Table = Table::new(
    "bel+la brontolone=brontolona buon+a burlone=burlona chiacchierone=chiacchierona \
     credulone=credulona difensore=difenditrice dormiglione=dormigliona fannullone=fannullona \
     fifone=fifona impostore=impostora mangione=mangiona pasticcione=pasticciona \
     sornione=sorniona spaccone=spaccona sprecone=sprecona testone=testona",
);

pub(super) const FEMININE_ENDINGS: Endings = Endings::new("tore=trice o=a");

/// Nouns that follow another like an adjective, and do not agree: `pesci spada`.
pub(super) const NOUNS_IN_APPOSITION: Table =
    Table::new("chiave fantasma lampo lupo martello modello ombra ragno spada");

pub(super) const DEFINITE_ARTICLES: Table = Table::new("gli i il l= la le lo");
