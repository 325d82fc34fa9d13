//! Sorts one character's pieces: each line goes under its heading, or is left as a stray.

use super::money;
use crate::sheet::read::{
    item, known,
    layout::{Line, Numbers, Piece},
    lexeme::is_digit,
    location,
    section::Section,
    title,
};

/// With more words than this and a full stop, a line is a sentence and not an item.
const MOST_ITEM_WORDS: usize = 4;

/// One character's text by section, not yet read.
#[derive(Default)]
pub struct Draft {
    pub numbers: Numbers,
    pub blocks: Vec<Block>,
    pub stray_lines: Vec<StrayLine>,
}

/// A heading and the lines under it.
pub struct Block {
    pub section: Section,
    /// The heading as the sheet writes it.
    pub label: String,
    /// An empty one stands for a blank line.
    pub lines: Vec<String>,
    /// Its first items share a line with its heading.
    pub is_inline: bool,
}

/// A line that belongs to no section.
pub struct StrayLine {
    pub text: String,
    pub is_above_profile: bool,
}

impl Draft {
    pub fn new(pieces: Vec<Piece>) -> Self {
        let mut draft = Self::default();
        // The block that may take the next line.
        let mut open: Option<Block> = None;
        for piece in pieces {
            if let Some(block) = &mut open
                && let Piece::Line(line) = &piece
                && block.takes(line)
            {
                block.add(line);
                continue;
            }
            draft.blocks.extend(open.take());
            match piece {
                Piece::Heading { section, label } => open = Some(Block::new(section, label)),
                Piece::Caption => {}
                Piece::Numbers(numbers) => draft.numbers.append(numbers),
                // Armour points need no heading.
                Piece::Line(line) if location::lists_body_parts(&line.text) => {
                    let block = Block::new(Section::Armour, String::new());
                    open = Some(Block { lines: vec![line.text], ..block });
                }
                Piece::Line(line) => {
                    let is_above_profile = draft.numbers.all.is_empty();
                    draft.stray_lines.push(StrayLine { text: line.text, is_above_profile });
                }
            }
        }
        draft.blocks.extend(open);
        draft
    }

    pub fn blocks_of(&self, section: Section) -> impl Iterator<Item = &Block> {
        self.blocks.iter().filter(move |block| block.section == section)
    }

    pub fn has(&self, section: Section) -> bool {
        self.blocks_of(section).next().is_some()
    }

    /// Joins the lines of these sections, in the sheet's order.
    pub fn text(&self, sections: &[Section]) -> String {
        let blocks = self.blocks.iter().filter(|block| sections.contains(&block.section));
        // The semicolon keeps the last item of one block from wrapping into the next.
        blocks.map(|block| block.lines.join("\n")).collect::<Vec<_>>().join(";\n")
    }

    /// Says whether a heading reads "Skills and Talents", in either language.
    pub fn lists_talents_among_skills(&self) -> bool {
        self.blocks_of(Section::Skills).any(|block| block.label.to_lowercase().contains("talent"))
    }
}

impl Block {
    fn new(section: Section, label: String) -> Self {
        let mut lines = Vec::new();
        if section == Section::Armour {
            // "AP (Body/Arms): 3/1" says in its heading what its numbers are.
            let brackets = item::brackets(&label).inside.into_iter();
            lines.extend(brackets.filter(|it| location::lists_body_parts(it)).map(str::to_owned));
        }
        Self { section, label, lines, is_inline: false }
    }

    fn add(&mut self, line: &Line) {
        self.is_inline |= !line.starts_line;
        if line.follows_blank_line && !self.lines.is_empty() {
            self.lines.push(String::new());
        }
        self.lines.push(line.text.clone());
    }

    /// Says whether the next line still belongs to this block.
    fn takes(&self, line: &Line) -> bool {
        let Some(last) = self.lines.last() else { return true };
        match self.section {
            section if section.is_one_line() => false,
            Section::Story => true,
            Section::Money => line.text.contains(is_digit) && money::read(&line.text).is_some(),
            Section::Notes | Section::Secrets => !(self.is_inline && line.follows_blank_line),
            _ => self.continues_list(last, line),
        }
    }

    fn continues_list(&self, last: &str, line: &Line) -> bool {
        let text = &line.text;
        let last_is_unfinished = last.ends_with([',', ';']) || item::has_open_bracket(last);
        if last_is_unfinished || !line.starts_line || has_bullet(text) {
            return true;
        }
        if known::has_item(self.section, text) {
            return true;
        }
        if title::is_greeting(text) {
            return false;
        }
        if self.is_inline {
            let list_has_ended = line.follows_blank_line || last.ends_with('.');
            !list_has_ended && !text.contains(':') && !is_sentence(text)
        } else {
            !(line.follows_blank_line && is_sentence(text))
        }
    }
}

/// Says whether a line has a bullet, a number or a mark. Markdown's `#` is none of them.
fn has_bullet(line: &str) -> bool {
    item::trim(line).len() < line.trim_end_matches('.').len() && !line.starts_with('#')
}

fn is_sentence(line: &str) -> bool {
    line.ends_with(['.', '!', '?'])
        && !line.contains([',', ':', '('])
        && line.split(' ').count() > MOST_ITEM_WORDS
}
