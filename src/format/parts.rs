//! Reads an export's JSON one part at a time, so that its size does not decide the memory used.

use std::{
    cell::Cell,
    fmt,
    io::{self, BufReader, Read},
    ops::ControlFlow,
};

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use crate::game::{GameResult, Refusal};

/// The limits, in MiB of JSON: on all of it, on all but the log, and on one part.
pub const MOST_MIB: usize = 256;
const MOST_MIB_BESIDES_LOG: usize = 48;
const MOST_MIB_A_PART: usize = 4;
/// And on each run of so many entries, which is the most that a command reads at once.
const MOST_MIB_A_RUN: usize = 25;
const ENTRIES_A_RUN: usize = 200;
/// An object or a list takes far more memory than its JSON, so a part's are counted too.
const MOST_BRACKETS_A_PART: usize = 60_000;
/// How much of a parser's error a refusal quotes.
const LONGEST_CAUSE: usize = 200;

pub enum Part {
    Record(Value),
    Entry(Value),
    Picture { name: String, base64: String },
    Other { field: String, json: Value },
}

type OnPart<'a> = &'a mut dyn FnMut(Part) -> GameResult<ControlFlow<()>>;

/// Gives each part to `on_part`, until that breaks or refuses. Refused if the JSON is damaged or
/// over a limit.
pub fn read(json: impl Read, on_part: OnPart<'_>) -> GameResult {
    let meter = Meter::default();
    let mut visitor = PartVisitor { meter: &meter, on_part, field: None, fields: 0, stopped: None };
    let mut json =
        serde_json::Deserializer::from_reader(BufReader::new(Metered { json, meter: &meter }));
    let read = json.deserialize_map(&mut visitor).and_then(|()| json.end());
    match (visitor.stopped, meter.excess()) {
        (Some(stopped), _) => stopped,
        (_, Some(refusal)) => Err(refusal),
        _ => read.map_err(damaged),
    }
}

pub fn damaged(cause: impl ToString) -> Refusal {
    Refusal::BadExport { cause: cause.to_string().chars().take(LONGEST_CAUSE).collect() }
}

/// Counts what has been read, in bytes unless a field says otherwise.
#[derive(Default)]
struct Meter {
    in_all: Cell<usize>,
    in_log: Cell<usize>,
    in_run: Cell<usize>,
    in_part: Cell<usize>,
    brackets_in_part: Cell<usize>,
    entries: Cell<usize>,
}

impl Meter {
    fn count(&self, read: &[u8]) {
        self.in_all.update(|count| count + read.len());
        self.in_part.update(|count| count + read.len());
        let brackets = read.iter().filter(|byte| matches!(byte, b'{' | b'[')).count();
        self.brackets_in_part.update(|count| count + brackets);
    }

    fn end_part(&self, part: &Part) {
        let bytes = self.in_part.take();
        self.brackets_in_part.set(0);
        if matches!(part, Part::Entry(_)) {
            let starts_run =
                self.entries.replace(self.entries.get() + 1).is_multiple_of(ENTRIES_A_RUN);
            self.in_run.update(|count| if starts_run { bytes } else { count + bytes });
            self.in_log.update(|count| count + bytes);
        }
    }

    fn excess(&self) -> Option<Refusal> {
        if self.brackets_in_part.get() > MOST_BRACKETS_A_PART {
            return Some(Refusal::LargeExport {
                what: "brackets".to_owned(),
                most: MOST_BRACKETS_A_PART,
            });
        }
        let limits = [
            ("all", self.in_all.get(), MOST_MIB),
            ("records", self.in_all.get() - self.in_log.get(), MOST_MIB_BESIDES_LOG),
            ("run", self.in_run.get(), MOST_MIB_A_RUN),
            ("part", self.in_part.get(), MOST_MIB_A_PART),
        ];
        let (what, _, most) = limits.into_iter().find(|&(_, bytes, mib)| bytes > mib << 20)?;
        Some(Refusal::LargeExport { what: what.to_owned(), most })
    }
}

struct Metered<'a, R> {
    json: R,
    meter: &'a Meter,
}

impl<R: Read> Read for Metered<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let bytes = self.json.read(buffer)?;
        self.meter.count(&buffer[..bytes]);
        self.meter.excess().map_or(Ok(bytes), |_| Err(io::ErrorKind::FileTooLarge.into()))
    }
}

/// The fields that hold many parts.
#[derive(Clone, Copy, PartialEq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
enum Field {
    Records,
    Log,
    Pictures,
}

struct PartVisitor<'a, 'b> {
    meter: &'a Meter,
    on_part: OnPart<'b>,
    /// The field that it is inside.
    field: Option<Field>,
    /// How many such fields it has met.
    fields: usize,
    /// Why `on_part` ended the reading.
    stopped: Option<GameResult>,
}

impl PartVisitor<'_, '_> {
    fn give<E: de::Error>(&mut self, part: Part) -> Result<(), E> {
        self.meter.end_part(&part);
        match (self.on_part)(part) {
            Ok(ControlFlow::Continue(())) => return Ok(()),
            stopped => self.stopped = Some(stopped.map(drop)),
        }
        Err(E::custom("stopped"))
    }
}

impl<'de> DeserializeSeed<'de> for &mut PartVisitor<'_, '_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, json: D) -> Result<(), D::Error> {
        if self.field == Some(Field::Pictures) {
            json.deserialize_map(self)
        } else {
            json.deserialize_seq(self)
        }
    }
}

impl<'de> Visitor<'de> for &mut PartVisitor<'_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a part of an export")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let part = if self.field == Some(Field::Log) { Part::Entry } else { Part::Record };
        while let Some(json) = items.next_element()? {
            self.give(part(json))?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut fields: A) -> Result<(), A::Error> {
        if self.field == Some(Field::Pictures) {
            while let Some((name, base64)) = fields.next_entry()? {
                self.give(Part::Picture { name, base64 })?;
            }
            return Ok(());
        }
        while let Some(field) = fields.next_key::<String>()? {
            self.field = field.parse().ok();
            if self.field.is_some() {
                self.fields += 1;
                fields.next_value_seed(&mut *self)?;
            } else {
                self.give(Part::Other { field, json: fields.next_value()? })?;
            }
        }
        if self.fields != 3 {
            return Err(de::Error::custom("records, log and pictures must each be there once"));
        }
        Ok(())
    }
}
