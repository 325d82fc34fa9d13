//! One character's pieces, sorted by section and still unchecked; and the sheet that they make.

use strum::VariantArray;

use super::{
    MOST_ITEM, MOST_NAME, MOST_NOTE, Reading, Remark, Unreadable, armour, belongings, check,
    figure::Figures,
    label::Section,
    limits::MOST_NOTES,
    list, literal, lookup,
    remark::{excerpt, shorten},
    scan::{Piece, Text},
    skills, spells, talents,
    title::{self, Title},
    token::has_content,
    weapons,
};
use crate::rules::{Location, Money, Sheet, catalogue::ARMOUR};

#[derive(Default)]
pub struct Draft {
    figures: Figures,
    blocks: Vec<Block>,
    /// The lines that belong to no section, and whether each stands above the profile.
    loose: Vec<(String, bool)>,
}

struct Block {
    section: Section,
    label: String,
    lines: Vec<String>,
    /// Its first items share a line with its label.
    is_inline: bool,
}

impl Block {
    fn new(section: Section, label: String) -> Self {
        // "AP (Body/Arms): 3/1" says what its numbers are.
        let order = list::brackets(&label)
            .1
            .into_iter()
            .filter(|it| section == Section::Armour && armour::lists_locations(it));
        Self { section, lines: order.map(str::to_owned).collect(), label, is_inline: false }
    }

    fn takes(&self, line: &Text) -> bool {
        let Some(last) = self.lines.last() else { return true };
        let is_wrapped = last.ends_with([',', ';']) || last.rfind('(') > last.rfind(')');
        let is_bullet = list::plain(&line.text).len() < line.text.trim_end_matches('.').len()
            && !line.text.starts_with('#');
        let is_prose = title::is_chatter(&line.text)
            || line.text.ends_with(['.', '!', '?'])
                && !line.text.contains([',', ':', '('])
                && line.text.split(' ').count() > 4;
        match self.section {
            section if section.is_one_line() => false,
            Section::Story => true,
            Section::Money => {
                line.text.contains(|c: char| c.is_ascii_digit())
                    && belongings::money(&line.text).is_some()
            }
            Section::Notes => !(self.is_inline && line.after_gap),
            section
                if is_wrapped
                    || is_bullet
                    || !line.opens_line
                    || list::has_item(section, &line.text) =>
            {
                true
            }
            _ if self.is_inline => {
                !line.after_gap && !last.ends_with('.') && !line.text.contains(':') && !is_prose
            }
            _ => !(line.after_gap && is_prose || title::is_chatter(&line.text)),
        }
    }
}

impl Draft {
    pub fn new(pieces: Vec<Piece>) -> Self {
        let mut draft = Self::default();
        let (mut is_open, mut is_above) = (false, true);
        for piece in pieces {
            match piece {
                Piece::Heading(section, label) => {
                    draft.blocks.push(Block::new(section, label));
                    is_open = true;
                }
                Piece::Caption => is_open = false,
                Piece::Figures(figures) => {
                    is_above &= figures.all.is_empty();
                    draft.figures.absorb(figures);
                    is_open = false;
                }
                Piece::Text(line) => {
                    match draft.blocks.last_mut().filter(|block| is_open && block.takes(&line)) {
                        Some(block) => {
                            block.is_inline |= !line.opens_line;
                            block.lines.extend(
                                (line.after_gap && !block.lines.is_empty()).then(String::new),
                            );
                            block.lines.push(line.text);
                        }
                        None if armour::lists_locations(&line.text) => {
                            draft.blocks.push(Block {
                                lines: vec![line.text],
                                ..Block::new(Section::Armour, String::new())
                            });
                            is_open = true;
                        }
                        None => {
                            draft.loose.push((line.text, is_above));
                            is_open = false;
                        }
                    }
                }
            }
        }
        draft
    }

    /// `fallback` names the character if nothing in the text does.
    pub fn finish(mut self, fallback: &str) -> Result<Reading, Unreadable> {
        let mut remarks = Vec::new();
        let Title { name, race, career } = self.identity(fallback, &mut remarks);
        let has_paths = self.blocks.iter().any(|block| block.section == Section::Paths);
        let profile = std::mem::take(&mut self.figures)
            .profile(has_paths, &mut remarks)
            .map_err(|fault| fault.of(&name))?;
        let under_basics = self.blocks.iter().any(|block| block.section == Section::BasicSkills);
        let skills = skills::read(
            &self.text(&[Section::BasicSkills, Section::Skills]),
            under_basics,
            &mut remarks,
        );
        let talents = talents::read(&self.text(&[Section::Talents]), &mut remarks);
        let mut sheet =
            Sheet { name, race, career, profile, skills: skills.held, talents, ..Sheet::default() };
        let is_shared = |it: &Block| {
            it.section == Section::Skills && it.label.to_lowercase().contains("talent")
        };
        if self.blocks.iter().any(is_shared) {
            talents::sift(&mut sheet, &mut remarks);
        }
        self.equip(&mut sheet, &mut remarks);
        self.annotate(&mut sheet, &mut remarks);
        remarks.extend(self.loose.iter().map(|(line, _)| Remark::not_understood(line)));
        remarks.dedup();
        check(&sheet).map_err(|fault| fault.of(&sheet.name))?;
        Ok(Reading { sheet, remarks, links: skills.links })
    }

    fn text(&self, sections: &[Section]) -> String {
        let blocks = self.blocks.iter().filter(|block| sections.contains(&block.section));
        // The semicolon keeps the last item of one block from wrapping into the next.
        blocks.map(|block| block.lines.join("\n")).collect::<Vec<_>>().join(";\n")
    }

    fn identity(&mut self, fallback: &str, remarks: &mut Vec<Remark>) -> Title {
        let [name, race, career] = [Section::Name, Section::Race, Section::Career].map(|section| {
            let lines = self
                .blocks
                .iter()
                .filter(|block| block.section == section)
                .flat_map(|block| &block.lines);
            let mut cells = lines
                .flat_map(|line| line.split('\t'))
                .map(title::bare)
                .filter(|cell| has_content(cell));
            let first = cells.next().unwrap_or_default();
            remarks.extend(cells.filter(|&cell| cell != first).map(Remark::not_understood));
            literal::open(
                first.strip_suffix('.').filter(|rest| !rest.contains('.')).unwrap_or(first),
            )
        });
        let mut found = Title { name, race, career };
        if found.name.chars().count() > MOST_NAME
            && let Some(title) = title::read(&found.name)
        {
            found.name.clear();
            found.complete(title);
        }
        let titles = self.loose.iter().enumerate().filter(|(_, (_, is_above))| *is_above);
        let mut titles: Vec<_> =
            titles.filter_map(|(index, (line, _))| Some((index, title::read(line)?))).collect();
        if found.name.is_empty() && !titles.is_empty() {
            let (index, title) = titles.remove(0);
            found.complete(title);
            self.loose.remove(index);
            let below = self
                .loose
                .get(index)
                .filter(|(line, is_above)| *is_above && title::read(line).is_some());
            if let Some(calling) = below.map(|(line, _)| title::calling(line)).filter(|calling| {
                !calling.race.is_empty() && found.race.is_empty() && found.career.is_empty()
            }) {
                found.complete(calling);
                self.loose.remove(index);
                titles.remove(0);
            }
            remarks.extend(
                (!titles.is_empty()).then(|| Remark::NameAssumed { name: found.name.clone() }),
            );
        }
        let name = literal::open(self.figures.owner.as_deref().unwrap_or(fallback));
        found.complete(Title { name, ..Title::default() });
        Title {
            name: fit(found.name, MOST_NAME, remarks),
            race: fit(found.race, MOST_ITEM, remarks),
            career: fit(found.career, MOST_ITEM, remarks),
        }
    }

    fn equip(&self, sheet: &mut Sheet, remarks: &mut Vec<Remark>) {
        let mut arms = weapons::read(&self.text(&[Section::Weapons]), remarks);
        let mut worn = armour::read(&self.text(&[Section::Armour]), remarks);
        let mut kept = Vec::new();
        let purse = self.text(&[Section::Money]);
        let sum = belongings::money(&purse);
        if sum.is_none() && has_content(&purse.replace('0', "")) {
            remarks.push(Remark::not_understood(&purse));
        }
        sheet.money = sum.unwrap_or_default();
        // Many sheets have a single list for all that is carried.
        let (lacks_weapons, lacks_pieces) = (arms.carried.is_empty(), worn.pieces.is_empty());
        for other in std::mem::take(&mut worn.others) {
            match lookup::WEAPONS
                .find(&other)
                .map(|found| crate::rules::Weapon::standard(found.key))
            {
                Some(shield) => {
                    remarks.retain(|remark| {
                        *remark != Remark::UnknownArmour { text: excerpt(&other) }
                    });
                    arms.carried.extend((!arms.carried.contains(&shield)).then_some(shield));
                }
                None => kept.push(other),
            }
        }
        let listed = belongings::items(&self.text(&[Section::Belongings]));
        for item in std::mem::take(&mut arms.belongings).into_iter().chain(listed) {
            let is_piece = lookup::ARMOUR
                .find(&list::brackets(&item).0)
                .is_some_and(|found| !armour::is_basic(found.key) || item.contains(' '));
            if lacks_weapons && weapons::is_weapon(&item) {
                let found = weapons::read(&item, remarks);
                remarks.extend(
                    found
                        .carried
                        .iter()
                        .map(|weapon| Remark::FromBelongings { name: weapon.name() }),
                );
                arms.carried.extend(found.carried);
                kept.extend(found.belongings);
            } else if lacks_pieces && is_piece {
                let pieces = armour::read(&item, remarks).pieces;
                remarks.extend(
                    pieces.iter().map(|key| Remark::FromBelongings { name: ARMOUR.name(key) }),
                );
                worn.pieces.extend(pieces);
            } else if let Some(coins) = Money::read(&item).filter(|_| sum.is_none()) {
                sheet.money = Money(sheet.money.0 + coins.0);
            } else {
                kept.push(literal::open(&item));
            }
        }
        sheet.weapons = arms.carried;
        sheet.armour = worn.armour();
        sheet.belongings = kept.into_iter().map(|item| fit(item, MOST_ITEM, remarks)).collect();
        let armour = &sheet.armour;
        if !armour.pieces.is_empty()
            && Location::VARIANTS.iter().any(|&at| armour.at(at) != armour.layers_at(at))
        {
            remarks.push(Remark::ArmourPointsDiffer);
        }
    }

    /// Spells, and all that is kept as notes.
    fn annotate(&self, sheet: &mut Sheet, remarks: &mut Vec<Remark>) {
        let mut notes = Vec::new();
        for block in self.blocks.iter().filter(|block| !block.lines.is_empty()) {
            let text = block.lines.join("\n");
            match block.section {
                Section::Notes if block.is_inline => notes.push(text.replace('\t', ", ")),
                Section::Notes => notes.extend(
                    block
                        .lines
                        .iter()
                        .map(|line| line.trim_start_matches(['-', '*', '•', ' ']).to_owned()),
                ),
                Section::Detail | Section::Paths | Section::Story => {
                    remarks.push(Remark::KeptAsNote { text: excerpt(&block.label) });
                    let text =
                        if block.section == Section::Story { &text } else { title::bare(&text) };
                    notes.extend(
                        format!("{}: {text}", block.label).split("\n\n").map(str::to_owned),
                    );
                }
                _ => {}
            }
        }
        for item in spells::items(&self.text(&[Section::Spells])) {
            match spells::read(&item) {
                Some(spell) => sheet.spells.push(spell),
                None => {
                    remarks.push(Remark::NoCastingNumber { text: excerpt(list::plain(&item)) });
                    notes.push(list::plain(&item).to_owned());
                }
            }
        }
        let mut notes = notes
            .iter()
            .filter(|note| has_content(note))
            .flat_map(|note| pages(&literal::open(note)));
        sheet.notes = notes.by_ref().take(MOST_NOTES).collect();
        remarks.extend(notes.map(|note| Remark::not_understood(&note)));
    }
}

fn fit(text: String, most: usize, remarks: &mut Vec<Remark>) -> String {
    let short = shorten(&text, most);
    remarks.extend((short != text).then(|| Remark::Shortened { text: excerpt(&text) }));
    short
}

/// A long text as several notes, cut between words.
fn pages(mut text: &str) -> Vec<String> {
    let mut pages = Vec::new();
    while let Some((limit, _)) = text.char_indices().nth(MOST_NOTE) {
        let (page, rest) =
            text.split_at(text[..limit].rfind(' ').filter(|&space| space > 0).unwrap_or(limit));
        pages.push(page.to_owned());
        text = rest.trim_start();
    }
    pages.push(text.to_owned());
    pages
}
