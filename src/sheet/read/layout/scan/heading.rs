//! Decides whether the label of a section is a heading, or just a word in an item or in prose.

use super::position::Position;
use crate::sheet::read::{
    known,
    layout::piece::Piece,
    lexeme::{Parsed, has_content},
    section::Section,
    words::WORDS,
};

/// How far back it looks for text between a profile and a label.
const MOST_LEXEMES_BACK: usize = 8;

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
    let is_heading = if has_colon {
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
    matches!(here.section, Some(Section::Notes | Section::Secrets | Section::Story))
}

fn is_heading_with_colon(here: &Position) -> bool {
    here.stands_out() || !here.follows_link() && !is_in_prose(here)
}

/// Says whether a label such as "Weight" is one more cell on a line of a list.
fn is_cell_of_list_row(here: &Position, section: Section) -> bool {
    section.is_one_line() && here.section.is_some() && has_content(here.pending_text())
}

/// Says whether this is a line such as "Name Karl".
fn is_field_with_no_colon(here: &Position, section: Section, body: usize) -> bool {
    section.is_identity()
        && here.section.is_none()
        && here.starts_line()
        && here.lexemes.is_capitalised(body)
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
    let in_equipment =
        matches!(here.section, Some(Section::Belongings | Section::Armour | Section::Weapons));
    section == Section::Armour && in_equipment && !here.lexemes.is_capitalised(body)
}

/// Says whether there has been a profile, with no list open and no text pending just before here.
fn follows_profile(here: &Position) -> bool {
    let from = here.text_start.max(here.at.saturating_sub(MOST_LEXEMES_BACK));
    here.section.is_none()
        && here.numbers_end.is_some()
        && !has_content(here.lexemes.slice(from, here.at))
}
