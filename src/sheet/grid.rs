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
        Some(match typed::fold(cell).trim_end_matches(['.', ':', '%']) {
            "dano" | "damage" | "dmg" => Self::Named("damage"),
            "dificultad" | "nd" | "cn" | "casting number" => Self::Named("cn"),
            "+10" => Self::Mastery("+10"),
            "+20" => Self::Mastery("+20"),
            "adquirida" | "adq" | "entrenada" | "taken" | "trained" => Self::Taken,
            "cualidades" | "propiedades" | "qualities" | "car" | "caract" | "caracteristica"
            | "char" | "characteristic" | "nivel" | "dominio" | "maestria" | "mastery"
            | "level" | "tiempo" | "time" | "casting time" | "cantidad" | "quantity" | "qty" => {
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
        })
    }
}

/// Turns each row of a list's table into one item, as its header explains it.
fn block_lines(rows: &[&[String]]) -> Vec<String> {
    let mut headings: Vec<Option<Heading>> = Vec::new();
    let mut lines = Vec::new();
    for row in rows {
        let first = row.iter().position(|cell| !cell.is_empty()).unwrap_or(0);
        let label = row.get(first).and_then(|cell| Label::of(cell));
        let rest = || row.iter().skip(first + 1).filter(|cell| !cell.is_empty());
        let is_header = matches!(label, Some(Label::Section(_)))
            && rest().count() > 0
            && rest().all(|cell| Heading::of(cell).is_some());
        if is_header {
            headings = row.iter().map(|cell| Heading::of(cell)).collect();
            lines
                .extend((label != Some(Label::Section(Section::Name))).then(|| row[first].clone()));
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
                let is_ticked = list::tick(cell).unwrap_or(has_content(cell) && cell != "0");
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
