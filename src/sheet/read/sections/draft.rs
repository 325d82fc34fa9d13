//! Sorts one character's pieces: each line goes under its heading, or is left as a stray.

use super::block::{Block, Fit};
use crate::sheet::read::{
    item::ASIDE,
    layout::{Numbers, Piece},
    location,
    section::Section,
};

/// One character's text by section, not yet read.
#[derive(Default)]
pub struct Draft {
    pub numbers: Numbers,
    pub blocks: Vec<Block>,
    pub stray_lines: Vec<StrayLine>,
    /// What the cells of a list's table say to describe its items.
    pub asides: Vec<String>,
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
        let mut pieces = pieces.into_iter().peekable();
        while let Some(mut piece) = pieces.next() {
            if let Piece::Line(line) = &mut piece
                && let Some((item, aside)) = line.text.split_once(ASIDE)
            {
                draft.asides.push(aside.to_owned());
                line.text = item.to_owned();
            }
            if let Some(block) = &mut open
                && let Piece::Line(line) = &piece
            {
                let next =
                    if let Some(Piece::Line(next)) = pieces.peek() { &next.text } else { "" };
                match block.fit(line, next) {
                    Fit::Belongs => {
                        block.add(line);
                        continue;
                    }
                    Fit::Interrupts => {
                        draft.add_stray(line.text.clone());
                        continue;
                    }
                    Fit::Ends => {}
                }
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
                Piece::Line(line) => draft.add_stray(line.text),
            }
        }
        draft.blocks.extend(open);
        draft
    }

    fn add_stray(&mut self, text: String) {
        self.stray_lines.push(StrayLine { text, is_above_profile: self.numbers.all.is_empty() });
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
}
