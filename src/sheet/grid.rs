//! Text as rows of cells, and the layouts that only a grid can have.

use super::{
    label::{Label, Section},
    list_table::{Heading, block_lines},
};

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
    let is_list = |cell: &String| Label::of(cell).is_some_and(Label::is_list);
    let Some(first) = row.iter().position(|cell| !cell.is_empty()) else { return Vec::new() };
    let heads = |&index: &usize| {
        is_list(&row[index])
            && Heading::of(&row[index]).is_none()
            && (is_list(&row[index - 1])
                || row.get(index + 1).is_none_or(|next| {
                    next.is_empty() || is_list(next) || Heading::of(next).is_some()
                }))
    };
    (first + 1..row.len()).filter(heads).collect()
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
