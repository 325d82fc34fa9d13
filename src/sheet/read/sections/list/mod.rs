//! Cuts a list into its items, however its lines wrap and whatever separates them.

mod run_on;
mod style;
mod surplus;
mod wrapping;

pub use self::{style::Style, surplus::first_choice};
use crate::{
    sheet::{
        MOST_ITEM, Remark,
        quoting::unmask,
        read::{
            item::{self, MOST_ITEMS},
            lexeme::has_content,
            words::WORDS,
        },
    },
    text_input,
};

const MOST_NAME_WORDS: usize = 7;

/// Cuts a list into items, each with its bullet, its marks and its details.
///
/// It drops an item such as "none", and gives up on a list that is far too long.
pub fn items(text: &str, style: Style) -> Vec<String> {
    let mut items = Vec::new();
    for line in wrapping::join_lines(text, style) {
        add_line(&mut items, &line, style);
        if items.len() > MOST_ITEMS {
            return items;
        }
    }
    let says_nothing = |text: &str| WORDS.lists.nothing.has(&text_input::fold(item::trim(text)));
    items.retain(|text| has_content(text) && !says_nothing(text));
    items
}

/// Cuts a list as [`items`] does, and leaves out each item's surplus, with a remark.
pub fn used_items(text: &str, style: Style, remarks: &mut Vec<Remark>) -> Vec<String> {
    let used = |written: String| {
        if let Some((name, prose)) = surplus::split_prose(&written, style) {
            remarks.push(Remark::not_understood(prose));
            return name.to_owned();
        }
        let first = first_choice(&written);
        if first == written || style.names.anywhere_in(&written).is_none() {
            return written;
        }
        remarks.push(Remark::unused(item::trim(&written)));
        first
    };
    items(text, style).into_iter().map(used).collect()
}

/// Says whether a text that the catalogue lacks is short enough for a skill's or a talent's name.
pub fn could_be_name(text: &str) -> bool {
    has_content(text)
        && text.split(' ').count() <= MOST_NAME_WORDS
        && unmask(text).chars().count() <= MOST_ITEM
}

fn add_line(items: &mut Vec<String>, line: &str, style: Style) {
    let is_detail = |part: &str| !has_content(part) || (style.is_detail)(part);
    let mut parts = item::split_at_signs(line, ",;\t•·");
    // A box in a cell of its own, at the start of a line, belongs to the item after it.
    let mut leading_box = String::new();
    if parts.len() > 1 && item::tick(parts[0]).is_some() && is_detail(parts[0]) {
        leading_box = format!("{} ", parts.remove(0));
    }
    // A description may have commas of its own.
    let mut in_description = false;
    for part in parts {
        let continues_description =
            in_description && !style.starts_with_name(part) && !part.contains(':');
        match items.last_mut() {
            Some(last) if continues_description => last.extend([", ", part]),
            Some(last) if is_detail(part) => last.extend([" ", part]),
            _ => {
                in_description = item::described(part).is_some();
                items.extend(run_on::split(&format!("{leading_box}{part}"), style));
                leading_box.clear();
            }
        }
        if items.len() > MOST_ITEMS {
            return;
        }
    }
}
