//! Decides whether a column's label, or a bare value, starts some numbers of the profile.

use super::position::Position;
use crate::{
    rules::Characteristic,
    sheet::{
        Remark,
        read::{
            column::{Column, RowKind},
            layout::{
                numbers::Numbers,
                pair::{BETWEEN_PAIRS, Pair},
                pair_values, table,
            },
            lexeme::Parsed,
            section::Section,
        },
        remark::excerpt,
    },
};

/// Inside a list, a table with fewer numbers than this is taken for part of the list.
const FEWEST_NUMBERS_IN_LIST: usize = 4;

/// Reads the table or the pair that starts with the column's label from here to `label_end`.
pub fn labelled_at(here: &Position, label_end: usize) -> Option<Parsed<Numbers>> {
    if ends_name_before_header(here, label_end) {
        return None;
    }
    let table = table::read_with_header(here.lexemes, here.at, only_captioned_row(here));
    table
        .filter(|table| here.section.is_none() || table.value.all.len() >= FEWEST_NUMBERS_IN_LIST)
        .or_else(|| pair_at(here))
}

/// Reads a table with no header, if one starts here.
pub fn unlabelled_at(here: &Position) -> Option<Parsed<Numbers>> {
    let may_start = match here.section {
        None => true,
        // Armour points are bare numbers too.
        Some(Section::Armour) => false,
        Some(_) => here.starts_line(),
    };
    if !may_start || !here.lexemes.is_value(here.at) || follows_number(here) {
        return None;
    }
    table::read_without_header(here.lexemes, here.at, only_captioned_row(here))
}

fn only_captioned_row(here: &Position) -> Option<RowKind> {
    if let [only] = here.captioned_rows[..] { Some(only) } else { None }
}

/// Says whether this is the "V" of "Karl V HA HP F…". Only M may come before Weapon Skill.
fn ends_name_before_header(here: &Position, label_end: usize) -> bool {
    let lexemes = here.lexemes;
    !here.starts_cell()
        && lexemes.word(here.at) != Some("m")
        && lexemes.column(label_end).is_some_and(|next| next.value == Column::WEAPON_SKILL)
}

/// Says whether the pending text ends in a number, so that this is the middle of a run of them.
fn follows_number(here: &Position) -> bool {
    let lexemes = here.lexemes;
    let mut before = (here.text_start..here.at).rev().take(3);
    let previous = before.find(|&at| !lexemes.is_tab(at) && !lexemes.is_sign(at, ",;/"));
    previous.is_some_and(|at| lexemes.is_number(at))
}

/// Reads the pair that starts here, if what is around it shows that it belongs to the profile.
fn pair_at(here: &Position) -> Option<Parsed<Numbers>> {
    let pair = Pair::read(here.lexemes, here.at)?;
    let belongs = match here.section {
        None => belongs_outside_lists(here, &pair),
        Some(section) => belongs_inside_list(here, &pair, section),
    };
    if !belongs {
        return None;
    }
    let mut read =
        pair_values::read(here.lexemes, pair.column, pair.value_at, &here.captioned_rows)?;
    let written = here.lexemes.slice(here.at, read.end);
    let remarks = &mut read.value.remarks;
    match pair.column {
        Column::Derived => remarks.push(Remark::WorkedOut { text: excerpt(written) }),
        // "DES" is later taken for Destino, or else the sheet is refused.
        Column::DEXTERITY => {}
        Column::Foreign(_) => remarks.push(Remark::not_understood(written)),
        Column::Stat(_) | Column::Bonus(_) => {}
    }
    Some(read)
}

/// Says whether only separators and line breaks stand between the last numbers and here.
fn follows_numbers(here: &Position) -> bool {
    let Some(end) = here.numbers_end else { return false };
    here.lexemes.skip(end, &format!("{BETWEEN_PAIRS}\n")) == here.at
}

fn belongs_outside_lists(here: &Position, pair: &Pair) -> bool {
    let lexemes = here.lexemes;
    let precedes_pair = pair.precedes_pair(lexemes);
    if follows_numbers(here) || precedes_pair && pair.column == Column::WEAPON_SKILL {
        return true;
    }
    if here.stands_out() && (pair.has_colon || precedes_pair) {
        return true;
    }
    // A single letter may also start a sentence: "A 10 metre rope".
    let could_be_sentence = lexemes.is_single_letter(here.at)
        && !pair.ends_cell(lexemes)
        && !lexemes.is_value(pair.value_at + 1)
        && !lexemes.ends_cell(pair.value_at - 1);
    here.starts_cell() && !could_be_sentence
}

fn belongs_inside_list(here: &Position, pair: &Pair, section: Section) -> bool {
    let lexemes = here.lexemes;
    if !lexemes.is_number(pair.value_at) {
        return false;
    }
    if pair.column == Column::Derived {
        return pair.has_colon && pair.ends_cell(lexemes);
    }
    if could_be_item(here, pair, section) {
        return false;
    }
    let stands_out = here.stands_out() || follows_numbers(here);
    let starts_run = stands_out && pair.precedes_pair(lexemes);
    let fills_cell = pair.ends_cell(lexemes) && section != Section::Skills;
    let has_own_line =
        here.starts_line() && (pair.has_colon || fills_cell || pair.column == Column::WEAPON_SKILL);
    // "Wounds: 12" may come in mid-line, but "Fel: 30" may be a skill's and "Magic: 6" a spell's.
    let is_secondary_word = !pair.column.is_main() && !lexemes.is_single_letter(here.at);
    let is_inline = stands_out && pair.has_colon && is_secondary_word && section != Section::Spells;
    starts_run || has_own_line || is_inline
}

/// Says whether the label also has a meaning in this list: a skill, a damage code or a location.
fn could_be_item(here: &Position, pair: &Pair, section: Section) -> bool {
    match (section, pair.column) {
        (_, Column::Foreign(_)) | (Section::Weapons, Column::Bonus(Characteristic::S)) => true,
        (Section::Armour, _) => here.lexemes.is_single_letter(here.at) && precedes_b_points(here),
        _ => false,
    }
}

/// Says whether "B 3" comes soon. No profile has a B, so "H 0, A 1, B 3" is head, arms and body.
fn precedes_b_points(here: &Position) -> bool {
    let lexemes = here.lexemes;
    (here.at..here.at + 10)
        .any(|at| lexemes.word(at) == Some("b") && lexemes.is_number(lexemes.skip(at + 1, ":")))
}
