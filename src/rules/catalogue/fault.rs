//! Why a pack is refused. Each cause has its text in `pack.ftl`, in both languages.

/// How much of a line, or of a value, a refusal quotes.
const LONGEST_QUOTE: usize = 80;
/// How serde names each kind of value, and how `pack.ftl` does.
const KINDS: [(&str, &str); 6] = [
    ("a sequence", "list"),
    ("an array", "list"),
    ("a string", "text"),
    ("i32", "number"),
    ("a boolean", "flag"),
    ("struct", "table"),
];

#[derive(Clone, Debug, PartialEq)]
pub struct BadPack {
    /// From 1. A fault of the whole file has 0.
    pub line: usize,
    /// The start of that line.
    pub text: String,
    pub cause: Flaw,
}

#[derive(Clone, Debug, PartialEq, strum::IntoStaticStr)]
#[cfg_attr(test, derive(strum::VariantNames))]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    TooLarge {
        kilobytes: usize,
    },
    /// It is not TOML. `detail` is the parser's, in English.
    Syntax {
        detail: String,
    },
    UnknownField {
        field: String,
        choices: String,
    },
    Missing {
        field: String,
    },
    NotAChoice {
        value: String,
        choices: String,
    },
    /// `wanted` is `list`, `text`, `number`, `flag` or `table`, or else empty.
    BadValue {
        value: String,
        wanted: &'static str,
    },
    OutOfRange {
        field: &'static str,
        least: i32,
        most: i32,
    },
    TooMany {
        field: &'static str,
        most: usize,
    },
    TooLong {
        field: &'static str,
        most: usize,
    },
    BadName {
        value: String,
    },
    Repeated {
        value: String,
    },
    /// It names something that neither the pack nor the built-in catalogue has.
    Unknown {
        value: String,
    },
    /// A field that means nothing where it is.
    Misplaced {
        field: &'static str,
    },
    /// A scheme that no number of advances adds up to.
    NotAStep {
        value: i32,
    },
    RowsOutOfOrder,
    /// A table has no row for the highest roll of its dice.
    RowsEndEarly {
        needed: i32,
    },
}

pub(super) fn quoted(text: &str) -> String {
    crate::text_input::tidy(text).chars().take(LONGEST_QUOTE).collect()
}

impl BadPack {
    pub(super) fn at(source: &str, line: usize, cause: Flaw) -> Self {
        let text = line.checked_sub(1).and_then(|index| source.lines().nth(index));
        Self { line, text: quoted(text.unwrap_or_default()), cause }
    }

    /// Places a fault on the first line of an entry that has its field or its value.
    pub(super) fn in_entry(source: &str, first_line: usize, cause: Flaw) -> Self {
        let wanted = match &cause {
            Flaw::OutOfRange { field, .. }
            | Flaw::TooMany { field, .. }
            | Flaw::TooLong { field, .. }
            | Flaw::Misplaced { field } => *field,
            Flaw::Unknown { value }
            | Flaw::BadName { value }
            | Flaw::BadValue { value, .. }
            | Flaw::NotAChoice { value, .. } => value,
            Flaw::NotAStep { .. } => "scheme",
            _ => "",
        };
        let mut lines = source.lines().skip(first_line - 1);
        let offset = lines.position(|line| line.split('#').take(1).any(|it| it.contains(wanted)));
        Self::at(source, first_line + offset.unwrap_or(0), cause)
    }
}

impl Flaw {
    /// Sorts one of serde's errors by its message, in which backticks quote. `value` is what it points at.
    ///
    /// `taken` are the fields that serde has not been shown.
    pub(super) fn of_message(message: &str, value: &str, taken: &[&str]) -> Self {
        let mut names = message.split('`').skip(1).step_by(2);
        let first = quoted(names.next().unwrap_or_default());
        if message.starts_with("unknown field") {
            let choices = taken.iter().copied().chain(names);
            Self::UnknownField { field: first, choices: Vec::from_iter(choices).join(", ") }
        } else if message.starts_with("missing field") {
            Self::Missing { field: first }
        } else if message.starts_with("unknown variant") {
            Self::NotAChoice { value: first, choices: Vec::from_iter(names.take(20)).join(", ") }
        } else {
            let expected = message.rsplit_once("expected ").map_or("", |(_, it)| it);
            let wanted = KINDS.iter().find(|(start, _)| expected.starts_with(start));
            Self::BadValue { value: quoted(value), wanted: wanted.map_or("", |it| it.1) }
        }
    }
}
