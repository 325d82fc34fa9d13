//! Reads the labels over a profile's table.

use crate::sheet::read::{
    column::{Column, RowKind},
    label::Label,
    lexeme::{Lexemes, Parsed},
    words::WORDS,
};

/// How many columns the main profile has, and the secondary one too.
pub const FULL_ROW: usize = Column::MAIN.len();
const MOST_LABELS: usize = 24;

#[derive(Default)]
pub struct Header<'a> {
    pub columns: Vec<Column>,
    /// Which cell of its line each label is in.
    pub cells: Vec<usize>,
    /// How many lines the labels are spread over.
    pub lines: usize,
    pub text: &'a str,
}

impl<'a> Header<'a> {
    /// Reads the run of columns' labels that starts here, and skips any captions among them.
    pub fn read(lexemes: &Lexemes<'a>, start: usize) -> Parsed<Self> {
        let mut header = Self::default();
        let (mut at, mut end) = (start, start);
        for _ in 0..MOST_LABELS {
            let Some(label) = label_in_table(lexemes, at) else { break };
            match label.value {
                Label::Column(column) => {
                    if header.columns.is_empty() || lexemes.slice(end, at).contains('\n') {
                        header.lines += 1;
                    }
                    header.columns.push(column);
                    header.cells.push(lexemes.cell(at));
                    end = label.end;
                }
                Label::Caption => {}
                Label::Row(_) | Label::Section(_) => break,
            }
            at = lexemes.skip(label.end, "\t\n,;/-.*_%·•");
        }
        header.text = lexemes.slice(start, end);
        Parsed::new(header, end)
    }

    pub fn width(&self) -> usize {
        self.columns.len()
    }
}

/// Reads a label, and takes "Ini" before a row of values for "Inicial" and not for Initiative.
pub fn label_in_table(lexemes: &Lexemes, at: usize) -> Option<Parsed<Label>> {
    let mut label = lexemes.label(at)?;
    if lexemes.is_word_in(at, &WORDS.profile.starting_or_initiative) {
        let values = count_values(lexemes, label.end, ".:\t", FULL_ROW + 1);
        if values == FULL_ROW || values > 0 && lexemes.starts_line(at) {
            label.value = Label::Row(RowKind::Starting);
        }
    }
    Some(label)
}

/// Counts the values that follow from here, up to `most`, with any of these signs between them.
pub fn count_values(lexemes: &Lexemes, mut at: usize, between: &str, most: usize) -> usize {
    let mut count = 0;
    while count < most
        && let Some(value) = lexemes.value(lexemes.skip(at, between))
    {
        count += 1;
        at = value.end;
    }
    count
}
