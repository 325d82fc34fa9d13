//! Finds the piece or the class of armour that a name stands for.

use crate::{
    rules::catalogue::{ARMOUR, Material},
    sheet::{
        Remark,
        read::{
            item,
            lexeme::is_letter,
            lookup::{self, Found},
            words::{Synonyms, WORDS},
        },
    },
    text_input,
};

/// The words for a material, which stand for the key of its class.
type MaterialWords = &'static Synonyms<String>;

/// Says whether a key is that of a class, a whole suit of the basic system: light, medium or heavy.
pub fn is_class(key: &str) -> bool {
    ARMOUR.get(key).is_some_and(|piece| piece.facts.basic)
}

/// Says whether an item among the belongings is certainly armour. "Light" alone may be a lamp.
pub fn is_piece(written: &str) -> bool {
    let name = item::name(written);
    // A name of several words leaves room for an adjective that the reader does not know.
    let is_named =
        lookup::PIECES.among(&name).is_some_and(|it| it.other_words <= usize::from(it.words > 1));
    is_named
        || lookup::PIECES.find(&name).is_some()
        || text_input::fold(&name).contains("arm") && class(&name).is_some()
}

/// Says whether one item is only a class, and the other a piece of that class.
pub fn is_class_of(class: &str, other: &str) -> bool {
    let class = lookup::ARMOUR.find(class).filter(|it| is_class(it.key));
    class.zip(piece(other)).is_some_and(|(class, it)| material_of(class.key) == material_of(it.key))
}

/// Says whether an item is "None", with any comment after it.
pub fn says_none(written: &str) -> bool {
    WORDS.armour.nothing.has(&text_input::fold(&item::name(written)))
}

/// Returns the key of what a name stands for. It remarks on a guess, and on any words left over.
pub fn identify(name: &str, remarks: &mut Vec<Remark>) -> Option<&'static str> {
    if let Some(found) = lookup::ARMOUR.guess(name, remarks) {
        return Some(found.key);
    }
    let found = piece(name).or_else(|| class(name))?;
    remarks.push(found.taken_for(name));
    if !names_only_material(name) {
        remarks.push(Remark::unused(name));
    }
    Some(found.key)
}

/// Says whether a text is no more than "Cuero" or "Mail armour".
fn names_only_material(text: &str) -> bool {
    material_in(text).is_some() && other_words(text).is_empty()
}

/// Gives each garment with no material that of its neighbours: "Chaqueta y grebas de cuero".
///
/// Failing those, it takes that of the `class` whose bracket lists them.
pub fn share_materials(parts: &mut [String], class: Option<&str>) {
    let materials: Vec<_> = parts.iter().map(|part| material_in(part)).collect();
    let of_class = WORDS.armour.materials.iter().find(|it| Some(it.means.as_str()) == class);
    for (index, part) in parts.iter_mut().enumerate() {
        let name = item::name(part);
        if materials[index].is_some() || lookup::ARMOUR.among(&name).is_some() {
            continue;
        }
        let before = materials[..index].iter().rev().find_map(|&it| it);
        let after = materials[index..].iter().find_map(|&it| it);
        let words =
            |material: Option<MaterialWords>| material.into_iter().flat_map(|it| it.words.iter());
        // English names the material before the first garment, and Spanish after the last.
        let english = |material| words(material).map(|word| format!("{word} {name}"));
        let spanish = |material| words(material).map(|word| format!("{name} de {word}"));
        let mut names = english(before)
            .chain([after, before, of_class].into_iter().flat_map(spanish))
            .chain(english(of_class));
        if let Some(whole) = names.find(|whole| lookup::PIECES.qualified(whole).is_some()) {
            *part = part.replacen(&name, &whole, 1);
        }
    }
}

/// Finds a piece among the words of a name, unless the name gives it another material.
fn piece(name: &str) -> Option<Found> {
    let found = lookup::PIECES.among(name)?.found;
    material_in(name)
        .is_none_or(|it| material_of(&it.means) == material_of(found.key))
        .then_some(found)
}

fn material_of(key: &str) -> Option<Material> {
    Some(ARMOUR.get(key)?.facts.material)
}

/// Reads "Old mail armour" or "Armadura ligera remendada" as a class. Its material comes first.
fn class(name: &str) -> Option<Found> {
    match material_in(name) {
        Some(material) if other_words(name).iter().all(|word| lookup::is_adjective(word)) => {
            lookup::ARMOUR.find(&material.means)
        }
        _ => lookup::ARMOUR
            .among(name)
            .filter(|it| it.words > 1 && it.other_words <= 1)
            .map(|it| it.found),
    }
}

fn material_in(text: &str) -> Option<MaterialWords> {
    text_input::fold(text)
        .split(|c| !is_letter(c))
        .find_map(|word| WORDS.armour.materials.iter().find(|it| it.words.has(word)))
}

/// Lists the words of a text, but for those that name a material.
fn other_words(text: &str) -> Vec<String> {
    let words = text.split(' ').map(text_input::fold);
    words.filter(|it| !WORDS.armour.around_material.has(it) && material_in(it).is_none()).collect()
}
