//! Tables with one character to a row, or to a column.

use super::{
    MOST_CHARACTERS, Remark, Unreadable, cast,
    figure::Figures,
    grid::{self, FEWEST_LABELS, Row, count_columns},
    label::{Column, Label, Layer, Section},
    list, lookup, pair,
    remark::excerpt,
    scan::{self, Piece},
    token::{Tokens, has_content},
};
use crate::typed;

const NAME: Option<Label> = Some(Label::Section(Section::Name));
const MOST_COLUMNS: usize = 200;

/// The pieces of each character in these rows, whatever their layout.
pub fn characters(rows: Vec<Row>) -> Result<Vec<Vec<Piece>>, Unreadable> {
    let rows = part_named_rows(turn(rows));
    let mut roster = Roster::default();
    let mut header: Option<Header> = None;
    let mut loose = 0;
    for (index, row) in rows.iter().enumerate() {
        let found = Header::of(row, &rows[index + 1..]);
        let is_entry = found.is_none() && header.as_ref().is_some_and(|header| header.fits(row));
        if found.is_none() && !is_entry {
            header = header.filter(|_| count_columns(row) < FEWEST_LABELS);
            continue;
        }
        roster.append(scan::pieces(&grid::text(&rows[loose..index])));
        loose = index + 1;
        header = found.or(header);
        if let Some(header) = header.as_ref().filter(|_| is_entry) {
            roster.enter(header, row)?;
        }
    }
    let rest = scan::pieces(&grid::text(&rows[loose..]));
    if roster.entries.is_empty() {
        return Ok(cast::part(roster.preamble.into_iter().chain(rest).collect()));
    }
    roster.append(rest);
    let mut characters: Vec<_> = roster.entries.into_iter().map(|entry| entry.pieces).collect();
    characters[0].splice(0..0, roster.preamble);
    Ok(characters)
}

fn is_value(cell: &str) -> bool {
    Tokens::new(cell).value(0).is_some()
}

/// "Weapon 2" is one more column of weapons.
fn column_label(cell: &str) -> Option<Label> {
    let numbered = || Label::of(cell.trim_end_matches(|c: char| c.is_ascii_digit()));
    Label::of(cell).or_else(|| numbered().filter(|label| label.is_list()))
}

struct Header<'a> {
    cells: &'a [String],
    labels: Vec<Option<Label>>,
}

impl<'a> Header<'a> {
    fn of(cells: &'a [String], below: &[Row]) -> Option<Self> {
        if cells.len() > MOST_COLUMNS
            || count_columns(cells) < FEWEST_LABELS
            || cells.iter().any(|cell| typed::number(cell).is_some())
        {
            return None;
        }
        let mut header =
            Self { cells, labels: cells.iter().map(|cell| column_label(cell)).collect() };
        let first =
            header.labels.iter().position(|label| matches!(label, Some(Label::Column(_))))?;
        let entries = || {
            below
                .iter()
                .take(12)
                .filter(|row| !grid::is_blank(row))
                .take_while(|row| header.fits(row))
        };
        let name = |row: &Row, place: usize| {
            row.get(place)
                .filter(|cell| has_content(cell) && !is_value(cell))
                .map(|cell| Label::of(cell))
        };
        let has_layers = entries().any(|row| {
            (0..first).any(|place| matches!(name(row, place), Some(Some(Label::Layer(_)))))
        });
        if !header.labels.contains(&NAME) {
            let has_lists =
                header.labels.iter().any(|label| matches!(label, Some(Label::Section(_))));
            let names = |&place: &usize| {
                header.labels[place].is_none_or(|label| label == Label::Caption)
                    && entries().filter(|row| name(row, place).is_some()).count()
                        > usize::from(!has_lists)
            };
            match (0..first).find(names) {
                _ if has_layers => return None,
                Some(place) => header.labels[place] = NAME,
                None if has_lists
                    && entries().any(|row| row.len() > first + count_columns(cells)) => {}
                None => return None,
            }
        }
        Some(header)
    }

    fn fits(&self, row: &[String]) -> bool {
        let under = self
            .labels
            .iter()
            .zip(row)
            .filter(|(label, _)| matches!(label, Some(Label::Column(_))));
        // A row with nothing but more items goes on with the character above.
        let mut filled = (0..row.len()).filter(|&place| !row[place].is_empty());
        let goes_on = !grid::is_blank(row)
            && filled.all(|place| {
                place > 0 && self.labels.get(place).copied().flatten().is_some_and(Label::is_list)
            });
        goes_on || under.filter(|(_, cell)| is_value(cell)).count() >= 2
    }
}

#[derive(Default)]
struct Roster {
    preamble: Vec<Piece>,
    entries: Vec<Entry>,
    has_layers: bool,
}

struct Entry {
    name: String,
    has_main: bool,
    pieces: Vec<Piece>,
}

impl Roster {
    fn append(&mut self, pieces: Vec<Piece>) {
        self.entries
            .last_mut()
            .map_or(&mut self.preamble, |entry| &mut entry.pieces)
            .extend(pieces);
    }

    fn enter(&mut self, header: &Header, row: &[String]) -> Result<(), Unreadable> {
        if !row.iter().any(|cell| has_content(cell)) {
            // A rule of dashes under the header.
            return Ok(());
        }
        let mut name = header
            .labels
            .iter()
            .zip(row)
            .find(|(label, _)| **label == NAME)
            .map_or("", |(_, cell)| cell);
        let layer = row.iter().find_map(|cell| {
            if let Some(Label::Layer(layer)) = Label::of(cell) { Some(layer) } else { None }
        });
        if matches!(Label::of(name), Some(Label::Layer(_))) {
            name = "";
        }
        // "Total" is a character's current row only among its other rows; else it adds up the table.
        let is_total =
            row.iter().any(|cell| matches!(typed::fold(cell).as_str(), "total" | "totales"));
        if name.is_empty() && is_total && !self.has_layers && !self.entries.is_empty() {
            self.append(vec![Piece::Caption, Piece::inline(&row.join(" "))]);
            return Ok(());
        }
        self.has_layers |= layer.is_some();
        let (pieces, has_main) = read_row(header, row, name, layer);
        // A second table, or a row of advances, goes on with a character that is already there.
        let known = self.entries.iter().rposition(|entry| {
            (entry.name == name || name.is_empty())
                && !(has_main && entry.has_main && layer.is_none())
        });
        match known {
            Some(known) => self.entries[known].pieces.extend(pieces),
            None if self.entries.len() == MOST_CHARACTERS => {
                return Err(Unreadable::TooManyCharacters { most: MOST_CHARACTERS });
            }
            None => self.entries.push(Entry { name: name.to_owned(), has_main, pieces }),
        }
        Ok(())
    }
}

fn read_row(
    header: &Header,
    row: &[String],
    name: &str,
    layer: Option<Layer>,
) -> (Vec<Piece>, bool) {
    let (mut pieces, mut figures) = (Vec::new(), Figures::default());
    let mut add = |section, label: &str, text: &str| {
        pieces.extend([Piece::Heading(section, label.to_owned()), Piece::inline(text)]);
    };
    for (place, cell) in row.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
        let title = header.cells.get(place).map_or("", String::as_str);
        match header.labels.get(place).copied().flatten() {
            None | Some(Label::Column(Column::Foreign(_)))
                if lookup::SKILLS.find(title).is_some()
                    && (list::tick(cell).is_some() || matches!(cell.as_str(), "+10" | "+20")) =>
            {
                if list::tick(cell) != Some(false) {
                    add(
                        Section::Skills,
                        "",
                        &format!("{title} {}", if cell.starts_with('+') { cell } else { "" }),
                    );
                }
            }
            Some(Label::Column(Column::Derived)) => {
                figures.remarks.push(Remark::WorkedOut { text: excerpt(title) })
            }
            Some(Label::Column(column @ Column::Foreign(_))) => {
                figures.remarks.push(Remark::not_understood(title));
                figures.absorb(read_cell(column, cell, layer));
            }
            Some(Label::Column(column)) => figures.absorb(read_cell(column, cell, layer)),
            _ if matches!(Label::of(cell), Some(Label::Layer(_))) => {}
            NAME if cell != name => add(Section::Detail, title, cell),
            Some(Label::Section(section)) => add(section, title, cell),
            _ if super::armour::is_location(title) => {
                add(Section::Armour, title, &format!("{title} {cell}"))
            }
            _ if has_content(title) => add(Section::Detail, title, cell),
            // The commas of a list in the last column, in a file that does not quote them.
            _ => match header.labels.last() {
                Some(Some(Label::Section(section)))
                    if place >= header.labels.len() && !section.is_one_line() =>
                {
                    add(*section, title, cell)
                }
                _ => figures.remarks.push(Remark::not_understood(cell)),
            },
        }
    }
    let has_main = figures.layers_of(Column::FIRST).next().is_some();
    pieces.push(Piece::Figures(figures));
    (pieces, has_main)
}

fn read_cell(column: Column, cell: &str, layer: Option<Layer>) -> Figures {
    let tokens = Tokens::new(cell);
    match pair::read(&tokens, column, 0, layer.as_slice()) {
        Some((figures, past)) if !has_content(tokens.source(past, tokens.len())) => figures,
        _ if matches!(typed::fold(cell).as_str(), "n/a" | "na" | "n/d" | "null" | "none") => {
            Figures::default()
        }
        _ => Figures {
            fault: column.name().map(|field| Unreadable::NotANumber { field, text: excerpt(cell) }),
            ..Figures::default()
        },
    }
}

/// Turns a table with one character to a column on its side.
fn turn(rows: Vec<Row>) -> Vec<Row> {
    let label = |row: &Row| row.first().and_then(|cell| Label::of(cell));
    let filled = |row: &Row| row.iter().skip(1).filter(|cell| !cell.is_empty()).count();
    let Some(first) = rows.iter().position(|row| matches!(label(row), Some(Label::Column(_))))
    else {
        return rows;
    };
    let top = rows[..first].iter().rposition(|row| label(row) == NAME).or(first.checked_sub(1));
    let Some(top) = top.filter(|&top| filled(&rows[top]) > 1 && rows.len() - top <= MOST_COLUMNS)
    else {
        return rows;
    };
    let (names, width) = (&rows[top][1..], rows[top].len());
    let is_turned = names.iter().all(|cell| Label::of(cell).is_none() && !is_value(cell))
        && width <= MOST_COLUMNS
        && filled(&rows[first]) == filled(&rows[top])
        && rows[first][1..]
            .iter()
            .all(|cell| cell.is_empty() || typed::number(cell).is_some() && !cell.starts_with('+'));
    if !is_turned {
        return rows;
    }
    let column = |place: usize| {
        rows[top..].iter().map(|row| row.get(place).cloned().unwrap_or_default()).collect()
    };
    rows[..top].iter().cloned().chain((0..width).map(column)).collect()
}

/// Gives cells to a table drawn with spaces, where several rows each start with a name.
fn part_named_rows(mut rows: Vec<Row>) -> Vec<Row> {
    fn words(row: &Row) -> Vec<&str> {
        if let [line] = row.as_slice() {
            line.split_whitespace().take(MOST_COLUMNS).collect()
        } else {
            Vec::new()
        }
    }
    for top in 0..rows.len() {
        let mut labels = words(&rows[top]);
        if labels.first().is_some_and(|word| Label::of(word) == NAME) {
            labels.remove(0);
        }
        if labels.len() < FEWEST_LABELS
            || !labels.iter().all(|word| matches!(Label::of(word), Some(Label::Column(_))))
        {
            continue;
        }
        let parted = |name: String, cells: &[&str]| -> Row {
            [name].into_iter().chain(cells.iter().map(|&cell| cell.to_owned())).collect()
        };
        let named = rows[top + 1..].iter().map_while(|row| {
            let words = words(row);
            let (name, values) = words.split_at(words.len().checked_sub(labels.len())?);
            let is_named =
                !name.is_empty() && !is_value(name[0]) && Tokens::new(name[0]).label(0).is_none();
            (is_named && values.iter().all(|word| is_value(word)))
                .then(|| parted(name.join(" "), values))
        });
        let table: Vec<_> = [parted(String::new(), &labels)].into_iter().chain(named).collect();
        if table.len() > 2 {
            rows[top..top + table.len()].clone_from_slice(&table);
        }
    }
    rows
}
