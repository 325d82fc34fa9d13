//! The parts of a sheet as lines, narrow enough for a phone.

use strum::VariantArray;

use crate::{
    language::{Language, Name, Phrase, phrase},
    rules::{Characteristic, Secondary, Sheet, Stat, belonging::Belonging, profile::bonus},
    sheet::{self, Field},
    ui::card::{Line, Style},
};

const LISTS: [Field; 10] = [
    Field::Gender,
    Field::Skills,
    Field::Talents,
    Field::Weapons,
    Field::Armour,
    Field::Spells,
    Field::Money,
    Field::Belongings,
    Field::Notes,
    Field::Secrets,
];

/// Makes the profile's two small tables.
pub fn profile(sheet: &Sheet, language: Language) -> Vec<Line> {
    let cell = |stat: Stat| (stat.short(), sheet.profile.get(stat));
    let main: Vec<_> = Characteristic::VARIANTS.iter().map(|&it| cell(Stat::Main(it))).collect();
    let mut secondary: Vec<_> =
        Secondary::VARIANTS.iter().map(|&it| cell(Stat::Secondary(it))).collect();
    let bonuses = [
        (phrase("SB", "BF"), bonus(sheet.profile.s)),
        (phrase("TB", "BR"), bonus(sheet.profile.t)),
    ];
    secondary.splice(2..2, bonuses);
    let table = |cells: Vec<(Phrase, i32)>| {
        let labels: Vec<_> =
            cells.iter().map(|(label, _)| format!("{:>3}", label.get(language))).collect();
        let values: Vec<_> = cells.iter().map(|(_, value)| format!("{value:>3}")).collect();
        [labels, values].map(|row| Style::Fixed.line(row.join(" ")))
    };
    [table(main), table(secondary)].concat()
}

/// Translates a sheet's race, career, specialisations and belongings, where they are exactly the catalogue's names.
pub(super) fn translated(sheet: &Sheet, language: Language) -> Sheet {
    let translate = |text: &mut String, name: Option<&Name>| {
        let in_other = name.and_then(|name| {
            let rest = name.both().into_iter().find_map(|own| {
                text.strip_prefix(own).filter(|rest| rest.is_empty() || rest.starts_with(" ×"))
            });
            Some(name.get(language).to_owned() + rest?)
        });
        in_other.into_iter().for_each(|it| *text = it);
    };
    let (catalogue, mut shown) = (&sheet.catalogue, sheet.clone());
    translate(&mut shown.race, catalogue.races().find(&sheet.race).map(|it| &it.name));
    translate(&mut shown.career, sheet.known_career().map(|it| &it.name));
    for skill in &mut shown.skills {
        let known = skill.id.known_specialisation().map(|it| &it.name);
        skill.id.specialisation.iter_mut().for_each(|it| translate(it, known));
    }
    for line in &mut shown.belongings {
        let name = catalogue.thing(Belonging::read(line).name, language).name(catalogue);
        translate(line, Some(&name));
    }
    shown
}

/// Makes the line of one of a sheet's lists, unless that is empty.
pub(super) fn list(sheet: &Sheet, field: Field, language: Language) -> Option<Line> {
    let items = sheet::written(sheet, field, language);
    let list = items.join(if field.is_prose() { " · " } else { ", " });
    (!items.is_empty())
        .then(|| Style::Plain.line(format!("{}: {list}", field.name().get(language))))
}

/// Makes the lines of the profile, and of each list.
pub(super) fn contents(sheet: &Sheet, language: Language) -> Vec<Line> {
    let lists = LISTS.into_iter().filter_map(|field| list(sheet, field, language));
    profile(sheet, language).into_iter().chain(lists).collect()
}
