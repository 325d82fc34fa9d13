//! Decides whether the label of a section is a heading, or just a word in an item or in prose.

use super::position::Position;
use crate::sheet::read::{
    known,
    label::Label,
    layout::piece::Piece,
    lexeme::{Parsed, has_content},
    lookup,
    section::Section,
    words::WORDS,
};

/// How far back it looks for text between a profile and a label.
const MOST_LEXEMES_BACK: usize = 8;
/// How many words may follow a list's label and qualify it.
const MOST_QUALIFIERS: usize = 4;

/// Returns a heading, if a list's label starts here with more words: "Talentos por raza:".
///
/// Skills and talents take any words, if those start with a qualifier or one of them follows.
pub fn qualified(here: &Position) -> Option<Parsed<Piece>> {
    let lexemes = here.lexemes;
    if !here.starts_cell() && (is_in_prose(here) || !here.stands_out()) {
        return None;
    }
    let is_qualifier = |at: usize| lexemes.is_word_in(at, &WORDS.headings.qualifiers);
    let label_at = if is_qualifier(here.at) { here.at + 1 } else { here.at };
    let Parsed { value: Label::Section(section), end: label_end } = lexemes.label(label_at)? else {
        return None;
    };
    let end = (label_end..=label_end + MOST_QUALIFIERS).find(|&at| !lexemes.is_word(at))?;
    let has_colon = lexemes.is_sign(end, ":");
    let leads_to_item = !known::starts_with_item(section, lexemes, label_end)
        && known::starts_with_item(section, lexemes, lexemes.skip(end, ":\t\n"));
    let takes_any_words = (section.is_skills() || section == Section::Talents)
        && !lexemes.is_word_in(label_at, &WORDS.headings.singular)
        && (leads_to_item || is_qualifier(label_end));
    let is_heading = (label_at > here.at || end > label_end)
        && !section.is_one_line()
        && !section.is_prose()
        && (has_colon || here.starts_cell() && lexemes.ends_cell(end))
        && ((label_end..end).all(is_qualifier) || takes_any_words && has_colon);
    if is_heading { at(here, section, end) } else { None }
}

/// Returns a heading, if the label from here to `label_end` is one. It ends where its body starts.
pub fn at(here: &Position, section: Section, label_end: usize) -> Option<Parsed<Piece>> {
    let lexemes = here.lexemes;
    let heading =
        |end| Some(Parsed::new(Piece::heading(section, lexemes.slice(here.at, label_end)), end));
    let next = lexemes.skip(label_end, "*_.)]");
    let has_colon = lexemes.is_sign(next, ":=");
    if !has_colon && !section.is_one_line() && follows_hash_in_mid_line(here) {
        return heading(label_end);
    }
    let mut body = if has_colon { next + 1 } else { lexemes.skip(next, "-=#>→") };
    // Emphasis closes right against the colon. A star further on is a bullet or a mark.
    if lexemes.touches_previous(body) {
        body = lexemes.skip_one(body, "*_");
    }
    let has_spaced_sign = body > next && !lexemes.touches_previous(next);
    let is_set_apart = here.starts_cell() && (lexemes.ends_cell(body) || has_spaced_sign);
    let is_heading = if ends_item(here, label_end) {
        false
    } else if has_colon {
        is_heading_with_colon(here)
    } else if is_set_apart {
        !is_cell_of_list_row(here, section)
    } else if section.is_one_line() {
        is_field_with_no_colon(here, section, body)
    } else {
        is_list_with_no_colon(here, section, body)
    };
    if is_heading { heading(body) } else { None }
}

/// Says whether this is Markdown's `# Skills`, in a text that has lost its line breaks.
fn follows_hash_in_mid_line(here: &Position) -> bool {
    here.at > 0 && here.lexemes.is_sign(here.at - 1, "#") && !here.starts_cell()
}

fn is_in_prose(here: &Position) -> bool {
    here.section.is_some_and(Section::is_prose)
}

fn is_heading_with_colon(here: &Position) -> bool {
    here.stands_out() || !here.follows_link() && !is_in_prose(here)
}

/// Says whether this word ends an item: "Light Armour", or the "Mighty Missile" before "Weapons".
fn ends_item(here: &Position, label_end: usize) -> bool {
    let ends_here = |names: &lookup::Index| {
        here.at > 0
            && names.starting_at(here.lexemes, here.at - 1).is_some_and(|it| it.end == here.at + 1)
    };
    let is_one_word = label_end == here.at + 1;
    if is_one_word {
        is_in_equipment(here) && ends_here(&lookup::ARMOUR)
    } else {
        ends_here(&lookup::TALENTS)
    }
}

fn is_in_equipment(here: &Position) -> bool {
    matches!(here.section, Some(Section::Belongings | Section::Armour | Section::Weapons))
}

/// Says whether a label such as "Weight" is one more cell on a line of a list.
fn is_cell_of_list_row(here: &Position, section: Section) -> bool {
    section.is_one_line() && here.section.is_some() && has_content(here.pending_text())
}

/// Says whether this is a line such as "Name Karl", and not "Character Notes:".
fn is_field_with_no_colon(here: &Position, section: Section, body: usize) -> bool {
    section.is_identity()
        && here.section.is_none()
        && here.starts_line()
        && here.lexemes.is_capitalised(body)
        && !here.lexemes.is_sign(body + 1, ":")
}

/// Says whether this is a heading that runs straight into its list: "Skills Search, Swim".
fn is_list_with_no_colon(here: &Position, section: Section, body: usize) -> bool {
    let lexemes = here.lexemes;
    let is_word_of_prose = is_in_prose(here) && !here.starts_cell();
    let is_singular = lexemes.is_word_in(here.at, &WORDS.headings.singular);
    if !here.stands_out() || is_word_of_prose || is_singular || is_armour_item(here, section, body)
    {
        return false;
    }
    if known::starts_with_item(section, lexemes, body) {
        return true;
    }
    // The first item is unknown, so the label must be where a heading is expected.
    let is_expected = !is_in_prose(here) && (here.starts_line() || follows_profile(here));
    let starts_item = || known::starts_with_item(here.section.unwrap_or(section), lexemes, here.at);
    is_expected && lexemes.is_capitalised(body) && !starts_item()
}

/// Says whether this is an item such as "Armadura de cuero", in a list of things carried.
fn is_armour_item(here: &Position, section: Section, body: usize) -> bool {
    section == Section::Armour && is_in_equipment(here) && !here.lexemes.is_capitalised(body)
}

/// Says whether there has been a profile, with no list open and no text pending just before here.
fn follows_profile(here: &Position) -> bool {
    let from = here.text_start.max(here.at.saturating_sub(MOST_LEXEMES_BACK));
    here.section.is_none()
        && here.numbers_end.is_some()
        && !has_content(here.lexemes.slice(from, here.at))
}
