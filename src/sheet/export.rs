//! A sheet as text that people can read, and that reads back unchanged.

use super::{Field, label::Column, literal, lookup};
use crate::{
    language::{Language, Phrase, phrase},
    rules::{
        Shape, Sheet, Stat, Weapon,
        catalogue::{ARMOUR, Feat, List, SKILLS, TALENTS, TRADES, WEAPON_GROUPS, WEAPONS},
        profile,
        sheet::{Skill, Spell, Talent},
    },
};

/// Which of the users' texts go between `‹` and `›`.
#[derive(Clone, Copy)]
enum Quoting {
    None,
    Punctuated,
    All,
}

#[derive(Clone, Copy)]
struct Pen {
    language: Language,
    quoting: Quoting,
}

/// Quotes no more than it takes to read back, also with its line breaks lost.
pub fn to_text(sheet: &Sheet, language: Language) -> String {
    let reads_back = |text: &str| matches!(super::read(text.as_bytes()).as_deref(), Ok([only]) if only.sheet == *sheet);
    let write = |quoting| Pen { language, quoting }.sheet(sheet);
    let mut light = [Quoting::None, Quoting::Punctuated].into_iter().map(write);
    light
        .find(|text| reads_back(text) && reads_back(&text.replace('\n', " ")))
        .unwrap_or_else(|| write(Quoting::All))
}

/// A field's items in the words of the text export, with nothing quoted. An empty field has none.
///
/// Armour gives its pieces and then, if the sheet has points of its own, those as one item.
pub fn written(sheet: &Sheet, field: Field, language: Language) -> Vec<String> {
    let pen = Pen { language, quoting: Quoting::None };
    let points =
        sheet.armour.points.filter(|_| field == Field::Armour).map(|points| pen.points(points));
    pen.items(sheet, field).into_iter().chain(points).collect()
}

impl Pen {
    fn sheet(self, sheet: &Sheet) -> String {
        let mut lines = Vec::new();
        for field in Field::all() {
            let items = self.items(sheet, field);
            match field {
                Field::Stat(stat) if Column::Stat(stat) == Column::FIRST => {
                    lines.extend(
                        [Column::MAIN, Column::SECONDARY]
                            .into_iter()
                            .flat_map(|block| self.block(sheet, block)),
                    );
                }
                Field::Stat(_) => {}
                Field::Notes => lines.extend(
                    items
                        .iter()
                        .map(|note| format!("{}: {note}", self.say(phrase("Note", "Nota")))),
                ),
                _ if items.is_empty() => {}
                _ => lines.push(format!("{}: {}", self.say(field.name()), items.join(", "))),
            }
            if let Some(points) = sheet.armour.points.filter(|_| field == Field::Armour) {
                lines.push(format!(
                    "{}: {}",
                    self.say(phrase("Armour Points", "Puntos de armadura")),
                    self.points(points)
                ));
            }
        }
        lines.join("\n") + "\n"
    }

    fn block(self, sheet: &Sheet, columns: [Column; 8]) -> [String; 2] {
        let label = |column: Column| column.name().map(|name| name.get(self.language).to_owned());
        let value = |column| match column {
            Column::Stat(stat) => Some(sheet.profile.get(stat).to_string()),
            Column::Bonus(stat) => {
                Some(profile::bonus(sheet.profile.get(Stat::Main(stat))).to_string())
            }
            Column::Foreign(_) | Column::Derived => None,
        };
        [columns.map(label), columns.map(value)].map(|cells| {
            cells
                .iter()
                .flatten()
                .map(|cell| format!("{cell:<3}"))
                .collect::<Vec<_>>()
                .join(" ")
                .trim_end()
                .to_owned()
        })
    }

    fn items(self, sheet: &Sheet, field: Field) -> Vec<String> {
        let texts = |texts: &[String]| {
            texts.iter().filter(|text| !text.is_empty()).map(|text| self.text(text)).collect()
        };
        match field {
            Field::Name => texts(std::slice::from_ref(&sheet.name)),
            Field::Race => texts(std::slice::from_ref(&sheet.race)),
            Field::Career => texts(std::slice::from_ref(&sheet.career)),
            Field::Stat(stat) => vec![sheet.profile.get(stat).to_string()],
            Field::Skills => sheet.skills.iter().map(|skill| self.skill(skill)).collect(),
            Field::Talents => sheet.talents.iter().map(|talent| self.talent(talent)).collect(),
            Field::Weapons => sheet.weapons.iter().map(|weapon| self.weapon(weapon)).collect(),
            Field::Armour => {
                sheet.armour.pieces.iter().map(|key| self.entry(&ARMOUR, key)).collect()
            }
            Field::Spells => sheet.spells.iter().map(|spell| self.spell(spell)).collect(),
            Field::Money => (sheet.money.0 != 0)
                .then(|| sheet.money.written(self.language))
                .into_iter()
                .collect(),
            Field::Belongings => texts(&sheet.belongings),
            Field::Notes => texts(&sheet.notes),
        }
    }

    fn say(self, phrase: Phrase) -> String {
        phrase.get(self.language).to_owned()
    }

    fn text(self, text: &str) -> String {
        let is_quoted = match self.quoting {
            Quoting::None => false,
            Quoting::Punctuated => {
                text.contains(|c: char| !c.is_alphanumeric() && !" '’".contains(c))
            }
            Quoting::All => true,
        };
        if is_quoted { literal::quote(text) } else { text.to_owned() }
    }

    fn entry<F>(self, list: &List<F>, key: &str) -> String {
        list.get(key)
            .map_or_else(|| self.text(key), |entry| entry.name.get(self.language).to_owned())
    }

    fn skill(self, skill: &Skill) -> String {
        let field = skill.id.specialisation.as_ref().map(|field| {
            if skill.id.key == "trade" { self.entry(&TRADES, field) } else { self.text(field) }
        });
        let name = detailed(self.entry(&SKILLS, &skill.id.key), field);
        let name = detailed(name, skill.characteristic.map(|linked| self.say(linked.short())));
        if skill.mastery == 0 { name } else { format!("{name} {:+}", skill.mastery) }
    }

    fn talent(self, talent: &Talent) -> String {
        let is_group = talent.key == Feat::SpecialistWeaponGroup.key();
        let field = talent.specialisation.as_ref().map(|field| {
            if is_group { self.entry(&WEAPON_GROUPS, field) } else { self.text(field) }
        });
        detailed(self.entry(&TALENTS, &talent.key), field)
    }

    fn weapon(self, weapon: &Weapon) -> String {
        let kind = weapon.key.as_ref().map(|key| self.entry(&WEAPONS, key));
        let (name, kind) = match &weapon.label {
            Some(label) => {
                let is_synonym = lookup::WEAPONS
                    .find(label)
                    .is_some_and(|found| weapon.is(found.key) && !found.is_proper);
                let speaks = is_synonym
                    && !matches!(self.quoting, Quoting::All)
                    && weapon.damage.is_none()
                    && self.text(label) == *label;
                (self.text(label), kind.filter(|_| !speaks))
            }
            None => (kind.unwrap_or_default(), None),
        };
        let damage = weapon.damage.map(|damage| damage.code(self.language));
        let qualities = weapon.qualities.iter().map(|quality| self.say(quality.name()));
        detailed(name, kind.into_iter().chain(damage).chain(qualities))
    }

    fn points(self, [head, right_arm, left_arm, body, right_leg, left_leg]: [i32; 6]) -> String {
        let limbs = |right, left, [both, right_one, left_one]: [Phrase; 3]| {
            if right == left {
                vec![(both, right)]
            } else {
                vec![(right_one, right), (left_one, left)]
            }
        };
        let arms = [
            phrase("Arms", "Brazos"),
            phrase("Right Arm", "Brazo derecho"),
            phrase("Left Arm", "Brazo izquierdo"),
        ];
        let legs = [
            phrase("Legs", "Piernas"),
            phrase("Right Leg", "Pierna derecha"),
            phrase("Left Leg", "Pierna izquierda"),
        ];
        let places = [
            vec![(phrase("Head", "Cabeza"), head)],
            limbs(right_arm, left_arm, arms),
            vec![(phrase("Body", "Cuerpo"), body)],
            limbs(right_leg, left_leg, legs),
        ];
        places
            .concat()
            .into_iter()
            .map(|(place, points)| format!("{} {points}", self.say(place)))
            .collect::<Vec<_>>()
            .join(", ")
    }

    fn spell(self, spell: &Spell) -> String {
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
        detailed(self.text(&spell.name), [number, time].into_iter().chain(damage).chain(template))
    }
}

fn detailed(name: String, details: impl IntoIterator<Item = String>) -> String {
    let details: Vec<_> = details.into_iter().collect();
    if details.is_empty() { name } else { format!("{name} ({})", details.join(", ")) }
}
