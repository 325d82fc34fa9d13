//! The cells of an xlsx file.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
};

use calamine::{DataRef, Reader, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{MOST_BYTES, MOST_UNPACKED_BYTES, Unreadable, grid::Row, literal};

const MOST_PARTS: usize = 1000;
const TOO_LARGE: Unreadable =
    Unreadable::TooLargeUnpacked { kilobytes: MOST_UNPACKED_BYTES / 1024 };

pub struct Tab {
    pub name: String,
    pub rows: Vec<Row>,
}

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The visible tabs.
pub fn tabs(bytes: &[u8]) -> Result<Vec<Tab>, Unreadable> {
    weigh(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let visible =
        workbook.sheets_metadata().iter().filter(|tab| tab.visible == SheetVisible::Visible);
    let names: Vec<_> = visible.map(|tab| tab.name.clone()).collect();
    if names.len() > super::MOST_CHARACTERS {
        return Err(Unreadable::TooManyCharacters { most: super::MOST_CHARACTERS });
    }
    // Cells share their strings, so a small file can still spell out a huge text.
    let mut room = MOST_BYTES;
    let mut spend = |bytes: usize| {
        room =
            room.checked_sub(bytes).ok_or(Unreadable::TooLarge { kilobytes: MOST_BYTES / 1024 })?;
        Ok(())
    };
    let mut tabs = Vec::new();
    for name in names {
        // Read cell by cell: a range would allocate all the emptiness between two far corners.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut cells = BTreeMap::new();
        while let Some(cell) = reader.next_cell().map_err(broken)? {
            let text = text(cell.get_value());
            spend(text.len())?;
            if !text.trim().is_empty() {
                cells.insert(cell.get_position(), literal::clean(text.trim()));
            }
        }
        let mut columns: Vec<_> = cells.keys().map(|&(_, column)| column).collect();
        columns.sort_unstable();
        columns.dedup();
        let mut rows: Vec<Row> = Vec::new();
        let mut last = None;
        for ((line, column), text) in cells {
            let gap = last.replace(line).map_or(1, |last| (line - last).min(2));
            rows.extend((0..gap).map(|_| Row::new()));
            if let Some(row) = rows.last_mut() {
                let place = columns.partition_point(|&other| other < column);
                spend(place - row.len())?;
                row.resize(place, String::new());
                row.push(text);
            }
        }
        tabs.push(Tab { name, rows });
    }
    Ok(tabs)
}

/// Unpacks every part to nowhere, because the sizes that an archive declares can lie.
fn weigh(bytes: &[u8]) -> Result<(), Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    if archive.index_for_name("xl/workbook.xml").is_none() {
        return Err(Unreadable::NotText);
    }
    if archive.len() > MOST_PARTS {
        return Err(TOO_LARGE);
    }
    let mut room = MOST_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(broken)?;
        let size = io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(broken)?;
        room = room.checked_sub(size).ok_or(TOO_LARGE)?;
    }
    Ok(())
}

fn broken<E>(_: E) -> Unreadable {
    Unreadable::BrokenWorkbook
}

fn text(value: &DataRef) -> String {
    match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Int(number) => number.to_string(),
        // A cell that shows 35% holds 0.35.
        DataRef::Float(share) if *share > 0.0 && *share < 1.0 => format!("{:.2}%", share * 100.0),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(ticked) => if *ticked { "☑" } else { "☐" }.to_owned(),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(_) => "#DATE".to_owned(),
        DataRef::Empty => String::new(),
    }
}
