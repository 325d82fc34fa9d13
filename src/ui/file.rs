//! A file that somebody uploads, or that a card carries.

use std::io::{self, BufWriter, Cursor, Write};

use flate2::{Compression, write::GzEncoder};

use crate::text_input::slug;

/// The largest file that any Discord server takes. An interaction may allow more.
pub const USUAL_FILE_LIMIT: usize = 10 << 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl File {
    /// Makes a file with a name that is safe on any system.
    pub fn named(title: &str, extension: &str, bytes: Vec<u8>) -> Self {
        let stem = slug(title);
        Self {
            name: format!("{}.{extension}", if stem.is_empty() { "ulric" } else { &stem }),
            bytes,
        }
    }

    /// Makes a file of what `write` writes, gzipped if Discord would not take it otherwise.
    pub fn written(
        title: &str,
        extension: &str,
        write: impl Fn(&mut dyn Write) -> io::Result<()>,
    ) -> Self {
        let mut room = vec![0; USUAL_FILE_LIMIT];
        let mut plain = Cursor::new(room.as_mut_slice());
        if write(&mut plain).is_ok() {
            let length = plain.position() as usize;
            return Self::named(title, extension, room[..length].to_vec());
        }
        drop(room);
        let mut packer = BufWriter::new(GzEncoder::new(Vec::new(), Compression::default()));
        let packed = write(&mut packer).and_then(|()| packer.into_inner()?.finish());
        let packed = packed.expect("writing to memory cannot fail");
        Self::named(title, &format!("{extension}.gz"), packed)
    }
}
