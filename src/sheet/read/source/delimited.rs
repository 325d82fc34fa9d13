//! Splits text into cells: at tabs, or as CSV if commas or semicolons separate a profile's labels.

use super::Row;
use crate::sheet::read::label::{FEWEST_COLUMNS, Label, is_column_label};

/// Splits a text into rows of cells.
pub fn rows(text: &str) -> Vec<Row> {
    // Excel may name the delimiter on a first line: `sep=;`.
    let text = match text.split_once('\n') {
        Some((first_line, rest)) if first_line.starts_with("sep=") => rest,
        _ => text,
    };
    let Some(delimiter) = csv_delimiter(text) else {
        return text.lines().map(|line| line.split('\t').map(plain_cell).collect()).collect();
    };
    let rows = csv_rows(text, delimiter);
    match rows.as_slice() {
        [only] => restore_line_breaks(only).unwrap_or(rows),
        _ => rows,
    }
}

/// Returns the delimiter that separates the most labels, or `None` if the text is not CSV.
fn csv_delimiter(text: &str) -> Option<u8> {
    let counted = [b',', b';', b'\t'].map(|it| (it, count_column_labels(text, it.into())));
    let (delimiter, count) = counted.into_iter().max_by_key(|&(_, count)| count)?;
    // Tabs need a CSV reader only if some cell is quoted.
    let is_plain_tabs = delimiter == b'\t' && !text.contains("\t\"") && !text.contains("\"\t");
    (count >= FEWEST_COLUMNS && !is_plain_tabs).then_some(delimiter)
}

fn count_column_labels(text: &str, delimiter: char) -> usize {
    let lines = text.lines().filter(|line| line.contains(delimiter));
    lines.flat_map(|line| line.split(delimiter)).filter(|cell| is_column_label(cell)).count()
}

fn csv_rows(text: &str, delimiter: u8) -> Vec<Row> {
    // A quotation mark counts only straight after the delimiter.
    let sign = char::from(delimiter);
    let text = text.replace(&format!("{sign} \""), &format!("{sign}\""));
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .quoting(text.matches('"').count().is_multiple_of(2))
        .from_reader(text.as_bytes());
    reader.records().flatten().map(|record| record.iter().map(plain_cell).collect()).collect()
}

/// Rebuilds the rows of a CSV whose line breaks became spaces, if it is certain where each ended.
///
/// The last cell of each row has merged with the first of the next: `Name;WS;BS Ana;35;30`.
fn restore_line_breaks(cells: &[String]) -> Option<Vec<Row>> {
    let delimiters_per_row = (1..cells.len()).find(|&index| Label::of(&cells[index]).is_none())?;
    let (last_label, _) = cells[delimiters_per_row].split_once(' ')?;
    let rows_end_in_number = Label::of(last_label)?.is_column();
    let delimiters = cells.len() - 1;
    let is_certain = match delimiters / delimiters_per_row {
        0 | 1 => false,
        2 => true,
        // Words in the last column could be cut at any of their spaces.
        _ => rows_end_in_number,
    };
    let is_even = delimiters.is_multiple_of(delimiters_per_row);
    if delimiters_per_row < FEWEST_COLUMNS || !is_even || !is_certain {
        return None;
    }
    let mut rows = Vec::new();
    let mut row = Row::new();
    for (index, text) in cells.iter().enumerate() {
        let is_merged = index > 0 && index < delimiters && index % delimiters_per_row == 0;
        if is_merged {
            let (last, first) = text.split_once(' ')?;
            row.push(plain_cell(last));
            rows.push(row);
            row = vec![plain_cell(first)];
        } else {
            row.push(plain_cell(text));
        }
    }
    rows.push(row);
    Some(rows)
}

/// Trims a cell, and reads a spreadsheet's `'35`, `="35"`, `35,00` or `3,5E+01` as `35`.
fn plain_cell(text: &str) -> String {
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
    let is_number = !whole.is_empty() && whole.bytes().all(|byte| byte.is_ascii_digit());
    String::from(if is_number { whole } else { text })
}
