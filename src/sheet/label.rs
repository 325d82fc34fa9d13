//! The words that sheets put before their numbers and lists.

use std::{collections::HashMap, sync::LazyLock};

use strum::VariantArray;

use super::{list, token::Tokens};
use crate::{
    language::{Name, phrase},
    rules::{
        Characteristic::{self, Ag, Bs, Fel, Int, S, T, Wp, Ws},
        Secondary::{self, A, Fp, Ip, M, Mag, W},
        Stat,
    },
    typed,
};

const MOST_WORDS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Label {
    Column(Column),
    Layer(Layer),
    /// Says nothing: "Main Profile".
    Caption,
    Section(Section),
}

/// What a number of a profile stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    Stat(Stat),
    Bonus(Characteristic),
    Foreign(Foreign),
    /// Luck and the like, which the game works out.
    Derived,
}

/// Characteristics that the second edition lacks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Foreign {
    Initiative,
    Dexterity,
    Leadership,
    Cool,
    Perception,
    Constitution,
    Wisdom,
    Power,
    Brawn,
}

/// Which of a profile's rows, from the least telling to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Layer {
    Advance,
    Starting,
    Plain,
    Current,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Section {
    Name,
    Race,
    Career,
    /// One line that is kept as a note: age, eyes, experience.
    Detail,
    /// A career's entries and exits.
    Paths,
    Skills,
    BasicSkills,
    Talents,
    Weapons,
    Armour,
    Spells,
    Money,
    Belongings,
    Notes,
    /// Paragraphs that are kept as notes.
    Story,
}

impl Section {
    pub fn is_one_line(self) -> bool {
        matches!(self, Self::Name | Self::Race | Self::Career | Self::Detail | Self::Paths)
    }
}

impl Column {
    pub const MAIN: [Self; 8] =
        [main(Ws), main(Bs), main(S), main(T), main(Ag), main(Int), main(Wp), main(Fel)];
    pub const SECONDARY: [Self; 8] = [
        secondary(A),
        secondary(W),
        Self::Bonus(S),
        Self::Bonus(T),
        secondary(M),
        secondary(Mag),
        secondary(Ip),
        secondary(Fp),
    ];
    pub const FIRST: Self = main(Ws);
    pub const WOUNDS: Self = secondary(W);
    pub const FATE: Self = secondary(Fp);

    pub fn is_main(self) -> bool {
        matches!(self, Self::Stat(Stat::Main(_)))
    }

    /// Only what a sheet keeps or checks has a name.
    pub fn name(self) -> Option<Name> {
        match self {
            Self::Stat(stat) => Some(stat.short().to_name()),
            Self::Bonus(S) => Some(phrase("SB", "BF").to_name()),
            Self::Bonus(_) => Some(phrase("TB", "BR").to_name()),
            Self::Foreign(_) | Self::Derived => None,
        }
    }
}

const fn main(stat: Characteristic) -> Column {
    Column::Stat(Stat::Main(stat))
}

const fn secondary(stat: Secondary) -> Column {
    Column::Stat(Stat::Secondary(stat))
}

const COLUMNS: &[(Column, &str)] = &[
    (
        main(Ws),
        "habilidad con armas|habilidad de arma|habilidad armas|hab armas|hab de armas|h armas|h de armas|weapons skill|weaponskill",
    ),
    (
        main(Bs),
        "habilidad con proyectiles|habilidad de proyectil|habilidad proyectiles|hab proyectiles|hab de proyectiles|h proyectiles|h de proyectiles|ballistics skill|balistic skill",
    ),
    (main(S), "fue|str"),
    (main(T), "res|tou|tough|tgh"),
    (main(Ag), "agil|agl"),
    (main(Int), "intel"),
    (main(Wp), "fv|vol|will|wil|f de voluntad|f voluntad"),
    (main(Fel), "emp"),
    (secondary(A), "at|ata|atq|att|atk|ataque|attack"),
    (
        secondary(W),
        "her|wound|puntos de herida|puntos de heridas|heridas totales|heridas maximas|total wounds|max wounds|hit points|pv|puntos de vida",
    ),
    (secondary(M), "mov|move|mv"),
    (secondary(Mag), "mg|puntos de magia"),
    (
        secondary(Ip),
        "loc|locura|insanity|p locura|p de locura|puntos locura|ptos locura|ptos de locura|pts de locura",
    ),
    (
        secondary(Fp),
        "destino|fate|p destino|p de destino|puntos destino|ptos destino|ptos de destino|pts de destino",
    ),
    (
        Column::Bonus(S),
        "bf|sb|strength bonus|bonificacion de fuerza|bonificacion por fuerza|bonificador de fuerza|bonificador por fuerza|bonus de fuerza|bono de fuerza|bonif fuerza|bonif de fuerza|bon fuerza|b fuerza|bonus fuerza|bonificacion fuerza",
    ),
    (
        Column::Bonus(T),
        "br|tb|toughness bonus|bonificacion de resistencia|bonificacion por resistencia|bonificador de resistencia|bonificador por resistencia|bonus de resistencia|bono de resistencia|bonif resistencia|bonif de resistencia|bon resistencia|b resistencia|bonus resistencia|bonificacion resistencia",
    ),
    (
        Column::Derived,
        "ps|suerte|puntos de suerte|fortuna|puntos de fortuna|luck|luck points|fortune|fortune points|heridas actuales|current wounds",
    ),
    (Column::Foreign(Foreign::Initiative), "ini|init|iniciativa|initiative"),
    (Column::Foreign(Foreign::Dexterity), "des|dex|dext|destreza|dexterity"),
    (Column::Foreign(Foreign::Leadership), "l|li|ld|lid|liderazgo|leadership"),
    (Column::Foreign(Foreign::Cool), "cl|fr|fri|cool|frialdad"),
    (Column::Foreign(Foreign::Perception), "per|percepcion|perception"),
    (Column::Foreign(Foreign::Constitution), "con|constitucion|constitution"),
    (Column::Foreign(Foreign::Wisdom), "sab|wis|car|cha|sabiduria|wisdom|charisma"),
    (Column::Foreign(Foreign::Power), "pod|pow|poder|tam|siz|edu|apa|app"),
    (Column::Foreign(Foreign::Brawn), "brawn"),
];

const OTHERS: &[(Label, &str)] = &[
    (
        Label::Layer(Layer::Starting),
        "inic|inicial|iniciales|inicio|base|basico|perfil inicial|perfil base|valor inicial|caracteristicas iniciales|starting|start|initial|starting profile",
    ),
    (
        Label::Layer(Layer::Advance),
        "adv|mej|avance|avances|mejora|mejoras|esquema|esquema de mejoras|esquema de mejora|esquema de avance|esquema de avances|avanzado|comprado|comprados|compradas|advance|advances|advanced|advance scheme|scheme|taken|advances taken",
    ),
    (
        Label::Layer(Layer::Current),
        "act|curr|resultado|result|modificado|modified|actual|actuales|total|totales|final|valor|perfil actual|valor actual|caracteristicas actuales|current|now|value|current profile",
    ),
    (
        Label::Caption,
        "perfil|perfil principal|perfil primario|perfil secundario|principal|principales|secundario|secundarias|secundarios|caracteristica|caracteristicas|caracteristicas principales|caracteristicas primarias|caracteristicas secundarias|atributo|atributos|atributos principales|atributos secundarios|estadisticas|ficha|ficha de personaje|hoja de personaje|personaje jugador|datos|datos personales|detalles personales|perfil del personaje|profile|main profile|primary profile|secondary profile|main|primary|secondary|characteristic|characteristics|main characteristics|secondary characteristics|attributes|stat|stats|statistics|character sheet|character profile|personal details",
    ),
    (
        Label::Section(Section::Name),
        "nombre|nombre del personaje|nombre de personaje|nombre y apellidos|nombre del pj|nombre del pnj|npc name|nombre completo|personaje|pj|pnj|name|character name|full name|character|npc",
    ),
    (Label::Section(Section::Race), "raza|especie|race|species"),
    (
        Label::Section(Section::Career),
        "profesion|profesion actual|profesion inicial|carrera|carrera actual|clase|career|current career|starting career|profession|class",
    ),
    (
        Label::Section(Section::Paths),
        "accesos|salidas|salidas profesionales|accesos profesionales|career entries|career exits|entries|exits",
    ),
    (
        Label::Section(Section::Detail),
        "jugador|jugadora|nombre del jugador|nombre de la jugadora|nombre jugador|player name|edad|sexo|genero|altura|estatura|peso|ojos|color de ojos|pelo|cabello|color de pelo|color de cabello|signo|signo astral|signo zodiacal|lugar de nacimiento|origen|nacionalidad|hermanos|marcas|marcas distintivas|rasgos distintivos|religion|dios|experiencia|puntos de experiencia|px|pe|exp|profesion anterior|carrera anterior|profesiones anteriores|carreras anteriores|player|age|sex|gender|height|weight|eyes|eye colour|eye color|hair|hair colour|hair color|star sign|birthplace|nationality|siblings|distinguishing marks|experience|experience points|xp|previous career|previous careers|slaughter margin",
    ),
    (
        Label::Section(Section::Skills),
        "habilidades|habilidad|habilidades y talentos|talentos y habilidades|skills and talents|talents and skills|habilidades avanzadas|avanzadas|habilidades adquiridas|habilidades raciales|habilidades de raza|habilidades de profesion|habilidades profesionales|habilidades de carrera|skills|skill|advanced skills|racial skills|career skills",
    ),
    (Label::Section(Section::BasicSkills), "habilidades basicas|basicas|basic skills"),
    (
        Label::Section(Section::Talents),
        "talentos|talento|talentos raciales|talentos de raza|talentos de profesion|talentos profesionales|talentos de carrera|talents|talent|racial talents|career talents|traits",
    ),
    (
        Label::Section(Section::Weapons),
        "armas|arma|armamento|armas cuerpo a cuerpo|armas de cuerpo a cuerpo|armas a distancia|armas de proyectiles|weapons|weapon|melee weapons|missile weapons|ranged weapons",
    ),
    (
        Label::Section(Section::Armour),
        "armadura|armaduras|puntos de armadura|puntos armadura|pa|proteccion|armour|armor|armour points|armor points|ap",
    ),
    (Label::Section(Section::Spells), "hechizos|hechizo|conjuros|grimorio|spells|spell"),
    (Label::Section(Section::Money), "dinero|monedas|riqueza|money|coins|wealth|cash"),
    (
        Label::Section(Section::Belongings),
        "pertenencias|enseres|equipo|equipamiento|inventario|posesiones|objetos|accesorios|ajuar|armas y armadura|armas y armaduras|armas y equipo|belongings|trappings|equipment|inventory|possessions|gear|items|weapons and armour|weapons and armor",
    ),
    (Label::Section(Section::Notes), "notas|nota|observaciones|comentarios|notes|note|comments"),
    (
        Label::Section(Section::Story),
        "historia|trasfondo|descripcion|descripcion fisica|aspecto|apariencia|personalidad|biografia|reglas especiales|mutaciones|locuras|trastornos|history|background|backstory|description|appearance|personality|biography|special rules|mutations|chaos mutations|insanities|disorders",
    ),
];

/// Each label, and with no meaning each run of words that a label starts with.
static LABELS: LazyLock<HashMap<String, Option<Label>>> = LazyLock::new(|| {
    let mains = Characteristic::VARIANTS
        .iter()
        .flat_map(|&stat| stat.spellings().map(move |text| (main(stat), text)));
    let secondaries = Secondary::VARIANTS.iter().flat_map(|&stat| {
        stat.short()
            .both()
            .into_iter()
            .chain(stat.name().both())
            .map(str::to_owned)
            .map(|text| (secondary(stat), text))
            .collect::<Vec<_>>()
    });
    let columns = mains
        .chain(COLUMNS.iter().copied())
        .map(|(column, text)| (column, text.to_owned()))
        .chain(secondaries);
    let others = OTHERS.iter().map(|&(label, text)| (label, text.to_owned()));
    let mut labels = HashMap::new();
    for (label, spellings) in
        columns.map(|(column, text)| (Label::Column(column), text)).chain(others)
    {
        for spelling in spellings.split('|').map(typed::fold) {
            for (space, _) in spelling.match_indices(' ') {
                labels.entry(spelling[..space].to_owned()).or_insert(None);
            }
            if spelling.len() == 2 {
                labels.entry(spelling[..1].to_owned()).or_insert(None);
            }
            labels.insert(spelling, Some(label));
        }
    }
    labels
});

impl Label {
    /// Whether it heads something that may run over several lines.
    pub fn is_list(self) -> bool {
        matches!(self, Self::Section(section) if !section.is_one_line())
    }

    /// The label that is the whole of a cell.
    pub fn of(cell: &str) -> Option<Self> {
        const LONGEST: usize = 60;
        if cell.len() > LONGEST {
            return None;
        }
        let tokens = Tokens::new(cell);
        let (label, end) = tokens.label(tokens.skip(0, "*_#\"'"))?;
        (tokens.skip(end, ":.*_%\"'") >= tokens.len()).then_some(label)
    }
}

impl Tokens<'_> {
    /// The longest label that starts here, and the index past it and any gloss: `Fuerza (F)`.
    pub fn label(&self, at: usize) -> Option<(Label, usize)> {
        let (label, end) = self.bare_label(at)?;
        // "HA/WS" is one label in two languages.
        let twin = self.is_sign(end, "/").then(|| self.bare_label(end + 1)).flatten();
        let end = twin.filter(|twin| twin.0 == label).map_or(end, |(_, past)| past);
        let glossed = self.past_bracket(end).filter(|&past| {
            let is_heading = match label {
                Label::Section(section) => {
                    self.is_sign(past, ":")
                        || self.ends_line(past) && self.is_glossed_list(section, at, end)
                }
                _ => false,
            };
            is_heading
                || past == end + 3 && self.is_sign(end + 1, "%")
                || self.bare_label(end + 1).is_some_and(|(_, close)| close + 1 == past)
        });
        Some((label, glossed.unwrap_or(end)))
    }

    /// "Skills (racial)" heads a list, but "Armour (light)" and "Skills (Swim)" are what they list.
    fn is_glossed_list(&self, section: Section, at: usize, bracket: usize) -> bool {
        let is_list = matches!(section, Section::Skills | Section::BasicSkills | Section::Talents)
            || matches!(self.word(at), Some("armas" | "weapons"));
        is_list && self.opens_line(at) && !list::starts_with_item(section, self, bracket + 1)
    }

    fn bare_label(&self, mut at: usize) -> Option<(Label, usize)> {
        let (mut words, mut found) = (String::new(), None);
        for _ in 0..MOST_WORDS {
            let Some(word) = self.word(at).or(self.is_sign(at, "&").then_some("and")) else {
                break;
            };
            words.push_str(word);
            let Some(meaning) = LABELS.get(&words) else { break };
            at += 1;
            found = meaning.map(|label| (label, at)).or(found);
            at += usize::from(self.is_sign(at, "._"));
            // "H.A." is "HA".
            let is_initial = word.len() == 1
                && self.is_sign(at - 1, ".")
                && self.is_joined(at)
                && self.word(at).is_some_and(|next| next.len() == 1);
            words.extend((!is_initial).then_some(' '));
        }
        found
    }

    pub fn column(&self, at: usize) -> Option<(Column, usize)> {
        match self.label(at)? {
            (Label::Column(column), end) => Some((column, end)),
            _ => None,
        }
    }
}
