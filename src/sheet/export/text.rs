//! Writes a sheet's fields in words.

use crate::{
    language::{Language, Phrase, phrase},
    rules::{
        Shape, Sheet, Stat, Weapon,
        catalogue::{ARMOUR, List, SKILLS, TALENTS, TRADES, WEAPONS, keys},
        profile,
        sheet::{Skill, Spell, Talent},
    },
    sheet::{
        EXPERIENCE, Field, advances,
        quoting::quote,
        read::{column::Column, lookup},
    },
};

const HEAD: Phrase = phrase("Head", "Cabeza");
const BODY: Phrase = phrase("Body", "Cuerpo");
const ARMS: Limbs = Limbs {
    both: phrase("Arms", "Brazos"),
    right: phrase("Right Arm", "Brazo derecho"),
    left: phrase("Left Arm", "Brazo izquierdo"),
};
const LEGS: Limbs = Limbs {
    both: phrase("Legs", "Piernas"),
    right: phrase("Right Leg", "Pierna derecha"),
    left: phrase("Left Leg", "Pierna izquierda"),
};

struct Limbs {
    both: Phrase,
    right: Phrase,
    left: Phrase,
}

/// Which of the user's own texts go between `‹` and `›`.
#[derive(Clone, Copy, PartialEq)]
pub enum Quoting {
    None,
    Punctuated,
    All,
}

#[derive(Clone, Copy)]
pub struct Writer {
    pub language: Language,
    pub quoting: Quoting,
}

/// Writes a field's items as the text export does, with nothing quoted. An empty field has none.
///
/// Armour gives its pieces and then, if the sheet has points of its own, those as one item.
pub fn written(sheet: &Sheet, field: Field, language: Language) -> Vec<String> {
    let writer = Writer { language, quoting: Quoting::None };
    let mut items = writer.items(sheet, field);
    if field == Field::Armour
        && let Some(points) = sheet.armour.points
    {
        items.push(writer.points(points));
    }
    items
}

impl Writer {
    /// Writes a whole sheet, with a line for each field that has something.
    pub fn sheet(self, sheet: &Sheet) -> String {
        let mut lines = Vec::new();
        let line = |label: Phrase, text: &str| format!("{}: {text}", self.say(label));
        for field in Field::all() {
            let items = self.items(sheet, field);
            match field {
                // The whole profile goes where its first stat comes.
                Field::Stat(stat) if Column::Stat(stat) == Column::WEAPON_SKILL => {
                    lines.extend(self.header_and_values(sheet, Column::MAIN));
                    lines.extend(self.header_and_values(sheet, Column::SECONDARY));
                }
                Field::Stat(_) | Field::Advances => {}
                Field::Career if !items.is_empty() => {
                    let taken = sheet.advances.map(|it| advances::in_brackets(it, self.language));
                    let parts = Vec::from_iter(items.into_iter().chain(taken));
                    lines.push(line(field.name(), &parts.join(" ")));
                }
                Field::Notes => {
                    lines.extend(items.iter().map(|it| line(phrase("Note", "Nota"), it)))
                }
                Field::Secrets => lines.extend(items.iter().map(|it| line(field.name(), it))),
                _ if items.is_empty() => {}
                _ => lines.push(line(field.name(), &items.join(", "))),
            }
            if field == Field::Career {
                lines.extend(sheet.experience.map(|left| line(EXPERIENCE, &left.to_string())));
            }
            if field == Field::Armour
                && let Some(points) = sheet.armour.points
            {
                lines.push(line(
                    phrase("Armour Points", "Puntos de armadura"),
                    &self.points(points),
                ));
            }
        }
        lines.join("\n") + "\n"
    }

    fn header_and_values(self, sheet: &Sheet, columns: [Column; 8]) -> [String; 2] {
        let (mut header, mut values) = (String::new(), String::new());
        for column in columns {
            let value = match column {
                Column::Stat(stat) => sheet.profile.get(stat),
                Column::Bonus(stat) => profile::bonus(sheet.profile.get(Stat::Main(stat))),
                Column::Foreign(_) | Column::Derived => continue,
            };
            header += &format!("{:<3} ", column.name().unwrap_or_default().get(self.language));
            values += &format!("{value:<3} ");
        }
        [header, values].map(|line| line.trim_end().to_owned())
    }

    fn items(self, sheet: &Sheet, field: Field) -> Vec<String> {
        use std::slice::from_ref;
        let texts = |texts: &[String]| {
            texts.iter().filter(|text| !text.is_empty()).map(|text| self.own_text(text)).collect()
        };
        match field {
            Field::Name => texts(from_ref(&sheet.name)),
            Field::Race => texts(from_ref(&sheet.race)),
            Field::Career => texts(from_ref(&sheet.career)),
            Field::Advances => sheet
                .advances
                .iter()
                .map(|it| advances::written(it.positive(), self.language))
                .collect(),
            Field::Gender => sheet.gender.iter().map(|it| self.say(it.name()).to_owned()).collect(),
            Field::Stat(stat) => vec![sheet.profile.get(stat).to_string()],
            Field::Skills => sheet.skills.iter().map(|skill| self.skill(skill)).collect(),
            Field::Talents => sheet.talents.iter().map(|talent| self.talent(talent)).collect(),
            Field::Weapons => sheet.weapons.iter().map(|weapon| self.weapon(weapon)).collect(),
            Field::Armour => {
                sheet.armour.pieces.iter().map(|key| self.name(&ARMOUR, key)).collect()
            }
            Field::Spells => sheet.spells.iter().map(|spell| self.spell(spell)).collect(),
            Field::Money if sheet.money.0 == 0 => Vec::new(),
            Field::Money => vec![sheet.money.written(self.language)],
            Field::Belongings => texts(&sheet.belongings),
            Field::Notes => texts(&sheet.notes),
            Field::Secrets => texts(&sheet.secrets),
        }
    }

    fn say(self, phrase: Phrase) -> String {
        phrase.get(self.language).to_owned()
    }

    /// Writes a text that came from the user, quoted if need be.
    fn own_text(self, text: &str) -> String {
        if self.quotes(text) { quote(text) } else { text.to_owned() }
    }

    fn quotes(self, text: &str) -> bool {
        match self.quoting {
            Quoting::None => false,
            Quoting::Punctuated => {
                text.contains(|c: char| !c.is_alphanumeric() && !" '’".contains(c))
            }
            Quoting::All => true,
        }
    }

    /// Writes the catalogue's name for a key. A key that it lacks is the user's own name.
    fn name<F>(self, list: &List<F>, key: &str) -> String {
        match list.get(key) {
            Some(entry) => entry.name.get(self.language).to_owned(),
            None => self.own_text(key),
        }
    }

    fn skill(self, skill: &Skill) -> String {
        let specialisation = skill.id.specialisation.as_ref().map(|text| {
            if skill.id.key == keys::TRADE { self.name(&TRADES, text) } else { self.own_text(text) }
        });
        let name = with_details(self.name(&SKILLS, &skill.id.key), specialisation);
        let name = with_details(name, skill.characteristic.map(|it| self.say(it.short())));
        if skill.mastery == 0 { name } else { format!("{name} {:+}", skill.mastery) }
    }

    fn talent(self, talent: &Talent) -> String {
        let specialisation = match talent.known_specialisation() {
            Some(name) => Some(name.get(self.language).to_owned()),
            None => talent.specialisation.as_ref().map(|text| self.own_text(text)),
        };
        with_details(self.name(&TALENTS, &talent.key), specialisation)
    }

    fn weapon(self, weapon: &Weapon) -> String {
        let kind = weapon.key.as_ref().map(|key| self.name(&WEAPONS, key));
        let mut details = Vec::new();
        let name = match &weapon.label {
            None => kind.unwrap_or_default(),
            Some(label) => {
                if !self.label_gives_kind(weapon, label) {
                    details.extend(kind);
                }
                self.own_text(label)
            }
        };
        details.extend(weapon.damage.map(|damage| damage.code(self.language)));
        details.extend(weapon.qualities.iter().map(|quality| self.say(quality.name())));
        with_details(name, details)
    }

    /// Says whether the reader will know a weapon by its label alone, as it knows "Sword".
    fn label_gives_kind(self, weapon: &Weapon, label: &str) -> bool {
        let found = lookup::WEAPONS.find(label);
        let is_synonym = found.is_some_and(|found| found.by_synonym && weapon.is(found.key));
        is_synonym && !self.quotes(label)
    }

    fn points(self, [head, right_arm, left_arm, body, right_leg, left_leg]: [i32; 6]) -> String {
        let part = |name: Phrase, points: i32| format!("{} {points}", self.say(name));
        let limbs = |names: Limbs, right: i32, left: i32| {
            if right == left {
                part(names.both, right)
            } else {
                format!("{}, {}", part(names.right, right), part(names.left, left))
            }
        };
        let (arms, legs) = (limbs(ARMS, right_arm, left_arm), limbs(LEGS, right_leg, left_leg));
        [part(HEAD, head), arms, part(BODY, body), legs].join(", ")
    }

    fn spell(self, spell: &Spell) -> String {
        if spell.by_name {
            return self.own_text(&spell.name);
        }
        let number = format!("{} {}", self.say(phrase("CN", "dificultad")), spell.casting_number);
        let time = match spell.time {
            1 => self.say(phrase("half action", "media acción")),
            2 => self.say(phrase("full action", "acción completa")),
            halves if halves % 2 == 0 => {
                format!("{} {}", halves / 2, self.say(phrase("full actions", "acciones completas")))
            }
            halves => format!("{halves} {}", self.say(phrase("half actions", "medias acciones"))),
        };
        let template = spell.template.map(|shape| match shape {
            Shape::Small => self.say(phrase("small template", "plantilla pequeña")),
            Shape::Large => self.say(phrase("large template", "plantilla grande")),
            Shape::Cone => self.say(phrase("cone", "cono")),
        });
        let damage = spell.damage.map(|damage| damage.code(self.language));
        let details = [number, time].into_iter().chain(damage).chain(template);
        with_details(self.own_text(&spell.name), details)
    }
}

/// Adds details in brackets to a name, if there are any.
fn with_details(name: String, details: impl IntoIterator<Item = String>) -> String {
    let details: Vec<_> = details.into_iter().collect();
    if details.is_empty() { name } else { format!("{name} ({})", details.join(", ")) }
}
