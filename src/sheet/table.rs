//! A profile as a header and rows of values, with or without its line breaks.

use super::{
    Remark, Unreadable,
    figure::{Figures, Value, could_be_gain},
    label::{Column, Label, Layer},
    remark::excerpt,
    token::{Kind, Tokens},
};

const MOST_COLUMNS: usize = 24;
const MOST_VALUES: usize = 120;
const BLOCK: usize = Column::MAIN.len();

#[derive(Default)]
struct Header {
    columns: Vec<Column>,
    /// The cell of each, on its line.
    cells: Vec<usize>,
    lines: usize,
}

#[derive(Clone, Copy)]
struct Cell {
    value: Value,
    other: Option<i64>,
    place: usize,
}

#[derive(Default)]
struct Row<'a> {
    layer: Option<Layer>,
    /// A label that is none of the known ones.
    words: Option<&'a str>,
    cells: Vec<Cell>,
}

/// The table whose header starts at `at`, and the index past it. `layer` is what a caption above said.
pub fn headed(tokens: &Tokens, at: usize, layer: Option<Layer>) -> Option<(Figures, usize)> {
    let (header, past_header) = header(tokens, at);
    let width = header.columns.len();
    let (rows, end) = rows(tokens, past_header, width);
    let count: usize = rows.iter().map(|row| row.cells.len()).sum();
    let is_table = match width {
        0 => false,
        1 | 2 if !tokens.all[at].opens_cell => rows.first()?.cells.len() >= BLOCK,
        1 => count >= BLOCK && rows.iter().all(|row| row.layer.is_none()),
        _ => count >= 2,
    };
    is_table.then(|| (read(&header, rows, layer, tokens.source(at, past_header)), end))
}

/// Eight or sixteen values with no header at all.
pub fn headless(tokens: &Tokens, at: usize, layer: Option<Layer>) -> Option<(Figures, usize)> {
    let (rows, end) = rows(tokens, at, 0);
    let has_number = rows.iter().flat_map(|row| &row.cells).any(|cell| cell.value != Value::Dash);
    let figures = read(&Header::default(), rows, layer, "");
    (has_number && figures.fault.is_none() && !figures.all.is_empty()).then_some((figures, end))
}

fn header(tokens: &Tokens, mut at: usize) -> (Header, usize) {
    let (mut header, mut end) = (Header::default(), at);
    for _ in 0..MOST_COLUMNS {
        match row_label(tokens, at) {
            Some((Label::Column(column), past)) => {
                header.lines +=
                    usize::from(header.columns.is_empty() || tokens.source(end, at).contains('\n'));
                header.columns.push(column);
                header.cells.push(tokens.all[at].cell);
                (at, end) = (past, past);
            }
            Some((Label::Caption, past)) => at = past,
            _ => break,
        }
        at = tokens.skip(at, "\t\n,;/-.*_%·•");
    }
    (header, end)
}

/// Before a row of values, "Ini" is short for "Inicial" and not for Initiative.
fn row_label(tokens: &Tokens, at: usize) -> Option<(Label, usize)> {
    let (label, past) = tokens.label(at)?;
    let next = |&at: &usize| Some(tokens.value(tokens.skip(at, ".:\t"))?.1);
    let values = || std::iter::successors(next(&past), next).take(BLOCK + 1).count();
    let is_starting = matches!(tokens.word(at), Some("ini" | "init"))
        && (tokens.opens_line(at) && values() > 0 || values() == BLOCK);
    Some((if is_starting { Label::Layer(Layer::Starting) } else { label }, past))
}

fn rows<'a>(tokens: &Tokens<'a>, mut at: usize, width: usize) -> (Vec<Row<'a>>, usize) {
    let (mut rows, mut row, mut end) = (Vec::new(), Row::default(), at);
    let is_slashed = (1..4).all(|n| tokens.is_sign(tokens.skip(at, "\t\n:") + 2 * n - 1, "/"));
    for _ in 0..MOST_VALUES {
        let next = tokens.skip(at, "\t\n,;:/*_†·•\"'=");
        if !row.cells.is_empty() && tokens.source(at, next).contains('\n') {
            rows.push(std::mem::take(&mut row));
        }
        at = next;
        if let Some((value, past)) = tokens.value(at).filter(|_| !is_bullet(tokens, at)) {
            let other = tokens.alternative(past).filter(|_| !is_slashed);
            row.cells.push(Cell {
                value,
                other: other.map(|other| other.0),
                place: tokens.all[at].cell,
            });
            at = other.map(|other| other.1).or(tokens.past_bracket(past)).unwrap_or(past);
            end = at;
            continue;
        }
        let (layer, words, past) = match row_label(tokens, at) {
            Some((Label::Layer(layer), past)) => {
                (Some(layer), None, tokens.past_bracket(past).unwrap_or(tokens.skip(past, ".")))
            }
            Some((Label::Caption, past)) => (None, None, past),
            _ => match unknown_label(tokens, at, width) {
                Some(past) => (None, Some(tokens.source(at, past)), past),
                None => break,
            },
        };
        let follows_its_row = layer.is_some()
            && row.layer.is_none()
            && row.cells.len() >= BLOCK
            && tokens.ends_line(tokens.skip(past, "\t*_:"));
        if follows_its_row {
            (row.layer, end) = (layer, past);
        } else {
            rows.push(std::mem::replace(&mut row, Row { layer, words, cells: Vec::new() }));
        }
        at = past;
    }
    // With its line breaks lost, a table whose labels follow their rows has one left over.
    if let [first, second, ..] = &rows[..]
        && (first.layer, second.layer) == (None, Some(Layer::Starting))
        && first.cells.len() >= BLOCK
        && row.cells.is_empty()
        && row.layer.is_some()
    {
        let layers: Vec<_> = rows[1..].iter().chain([&row]).map(|row| row.layer).collect();
        rows.iter_mut().zip(layers).for_each(|(row, layer)| row.layer = layer);
        end = at;
    }
    rows.push(row);
    rows.retain(|row| !row.cells.is_empty());
    (rows, end)
}

/// A dash before words on the same line starts an item, unless it ends a row of values.
fn is_bullet(tokens: &Tokens, at: usize) -> bool {
    tokens.is_sign(at, "-") && tokens.opens_line(at) && tokens.word(at + 1).is_some()
}

/// The index past a few words that start a line and stand before a full row.
fn unknown_label(tokens: &Tokens, at: usize, width: usize) -> Option<usize> {
    let past = (at..at + 5).find(|&index| tokens.word(index).is_none())?;
    let mut next = past;
    for _ in 0..width {
        next = tokens.value(tokens.skip(next, "\t:,;"))?.1;
    }
    let is_label = matches!(tokens.kind(at), Kind::Word(_)) && tokens.all[at].opens_cell;
    (is_label && width >= 6 && tokens.column(at).is_none()).then_some(past)
}

fn read(header: &Header, mut rows: Vec<Row>, caption: Option<Layer>, source: &str) -> Figures {
    let mut figures = Figures::default();
    let width = header.columns.len();
    for row in &mut rows {
        drop_separators(&mut row.cells, width);
    }
    let has_current = rows.iter().any(|row| row.layer == Some(Layer::Current));
    if let [first, .., last] = &mut rows[..]
        && !has_current
        && first.layer == Some(Layer::Starting)
        && !last.cells.iter().all(|cell| could_be_gain(cell.value) || cell.value.is_gain())
        && let Some(words) = last.words.take()
    {
        last.layer = Some(Layer::Current);
        figures.remarks.push(Remark::RowAssumed { text: excerpt(words) });
    }
    if rows.iter().any(|row| row.words.is_none()) {
        let strange = rows.extract_if(.., |row| row.words.is_some());
        figures.remarks.extend(strange.filter_map(|row| row.words).map(Remark::not_understood));
    }
    figures.owner = rows.first().and_then(|row| row.words).map(str::to_owned);
    let rows = reflow(rows, header);
    let mut after_gains = false;
    for row in &rows {
        let values = || row.cells.iter().map(|cell| cell.value);
        let is_gains = values().any(Value::is_gain)
            && values().filter(|value| matches!(value, Value::Plain(1..))).count() < 2
            || rows.len() > 1 && values().all(|value| value == Value::Dash);
        let caption = caption.filter(|&layer| {
            layer != Layer::Advance
                || !header.columns.contains(&Column::FIRST)
                || values().all(could_be_gain)
        });
        let layer = match row.layer.or(is_gains.then_some(Layer::Advance)).or(caption) {
            Some(layer) => layer,
            None if after_gains => Layer::Current,
            None => Layer::Plain,
        };
        after_gains = layer == Layer::Advance && !figures.all.is_empty();
        let columns = labelled(header, row).or_else(|| {
            let columns = guessed(header, row).filter(|_| layer != Layer::Advance || width == 0)?;
            let stats = columns.iter().filter_map(|column| column.name()).collect();
            figures
                .remarks
                .extend((layer != Layer::Advance).then_some(Remark::Unlabelled { stats }));
            Some(columns)
        });
        if columns.is_none() && layer != Layer::Advance {
            figures.fault = Some(Unreadable::UnevenRow {
                header: excerpt(source),
                labels: width,
                values: row.cells.len(),
            });
        }
        let Some(columns) = columns else {
            header
                .columns
                .iter()
                .for_each(|&column| figures.add(column, Layer::Advance, Value::Dash));
            continue;
        };
        for (column, cell) in columns.into_iter().zip(&row.cells) {
            let value = choose(
                column,
                cell.value,
                cell.other.filter(|_| layer != Layer::Advance),
                &mut figures.remarks,
            );
            figures.add(column, layer, value);
        }
    }
    figures
}

/// Of `4 (6)` the first holds, but of two numbers of Wounds the sheet keeps the greater.
pub fn choose(
    column: Column,
    value: Value,
    other: Option<i64>,
    remarks: &mut Vec<Remark>,
) -> Value {
    let (Value::Plain(first), Some(second)) = (value, other) else { return value };
    let (taken, other) =
        if column == Column::WOUNDS && second > first { (second, first) } else { (first, second) };
    if taken != other {
        remarks.extend(column.name().map(|stat| Remark::FirstOfTwo { stat, taken, other }));
    }
    Value::Plain(taken)
}

/// The dashes of `35 - 30 - 32`, and those that frame a caption after the row.
fn drop_separators(cells: &mut Vec<Cell>, width: usize) {
    let is_dash = |cell: &Cell| cell.value == Value::Dash;
    let width = if width == 0 { BLOCK } else { width };
    if cells.len() == 2 * width - 1 && width > 2 && cells.iter().skip(1).step_by(2).all(is_dash) {
        *cells = cells.iter().copied().step_by(2).collect();
    } else if width >= BLOCK
        && (width + 1..=width + 2).contains(&cells.len())
        && cells[width..].iter().all(is_dash)
    {
        cells.truncate(width);
    }
}

/// Joins rows that wrapped, and parts those that ran together.
fn reflow<'a>(rows: Vec<Row<'a>>, header: &Header) -> Vec<Row<'a>> {
    let named = header.columns.len();
    let count: usize = rows.iter().map(|row| row.cells.len()).sum();
    let is_torn = named < BLOCK
        && count.is_multiple_of(BLOCK)
        && rows.iter().any(|row| row.cells.len() != named);
    let width = if is_torn { BLOCK } else { named };
    let mut joined: Vec<Row> = Vec::new();
    for row in rows {
        match joined.last_mut() {
            Some(last)
                if row.layer.is_none()
                    && last.cells.len() + row.cells.len() <= width
                    && (last.cells.len() == 1
                        || aligned(header, last).is_none()
                        || row.cells.len() == 1) =>
            {
                last.cells.extend(row.cells);
            }
            _ => joined.push(row),
        }
    }
    let parted = joined.into_iter().flat_map(|row| {
        let is_several = named >= BLOCK && row.cells.len() == 3 * named
            || named == BLOCK
                && row.cells.iter().any(|cell| cell.value.is_gain())
                && row.cells.len() == 2 * named;
        let size = if is_several { named } else { row.cells.len() };
        let part = |(index, cells): (usize, &[Cell])| Row {
            layer: row.layer.filter(|_| index == 0),
            words: row.words,
            cells: cells.to_vec(),
        };
        row.cells.chunks(size).enumerate().map(part).collect::<Vec<_>>()
    });
    parted.collect()
}

fn labelled(header: &Header, row: &Row) -> Option<Vec<Column>> {
    let width = header.columns.len();
    // A PDF can shuffle the labels that it breaks over lines; the values stay in order.
    let is_shuffled = (2..width).contains(&header.lines)
        && width == BLOCK
        && ![Column::MAIN, Column::SECONDARY].iter().any(|block| header.columns == block);
    let in_order = (row.cells.len() == width && !is_shuffled).then(|| header.columns.clone());
    in_order.or_else(|| aligned(header, row))
}

/// The columns above a row with empty cells.
fn aligned(header: &Header, row: &Row) -> Option<Vec<Column>> {
    let is_grid = header.lines == 1
        && header.cells.len() > 1
        && header.cells.is_sorted_by(|a, b| a < b)
        && row.cells.is_sorted_by(|a, b| a.place < b.place);
    let above = |cell: &Cell| {
        Some(header.columns[header.cells.iter().position(|&place| place == cell.place)?])
    };
    is_grid.then(|| row.cells.iter().map(above).collect())?
}

/// The usual order, where the header is torn or missing.
fn guessed(header: &Header, row: &Row) -> Option<Vec<Column>> {
    let both = || Column::MAIN.into_iter().chain(Column::SECONDARY);
    let within = |block: &[Column]| header.columns.iter().all(|column| block.contains(column));
    let large = row.cells.iter().take(BLOCK).filter(|cell| cell.value.number() >= 10).count();
    let is_main = if header.columns.is_empty() { large > 2 } else { within(&Column::MAIN) };
    let unbonused = |column: &Column| !matches!(column, Column::Bonus(_));
    match row.cells.len() {
        _ if header.columns.iter().any(|column| matches!(column, Column::Foreign(_))) => None,
        16 if large > 2 => Some(both().collect()),
        14 if large > 2 && row.cells[0].value.number() >= 10 => {
            Some(both().filter(unbonused).collect())
        }
        8 if is_main => Some(Column::MAIN.into()),
        8 if within(&Column::SECONDARY) => Some(Column::SECONDARY.into()),
        6 if header.columns == Column::SECONDARY
            && row.cells[2].value.number() > 0
            && row.cells[3].value.number() == 0 =>
        {
            Some(Column::SECONDARY.into_iter().filter(unbonused).collect())
        }
        count @ 5..8 if header.columns == Column::SECONDARY => {
            Some(Column::SECONDARY[..count].into())
        }
        _ => None,
    }
}
