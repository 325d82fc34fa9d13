//! Reads the lists of a TOML file, and knows the line of whatever is wrong in one.

use std::ops::Range;

use serde::{
    Deserialize,
    de::{DeserializeOwned, IntoDeserializer},
};
use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use super::{BadPack, Entry, Flaw, List, facts::*, fault::quoted};
use crate::{language::Name, rules::Effect, text_input};

/// A TOML table, from which fields are taken until the rest is read as one type.
pub struct TomlTable<'s> {
    source: &'s str,
    span: Range<usize>,
    table: DeTable<'s>,
    /// The fields that have been asked for, to list them for whoever has mistyped one.
    taken: Vec<&'static str>,
}

/// What one kind of entry says, besides its names.
pub trait Facts: DeserializeOwned {
    fn read(fields: TomlTable) -> Result<Self, BadPack> {
        fields.parse()
    }
}

#[derive(Deserialize)]
struct Names {
    key: Option<String>,
    /// For both languages.
    name: Option<String>,
    en: Option<String>,
    es: Option<String>,
    #[serde(default)]
    aliases: Vec<String>,
}

fn line_at(source: &str, byte: usize) -> usize {
    source.as_bytes().iter().take(byte).filter(|&&it| it == b'\n').count() + 1
}

impl<'s> TomlTable<'s> {
    pub fn of_file(source: &'s str) -> Result<Self, BadPack> {
        let table = DeTable::parse(source).map_err(|error| {
            let line = line_at(source, error.span().map_or(0, |span| span.start));
            BadPack::at(source, line, Flaw::Syntax { detail: quoted(error.message()) })
        })?;
        Ok(Self { source, span: table.span(), table: table.into_inner(), taken: Vec::new() })
    }

    fn fault(&self, at: usize, cause: Flaw) -> BadPack {
        BadPack::at(self.source, line_at(self.source, at), cause)
    }

    fn bad_value(&self, span: Range<usize>) -> BadPack {
        let value = quoted(self.source.get(span.clone()).unwrap_or_default());
        self.fault(span.start, Flaw::BadValue { value, wanted: "table" })
    }

    fn table(&self, value: Spanned<DeValue<'s>>) -> Result<Self, BadPack> {
        let span = value.span();
        match value.into_inner() {
            DeValue::Table(table) => {
                Ok(Self { source: self.source, span, table, taken: Vec::new() })
            }
            _ => Err(self.bad_value(span)),
        }
    }

    /// Takes some fields out, as a table of their own.
    fn take(&mut self, keys: &[&'static str]) -> Self {
        self.taken.extend(keys);
        let table = keys.iter().filter_map(|&key| self.table.remove_entry(key)).collect();
        Self { source: self.source, span: self.span.clone(), table, taken: Vec::new() }
    }

    /// Takes out and reads a field that is a table itself.
    fn nested<F: Facts>(&mut self, key: &'static str) -> Result<Option<F>, BadPack> {
        self.taken.push(key);
        self.table.remove(key).map(|value| F::read(self.table(value)?)).transpose()
    }

    fn parse<T: DeserializeOwned>(self) -> Result<T, BadPack> {
        let Self { source, span, table, taken } = self;
        let value = Spanned::new(span.clone(), DeValue::Table(table));
        T::deserialize(value.into_deserializer()).map_err(|error| {
            let span = error.span().unwrap_or(span);
            let cause =
                Flaw::of_message(error.message(), source.get(span.clone()).unwrap_or(""), &taken);
            BadPack::at(source, line_at(source, span.start), cause)
        })
    }

    /// Takes out one list. An entry with the key or the name of one in `built_in` gets what it lacks of those.
    pub fn list<F: Facts>(
        &mut self,
        section: &'static str,
        built_in: &List<F>,
    ) -> Result<List<F>, BadPack> {
        self.taken.push(section);
        let Some(value) = self.table.remove(section) else { return Ok(List::default()) };
        let items = match value.get_ref() {
            DeValue::Array(items) => items.to_vec(),
            // `[talents]` for `[[talents]]`.
            _ => vec![value],
        };
        let (mut entries, mut line, mut counted) = (Vec::new(), 1, 0);
        for item in items {
            let start = item.span().start;
            line += self.source.get(counted..start).map_or(0, |it| it.matches('\n').count());
            counted = start;
            entries.push(self.table(item)?.entry(line, built_in)?);
        }
        Ok(List::new(entries))
    }

    fn entry<F: Facts>(mut self, line: usize, built_in: &List<F>) -> Result<Entry<F>, BadPack> {
        let Names { key, name, en, es, aliases } =
            self.take(&["key", "name", "en", "es", "aliases"]).parse()?;
        let (source, facts) = (self.source, F::read(self)?);
        let either = name.or(en.clone()).or(es.clone());
        let name = match (either, key.as_deref().and_then(|key| built_in.get(key))) {
            (Some(either), _) => {
                let [en, es] = [en, es].map(|it| text_input::tidy(it.as_ref().unwrap_or(&either)));
                Name { en, es }
            }
            (None, Some(replaced)) => replaced.name.clone(),
            (None, None) => {
                return Err(BadPack::at(source, line, Flaw::Missing { field: "name".into() }));
            }
        };
        // A built-in synonym, such as Sword, names a new entry and replaces none.
        let replaced = |text: &str| {
            built_in.named(text).filter(|entry| text_input::is_one_of(text, entry.name.both()))
        };
        let key = key
            .or_else(|| Some(name.both().into_iter().find_map(replaced)?.key.clone()))
            .unwrap_or_else(|| name.en.clone());
        Ok(Entry { key, name, aliases, line, facts })
    }

    /// Refuses any field that has not been taken.
    pub fn finish(self) -> Result<(), BadPack> {
        let Some(key) = self.table.keys().min_by_key(|key| key.span().start) else { return Ok(()) };
        let (field, choices) = (quoted(key.get_ref()), self.taken.join(", "));
        Err(self.fault(key.span().start, Flaw::UnknownField { field, choices }))
    }
}

impl Facts for TalentFacts {
    fn read(mut fields: TomlTable) -> Result<Self, BadPack> {
        let own = fields.take(&["raises", "specialised", "body_parts", "for_gm"]).parse()?;
        Ok(Self { effect: fields.parse()?, ..own })
    }
}

impl Facts for EffectFacts {
    fn read(mut fields: TomlTable) -> Result<Self, BadPack> {
        let then = fields.nested("then")?.map(Box::new);
        let own = ["test", "test_modifier", "wounds", "condition", "rounds", "days"];
        let own = fields.take(&own).parse()?;
        Ok(Self { effect: fields.parse()?, then, ..own })
    }
}

impl Facts for SpellFacts {
    fn read(mut fields: TomlTable) -> Result<Self, BadPack> {
        let effect = fields.nested("effect")?;
        Ok(Self { effect, ..fields.parse()? })
    }
}

impl Facts for ArmourFacts {}
impl Facts for CareerFacts {}
impl Facts for Effect {}
impl Facts for FoeFacts {}
impl Facts for GroupFacts {}
impl Facts for ItemFacts {}
impl Facts for LoreFacts {}
impl Facts for RaceFacts {}
impl Facts for SkillFacts {}
impl Facts for SpecialisationFacts {}
impl Facts for TableFacts {}
impl Facts for TradeFacts {}
impl Facts for WeaponFacts {}
