//! How each type reads as the argument of a text.

use std::{borrow::Cow, fmt};

use fluent_bundle::FluentValue;

use super::Text;
use crate::{
    game::ActionNumber,
    language::{Bilingual, Language, Name},
    rules::{
        Gender, Money,
        grid::{Distance, Square},
    },
};

/// The named arguments of a text. `args!` makes them.
#[derive(Clone, Debug, Default)]
pub struct Args(Vec<(&'static str, ArgValue)>);

/// An argument, not yet in any language.
#[derive(Clone, Debug)]
pub enum ArgValue {
    /// It stays a number, so that a text can choose a plural by it.
    Number(i64),
    Plain(String),
    Name(Name),
    Money(Money),
    Distance(Distance),
    Text(Text),
    List(Vec<ArgValue>),
}

/// A type that a text can be filled with.
pub trait Arg {
    fn value(&self) -> ArgValue;
}

/// A modifier, which reads `+10` or `−10` with a real minus sign.
#[derive(Clone, Copy)]
pub struct Signed(pub i32);

impl fmt::Display for Signed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", if self.0 < 0 { '−' } else { '+' }, self.0.unsigned_abs())
    }
}

impl Args {
    pub fn with(mut self, name: &'static str, arg: &impl Arg) -> Self {
        self.0.push((name, arg.value()));
        self
    }

    pub(super) fn plain(&self, wanted: &str) -> Option<&str> {
        self.0.iter().find_map(|(name, value)| match value {
            ArgValue::Plain(text) if *name == wanted => Some(text.as_str()),
            _ => None,
        })
    }

    pub(super) fn in_language(
        &self,
        language: Language,
        gender: Option<Gender>,
    ) -> impl Iterator<Item = (&'static str, FluentValue<'static>)> {
        self.0.iter().map(move |(name, value)| match value {
            ArgValue::Number(number) => (*name, number.into()),
            other => (*name, other.written(language, gender).into()),
        })
    }
}

impl ArgValue {
    fn written(&self, language: Language, gender: Option<Gender>) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Plain(text) => text.clone(),
            Self::Name(name) => name.get(language).to_owned(),
            Self::Money(sum) => sum.written(language),
            Self::Distance(distance) => distance.written(language),
            Self::Text(text) => text.written(language, text.gender.or(gender)),
            Self::List(items) => items
                .iter()
                .map(|item| item.written(language, gender))
                .collect::<Vec<_>>()
                .join(", "),
        }
    }
}

/// Takes types, and how one of them becomes a `ArgValue`.
macro_rules! arguments {
    ($($($Type:ty),+ => |$it:ident| $value:expr;)*) => {
        $($(impl Arg for $Type {
            fn value(&self) -> ArgValue {
                let $it = self;
                $value
            }
        })+)*
    };
}

arguments! {
    u8, u16, i32, u32 => |number| ArgValue::Number(i64::from(*number));
    i64 => |number| ArgValue::Number(*number);
    u64, usize => |number| ArgValue::Number(i64::try_from(*number).unwrap_or(i64::MAX));
    str, String, Cow<'_, str>, char, bool, Square, Signed, ActionNumber => |it| ArgValue::Plain(it.to_string());
    Money => |sum| ArgValue::Money(*sum);
    Distance => |distance| ArgValue::Distance(*distance);
    Text => |text| ArgValue::Text(text.clone());
}

impl<T: AsRef<str>> Arg for Bilingual<T> {
    fn value(&self) -> ArgValue {
        ArgValue::Name(self.to_name())
    }
}

impl<T: Arg + ?Sized> Arg for &T {
    fn value(&self) -> ArgValue {
        T::value(self)
    }
}

/// `None` reads `none`, for a text to choose a variant by.
impl<T: Arg> Arg for Option<T> {
    fn value(&self) -> ArgValue {
        self.as_ref().map_or_else(|| "none".value(), T::value)
    }
}

impl<T: Arg> Arg for Vec<T> {
    fn value(&self) -> ArgValue {
        ArgValue::List(self.iter().map(T::value).collect())
    }
}
