//! French exceptions.

use crate::grammar::table::{Endings, Table};

/// Beginnings that refuse elision: every stem with an aspirated h, and a few vowels. A row with `=`
/// allows it. The longest row decides, so `ha` stands for all its words but the mute ones.
pub(super) const BEGINNINGS: Table = Table::new(
    "ha habi= habs= haci= hadal= hade= hadr= hadè= hagio= halein= halieu= hallali= halluc= halog= \
     haltè= halté= hama= hamac hamas hameç= hannib= hans= hapax= hapl= harmat= harmo= harpag= \
     harus= hast= hastin hawa= haïti= hea hee heid hein hem henn herni hers hertz hess heurt hey \
     hi hiat= hib= hibou hidal= hier= hila= hild= hilo= hima= hind= hipp= hippie hippy hir= his= \
     hiss hiv= hiéro= hob hoc hod hog hol holis= holoc= holog= holot= homard home homer= hon \
     honn= honni honor= hoo hop hopl= hoq horde horion hormis hors hot hotel= hou hov how hoy hua \
     hub huc hue hug huis huiss= huit huitr= hul humant humer hummu humé humér= hun hup hur \
     hurlu= hus hut hué hâ hèl hère héla hélas= héle hélèn= hélé héraut hériss héron héros hêtr \
     onz ouah ouais oui ouïg uhl ulul yeus= yeux= yonne= york= yorks",
);

/// Words after which `ce` is a pronoun.
pub(super) const AFTER_PRONOUN_CE: Table = Table::new("en est eût étaient était");

/// Common words that start with a vowel, and that no determiner or adjective goes with.
pub(super) const NOT_NOUNS: Table = Table::new(
    "a ainsi alors après au aujourd auquel aussi autant autour autrefois aux avait avant avec \
     elle elles en encore enfin ensuite entre envers est et hier ici il ils on ont ou où un une y \
     à était",
);

/// Words after which `beau`, `nouveau` and `vieux` go with no noun.
pub(super) const BEFORE_PREDICATE: Table =
    Table::new("a avait de devient est faisait fait paraît semble sont à était être");

/// Determiners. A row with `=` is plural.
pub(super) const DETERMINERS: Table = Table::new(
    "au aux= ce ces= chaque des= deux= du le les= leur leurs= mes= mon nos= notre plusieurs= \
     quelques= ses= son tes= ton trois= un vos= votre",
);

pub(super) const LINKS: Table = Table::new(
    "après au auprès autour aux avec chez comme contre dans de depuis derrière des devant dont du \
     dès en entre envers hors jusqu jusque la le les loin lors malgré outre où par parmi pour \
     près quand que qui quiconque sans selon sous sur un une vers à",
);

pub(super) const ADVERBS: Table = Table::new(
    "assez aussi bien cinq deux déjà encore et finement huit jamais mais mal moins même= non ou \
     peu plus presque quatre sept si tant toujours trop très vivement",
);

/// Prefixes, and verbs that start compounds.
pub(super) const PREFIXES: Table = Table::new(
    "abat afro anglo anti après archi arrière attrape avant bouche brise cache casse chasse \
     chauffe contre coupe couvre croque crève cure demi entre essuie euro ex extra franco gagne \
     gallo garde gratte gréco haut indo judéo lance lave mange mi micro mini monte non nord néo \
     ouvre pare passe perce pince pique porte presse proto pseudo quasi rabat sans semi serre \
     socio sous sud super taille tire tourne tout trouble tue ultra vice vide",
);

/// Compounds that the rules would get wrong.
pub(super) const COMPOUNDS: Table = Table::new(
    "abat-jour casse-cou chasse-neige coupe-gorge garde-chasse=gardes-chasse garde-manger \
     gratte-ciel hors-la-loi pare-feu passe-partout porte-bonheur porte-monnaie porte-parole \
     rendez-vous sans-abri tête-à-tête",
);

pub(super) const COLOURS: Table =
    Table::new("blanc bleu blond brun gris jaune noir rose rouge vert violet");

/// Mostly nouns used as colours, and borrowed words.
pub(super) const INVARIABLE_ADJECTIVES: Table = Table::new(
    "acajou ambre argent azur bordeaux bronze carmin cerise chocolat cool corail crème cuivre \
     debout est extra indigo ivoire kaki marron noisette nord ocre olive or orange ouest pastel \
     pop rock rubis safran saphir sexy sud super sépia turquoise vermillon zen ébène émeraude",
);

/// Whole words, nouns and adjectives alike.
pub(super) const PLURALS: Table = Table::new(
    "atonal+s aval+s aïeul=aïeux bail=baux bal+s banal+s bancal+s bijou+x bleu+s \
     bonhomme=bonshommes caillou+x cal+s cantal+s caracal+s carnaval+s chacal+s choral+s chou+x \
     ciel=cieux copal+s corail=coraux corral+s cérémonial+s emmental+s enfeu+s fatal+s \
     fermail=fermaux festival+s futal+s gal+s gavial+s genou+x gentilhomme=gentilshommes \
     gentleman=gentlemen hibou+x joujou+x landau+s madame=mesdames mademoiselle=mesdemoiselles \
     marshal+s mescal+s mistral+s monseigneur=messeigneurs monsieur=messieurs narval+s natal+s \
     naval+s nopal+s oeil=yeux pal+s pneu+s pou+x prénatal+s restau+s ripou+x rital+s rorqual+s \
     récital+s régal+s santal+s sarrau+s serval+s sisal+s soupirail=soupiraux sénau+s tonal+s \
     tout=tous travail=travaux trial+s unau+s val=vaux vantail=vantaux vitrail=vitraux \
     émail=émaux émeu+s étal+s œil=yeux",
);

pub(super) const PLURAL_ENDINGS: Endings =
    Endings::new("al=aux aal+s eal+s oal+s s au+x eu+x œu+x x z");

pub(super) const FEMININES: Table = Table::new(
    "absous=absoute acheteur=acheteuse ambassadeur=ambassadrice andalou+se arpenteur=arpenteuse \
     bas+se bel+le blanc+he boulot+te bref=brève bénin=bénigne bêta+sse caduc=caduque \
     chanteur=chanteuse chic chuchoteur=chuchoteuse coi+te complet=complète \
     comploteur=comploteuse concret=concrète conteur=conteuse discret=discrète dissous=dissoute \
     dompteur=dompteuse doux=douce désuet=désuète emprunteur=emprunteuse enchanteur=enchanteresse \
     enquêteur=enquêteuse esquimau+de exprès=expresse fan faux=fausse favori+te fol+le fou=folle \
     foufou=fofolle frais=fraîche franc+he fureteur=fureteuse gay gentil+le gras+se grec+que \
     gros+se hébreu=hébraïque incomplet=incomplète indiscret=indiscrète inquiet=inquiète las+se \
     laser laïc=laïque leader long+ue maigriot+te majeur+e malin=maligne maître+sse meilleur+e \
     menteur=menteuse mineur+e mol+le mou=molle métis+se nul+le oblong+ue paysan+ne preux \
     profiteur=profiteuse profès=professe prêteur=prêteuse public=publique punk pâlot+te \
     pécheur=pécheresse quiet=quiète quêteur=quêteuse radoteur=radoteuse replet=replète rigolo+te \
     rouspéteur=rouspéteuse roux=rousse sauteur=sauteuse sauveur=salvatrice sec=sèche \
     secret=secrète snob sot+te standard tiers=tierce traître+sse turc=turque vengeur=vengeresse \
     vieil+le vieillot+te vieux=vieille visiteur=visiteuse émetteur=émettrice épais+se",
);

pub(super) const FEMININE_ENDINGS: Endings = Endings::new(
    "a e f=ve el+le eil+le en+ne on+ne o er=ère eur=euse érieur+e teur=trice porteur=porteuse \
     tteur=tteuse et+te eau=elle gu+ë x=se",
);

/// Words that make a compound colour of the colour before them.
pub(super) const SHADES: Table =
    Table::new("acier ciel clair feu foncé marine nuit pomme pâle roi sang sombre vif");

pub(super) const DEFINITE_ARTICLES: Table = Table::new("l= la le les");
