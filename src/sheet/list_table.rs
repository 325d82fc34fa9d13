//! Skills, weapons, armour or spells laid out as a table, with a header that explains its columns.

use super::{
    grid::is_blank,
    label::{Label, Section},
    list,
    token::has_content,
};
use crate::typed;

/// A column of a table of skills, weapons, armour or spells.
#[derive(Clone, Copy, PartialEq)]
pub enum Heading {
    /// Its cells speak for themselves.
    Plain,
    /// Its cells need this word before them.
    Named(&'static str),
    Mastery(&'static str),
    /// An empty cell means that the skill is not acquired.
    Taken,
    Unused,
}

const HEADINGS: &[(Heading, &str)] = &[
    (Heading::Named("damage"), "dano|damage|dmg"),
    (Heading::Named("cn"), "dificultad|nd|cn|casting number"),
    (Heading::Mastery("+10"), "+10|10"),
    (Heading::Mastery("+20"), "+20|20"),
    (Heading::Taken, "adquirida|adq|entrenada|aprendida|taken|trained|acquired|learned|known"),
    (
        Heading::Plain,
        "atributo|attribute|stat|bonus|bonif|cualidades|propiedades|qualities|car|caract|caracteristica|char|characteristic|nivel|dominio|maestria|mastery|level|tiempo|time|casting time|cantidad|quantity|qty",
    ),
    (
        Heading::Unused,
        "grupo|group|alcance|range|recarga|reload|imp|impedimenta|carga|enc|encumbrance|descripcion|description|efecto|effect|total|valor|value|talentos relacionados|related talents|localizacion|localizaciones|zonas|location|locations|locations covered|pa|ap|ingrediente|ingredient|precio|cost",
    ),
];

impl Heading {
    pub fn of(cell: &str) -> Option<Self> {
        let folded = typed::fold(cell);
        let word = folded.trim_end_matches(['.', ':', '%', '?']).trim_end_matches(".00");
        let found = HEADINGS.iter().find(|(_, words)| words.split('|').any(|it| it == word));
        found.map(|&(heading, _)| heading)
    }
}

/// The title and the columns of a list's table, if this row heads one. Most columns must be known.
fn header(row: &[String], first: usize) -> Option<(Option<&str>, Vec<Option<Heading>>)> {
    let opening = row.get(first)?;
    if row.len() == first + 1 {
        // Drawn with spaces, its rows have no cells, and their marks speak for themselves.
        let (title, rest) = opening.split_once("  ")?;
        let is_skills = matches!(
            Label::of(title),
            Some(Label::Section(Section::Skills | Section::BasicSkills))
        );
        let is_header =
            is_skills && rest.split_whitespace().all(|word| Heading::of(word).is_some());
        return is_header.then(|| (Some(title), Vec::new()));
    }
    let section = match Label::of(opening) {
        Some(Label::Section(section)) => section,
        _ => ["tipo", "type", "pieza"]
            .contains(&typed::fold(opening).as_str())
            .then_some(Section::Name)?,
    };
    let has_steps = matches!(section, Section::Skills | Section::BasicSkills | Section::Name);
    let heading = |cell: &String| {
        Heading::of(cell).filter(|it| has_steps || !matches!(it, Heading::Mastery(_)))
    };
    let (known, unknown): (Vec<_>, Vec<_>) = row[first + 1..]
        .iter()
        .filter(|cell| !cell.is_empty())
        .partition(|cell| heading(cell).is_some());
    let is_header = known.len() > unknown.len() && !unknown.iter().any(|cell| list::is_known(cell));
    is_header.then(|| {
        ((section != Section::Name).then_some(opening.as_str()), row.iter().map(heading).collect())
    })
}

/// Turns each row of a list's table into one item, as its header explains it.
pub fn block_lines(rows: &[&[String]]) -> Vec<String> {
    let mut headings: Vec<Option<Heading>> = Vec::new();
    let mut lines = Vec::new();
    for row in rows {
        let first = row.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        let label = row.get(first).and_then(|cell| Label::of(cell));
        if let Some((title, columns)) = header(row, first) {
            headings = columns;
            lines.extend(title.map(str::to_owned));
        } else if headings.is_empty()
            || is_blank(row)
            || label.is_some_and(|label| !matches!(label, Label::Column(_)))
        {
            if label.is_some_and(|label| !matches!(label, Label::Column(_))) {
                headings.clear();
            }
            lines.push(row.join("\t"));
        } else {
            let details = (first + 1..row.len().max(headings.len())).filter_map(|index| {
                let cell = row.get(index).map_or("", String::as_str);
                let is_ticked = list::tick(cell)
                    .unwrap_or(has_content(cell) && !matches!(cell, "0" | "N" | "n"));
                match headings.get(index).copied().flatten().unwrap_or(Heading::Plain) {
                    Heading::Mastery(mastery) => is_ticked.then(|| mastery.to_owned()),
                    Heading::Named(word) => has_content(cell).then(|| format!("({word} {cell})")),
                    Heading::Plain => match list::tick(cell) {
                        Some(ticked) => Some(if ticked { "☑" } else { "☐" }.to_owned()),
                        None => has_content(cell).then(|| format!("({cell})")),
                    },
                    Heading::Taken => Some(if is_ticked { "☑" } else { "☐" }.to_owned()),
                    Heading::Unused => None,
                }
            });
            lines.push(details.fold(row[first].clone(), |line, detail| line + " " + &detail));
        }
    }
    lines
}
