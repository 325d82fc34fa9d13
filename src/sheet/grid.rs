//! Text as rows of cells, and the layouts that only a grid can have.

use super::{
    label::{Label, Section},
    list,
    token::has_content,
};
use crate::typed;

pub type Row = Vec<String>;

/// A profile has this many labels at the least.
pub const FEWEST_LABELS: usize = 4;

pub fn rows(text: &str) -> Vec<Row> {
    let text = text
        .strip_prefix("sep=")
        .and_then(|rest| rest.split_once('\n'))
        .map_or(text, |(_, rest)| rest);
    let scored = [b',', b';', b'\t'].map(|delimiter| (labels(text, delimiter.into()), delimiter));
    let (count, delimiter) = scored.into_iter().max_by_key(|&(count, _)| count).unwrap_or_default();
    if count < FEWEST_LABELS
        || delimiter == b'\t' && !text.contains("\t\"") && !text.contains("\"\t")
    {
        return text.lines().map(|line| line.split('\t').map(cell).collect()).collect();
    }
    let spaced = format!("{} \"", char::from(delimiter));
    let text = text.replace(&spaced, &spaced.replace(' ', ""));
    let mut reader = csv::ReaderBuilder::new();
    reader
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .quoting(text.matches('"').count() % 2 == 0);
    let records = reader.from_reader(text.as_bytes()).into_records();
    let rows: Vec<Row> =
        records.flatten().map(|record| record.iter().map(cell).collect()).collect();
    if let [only] = rows.as_slice() { unfold(only).unwrap_or(rows) } else { rows }
}

/// The rows of a table whose line breaks became spaces, where it is certain where each ended.
fn unfold(cells: &[String]) -> Option<Vec<Row>> {
    let step = (1..cells.len()).find(|&place| Label::of(&cells[place]).is_none())?;
    let ends_in_number = matches!(Label::of(cells[step].split_once(' ')?.0)?, Label::Column(_));
    let count = (cells.len() - 1) / step;
    if step < FEWEST_LABELS
        || !(cells.len() - 1).is_multiple_of(step)
        || count < 2
        || count > 2 && !ends_in_number
    {
        return None;
    }
    let mut rows = vec![Row::new()];
    for (place, text) in cells.iter().enumerate() {
        let is_seam = place > 0 && place % step == 0 && place + 1 < cells.len();
        let (last, first) = if is_seam { text.split_once(' ')? } else { (text.as_str(), "") };
        rows.last_mut()?.push(cell(last));
        rows.extend(is_seam.then(|| vec![cell(first)]));
    }
    Some(rows)
}

/// How many labels of a profile this delimiter sets apart.
fn labels(text: &str, delimiter: char) -> usize {
    let cells =
        text.lines().filter(|line| line.contains(delimiter)).flat_map(|line| line.split(delimiter));
    cells.filter(|cell| matches!(Label::of(cell), Some(Label::Column(_)))).count()
}

/// Without the dress that spreadsheets give a number: `'35`, `="35"`, `35,00`.
fn cell(text: &str) -> String {
    let text = text.trim();
    if text.contains("E+")
        && let Ok(number) = text.replace(',', ".").parse::<f64>()
        && number < 1e6
    {
        return number.to_string();
    }
    let bare = text.trim_start_matches(['\'', '=']).trim_matches('"').trim_end_matches(['%', ' ']);
    let whole = match bare.split_once([',', '.']) {
        Some((whole, "0" | "00")) => whole,
        _ => bare,
    };
    if !whole.is_empty() && whole.bytes().all(|byte| byte.is_ascii_digit()) { whole } else { text }
        .to_owned()
}

pub fn count_columns(row: &[String]) -> usize {
    row.iter().filter(|cell| matches!(Label::of(cell), Some(Label::Column(_)))).count()
}

pub fn is_blank(row: &[String]) -> bool {
    row.iter().all(String::is_empty)
}

/// The rows as lines to scan, with blocks that stood side by side one after the other.
pub fn text(rows: &[Row]) -> String {
    let rows = &with_fields_in_lines(rows);
    let mut blocks = vec![Vec::new()];
    let mut edges = vec![0];
    let mut lines = Vec::new();
    for row in rows {
        let found = side_by_side(row);
        let starts_over = || {
            count_columns(row) >= FEWEST_LABELS
                || row
                    .first()
                    .is_some_and(|cell| Label::of(cell) == Some(Label::Section(Section::Name)))
        };
        if !found.is_empty() || edges.len() > 1 && starts_over() {
            lines.extend(blocks.drain(..).flat_map(|block| block_lines(&block)));
            edges = [0].into_iter().chain(found).collect();
            blocks.resize(edges.len(), Vec::new());
        }
        for (index, &edge) in edges.iter().enumerate().take_while(|&(_, &edge)| edge <= row.len()) {
            let end = edges.get(index + 1).map_or(row.len(), |&next| next.min(row.len()));
            blocks[index].push(&row[edge..end]);
        }
    }
    lines.extend(blocks.iter().flat_map(|block| block_lines(block)));
    lines.join("\n")
}

/// The columns at which a list's heading stands to the right of something else, with its items below.
fn side_by_side(row: &[String]) -> Vec<usize> {
    let is_list = |cell: &String| matches!(Label::of(cell), Some(Label::Section(section)) if !section.is_one_line());
    let Some(first) = row.iter().position(|cell| !cell.is_empty()) else { return Vec::new() };
    let heads = |&index: &usize| {
        is_list(&row[index])
            && Heading::of(&row[index]).is_none()
            && row
                .get(index + 1)
                .is_none_or(|next| next.is_empty() || is_list(next) || Heading::of(next).is_some())
    };
    (first + 1..row.len()).filter(heads).collect()
}

/// A column of a table of skills, weapons, armour or spells.
#[derive(Clone, Copy, PartialEq)]
enum Heading {
    /// Its cells speak for themselves.
    Plain,
    /// Its cells need this word before them.
    Named(&'static str),
    Mastery(&'static str),
    /// An empty cell means that the skill is not acquired.
    Taken,
    Unused,
}

impl Heading {
    fn of(cell: &str) -> Option<Self> {
        Some(
            match typed::fold(cell).trim_end_matches(['.', ':', '%', '?']).trim_end_matches(".00") {
                "dano" | "damage" | "dmg" => Self::Named("damage"),
                "dificultad" | "nd" | "cn" | "casting number" => Self::Named("cn"),
                "+10" | "10" => Self::Mastery("+10"),
                "+20" | "20" => Self::Mastery("+20"),
                "adquirida" | "adq" | "entrenada" | "aprendida" | "taken" | "trained"
                | "acquired" | "learned" | "known" => Self::Taken,
                "atributo" | "attribute" | "stat" | "bonus" | "bonif" | "cualidades"
                | "propiedades" | "qualities" | "car" | "caract" | "caracteristica" | "char"
                | "characteristic" | "nivel" | "dominio" | "maestria" | "mastery" | "level"
                | "tiempo" | "time" | "casting time" | "cantidad" | "quantity" | "qty" => {
                    Self::Plain
                }
                "grupo"
                | "group"
                | "alcance"
                | "range"
                | "recarga"
                | "reload"
                | "imp"
                | "impedimenta"
                | "carga"
                | "enc"
                | "encumbrance"
                | "descripcion"
                | "description"
                | "efecto"
                | "effect"
                | "total"
                | "valor"
                | "value"
                | "talentos relacionados"
                | "related talents"
                | "localizacion"
                | "localizaciones"
                | "zonas"
                | "location"
                | "locations"
                | "locations covered"
                | "pa"
                | "ap"
                | "ingrediente"
                | "ingredient"
                | "precio"
                | "cost" => Self::Unused,
                _ => return None,
            },
        )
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

/// A row of labels such as Name and Race, over a row of what they label, as a line for each.
fn labelled_below(labels: &[String], values: &[String]) -> Option<Vec<Row>> {
    let is_field =
        |cell: &String| matches!(Label::of(cell), Some(Label::Section(it)) if it.is_one_line());
    let filled = || labels.iter().zip(values).filter(|(label, _)| !label.is_empty());
    let is_pair = filled().count() > 1
        && labels.iter().all(|label| label.is_empty() || is_field(label))
        && values.iter().enumerate().all(|(place, value)| {
            value.is_empty()
                || Label::of(value).is_none() && labels.get(place).is_some_and(is_field)
        });
    is_pair.then(|| filled().map(|(label, value)| vec![format!("{label}: {value}")]).collect())
}

fn with_fields_in_lines(mut rows: &[Row]) -> Vec<Row> {
    let mut lines = Vec::new();
    while let Some((row, below)) = rows.split_first() {
        let fields = below.first().and_then(|values| labelled_below(row, values));
        rows = &below[usize::from(fields.is_some())..];
        lines.extend(fields.unwrap_or_else(|| vec![row.clone()]));
    }
    lines
}

/// Turns each row of a list's table into one item, as its header explains it.
fn block_lines(rows: &[&[String]]) -> Vec<String> {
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
