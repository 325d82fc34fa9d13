//! A whole log, compressed, since years of entries would not fit in memory as they are.

use std::io::{Read, Write};

use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use serde::{Serialize, Serializer, de::DeserializeOwned};
use serde_json::value::RawValue;

use super::LogEntry;

/// A page is closed once it has this much JSON.
const PAGE_BYTES: usize = 128 << 10;

/// Entries, oldest first, without what undoes them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PackedLog {
    pages: Vec<LogPage>,
    /// The JSON of the entries after the last page.
    open: Vec<u8>,
    count: usize,
}

/// Some entries in a row, as deflated JSON.
#[derive(Clone, Debug, PartialEq)]
pub struct LogPage(Vec<u8>);

impl LogPage {
    fn of(json: &[u8]) -> Self {
        let mut packer = DeflateEncoder::new(Vec::new(), Compression::fast());
        let packed = packer.write_all(json).and_then(|()| packer.finish());
        Self(packed.expect("writing to memory cannot fail").as_slice().into())
    }

    pub fn entries(&self) -> Vec<LogEntry> {
        self.read()
    }

    fn read<T: DeserializeOwned>(&self) -> Vec<T> {
        let mut json = String::new();
        DeflateDecoder::new(self.0.as_slice())
            .read_to_string(&mut json)
            .expect("it was packed here");
        let entries = serde_json::Deserializer::from_str(&json).into_iter();
        entries.collect::<Result<_, _>>().expect("it was written from entries")
    }
}

impl PackedLog {
    pub fn append(&mut self, entry: &LogEntry) {
        serde_json::to_writer(&mut self.open, entry).expect("every entry can be stored");
        self.count += 1;
        if self.open.len() >= PAGE_BYTES {
            self.pages.push(LogPage::of(&self.open));
            self.open.clear();
        }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub fn pages(&self) -> impl Iterator<Item = LogPage> {
        self.pages.iter().cloned().chain([LogPage::of(&self.open)])
    }

    pub fn entries(&self) -> impl Iterator<Item = LogEntry> {
        self.pages().flat_map(|page| page.entries())
    }
}

impl Serialize for PackedLog {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.pages().flat_map(|page| page.read::<Box<RawValue>>()))
    }
}
