//! Reads the cells of an xlsx file.

use std::{
    collections::BTreeMap,
    io::{self, Cursor, Read},
};

use calamine::{DataRef, Reader, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::{Row, clean};
use crate::sheet::{MOST_BYTES, MOST_CHARACTERS, MOST_UNPACKED_BYTES, Unreadable, limits};

const MOST_ARCHIVED_FILES: usize = 1000;

pub struct Tab {
    pub name: String,
    pub rows: Vec<Row>,
}

/// The cells of a tab that are not empty, by row and column.
type Cells = BTreeMap<(u32, u32), String>;

/// How many more bytes of text a workbook may give.
///
/// Cells share their strings, so a small file can still spell out a huge text.
struct Allowance(usize);

impl Allowance {
    fn spend(&mut self, bytes: usize) -> Result<(), Unreadable> {
        self.0 = self.0.checked_sub(bytes).ok_or(limits::TOO_LARGE)?;
        Ok(())
    }
}

/// Says whether a file is a zip archive, as every xlsx is.
pub fn is_zip(bytes: &[u8]) -> bool {
    infer::archive::is_zip(bytes)
}

/// Reads the visible tabs. Fails if the archive is not an xlsx, is damaged or is over a limit.
pub fn tabs(bytes: &[u8]) -> Result<Vec<Tab>, Unreadable> {
    check_archive(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(broken)?;
    let visible =
        workbook.sheets_metadata().iter().filter(|tab| tab.visible == SheetVisible::Visible);
    let names: Vec<_> = visible.map(|tab| tab.name.clone()).collect();
    if names.len() > MOST_CHARACTERS {
        return Err(limits::TOO_MANY_CHARACTERS);
    }
    let mut allowance = Allowance(MOST_BYTES);
    let mut tabs = Vec::new();
    for name in names {
        // Read cell by cell: a range would allocate every empty cell between two far corners.
        let Ok(mut reader) = workbook.worksheet_cells_reader(&name) else { continue };
        let mut cells = Cells::new();
        while let Some(cell) = reader.next_cell().map_err(broken)? {
            let text = cell_text(cell.get_value());
            allowance.spend(text.len())?;
            if !text.trim().is_empty() {
                cells.insert(cell.get_position(), clean(text.trim()));
            }
        }
        tabs.push(Tab { name, rows: to_rows(cells, &mut allowance)? });
    }
    Ok(tabs)
}

/// Lays cells out in rows. Empty columns are dropped, and a run of empty rows becomes one.
fn to_rows(cells: Cells, allowance: &mut Allowance) -> Result<Vec<Row>, Unreadable> {
    let mut used_columns: Vec<_> = cells.keys().map(|&(_, column)| column).collect();
    used_columns.sort_unstable();
    used_columns.dedup();
    let mut rows: Vec<Row> = Vec::new();
    let mut previous_line = None;
    for ((line, column), text) in cells {
        let new_rows = previous_line.map_or(1, |previous: u32| (line - previous).min(2));
        previous_line = Some(line);
        for _ in 0..new_rows {
            rows.push(Row::new());
        }
        if let Some(row) = rows.last_mut() {
            let index = used_columns.partition_point(|&used| used < column);
            allowance.spend(index - row.len())?;
            row.resize(index, String::new());
            row.push(text);
        }
    }
    Ok(rows)
}

/// Fails unless the archive holds a workbook and is small enough once unpacked.
///
/// It unpacks every file and discards it, because the sizes that an archive declares can be false.
fn check_archive(bytes: &[u8]) -> Result<(), Unreadable> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(broken)?;
    if archive.index_for_name("xl/workbook.xml").is_none() {
        return Err(Unreadable::NotText);
    }
    if archive.len() > MOST_ARCHIVED_FILES {
        return Err(limits::TOO_LARGE_UNPACKED);
    }
    let mut bytes_left = MOST_UNPACKED_BYTES as u64;
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(broken)?;
        let size = io::copy(&mut file.take(bytes_left + 1), &mut io::sink()).map_err(broken)?;
        bytes_left = bytes_left.checked_sub(size).ok_or(limits::TOO_LARGE_UNPACKED)?;
    }
    Ok(())
}

fn broken<E>(_: E) -> Unreadable {
    Unreadable::BrokenWorkbook
}

fn cell_text(value: &DataRef) -> String {
    match value {
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => {
            text.clone()
        }
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::Int(number) => number.to_string(),
        // A cell that shows 35% holds 0.35.
        DataRef::Float(share) if *share > 0.0 && *share < 1.0 => format!("{:.2}%", share * 100.0),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(true) => "☑".to_owned(),
        DataRef::Bool(false) => "☐".to_owned(),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(_) => "#DATE".to_owned(),
        DataRef::Empty => String::new(),
    }
}
