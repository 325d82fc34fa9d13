//! The numbers found on a sheet, and the profile that they make.

use super::{
    Field, Remark, Unreadable,
    label::{Column, Foreign, Layer},
    limits,
    token::Tokens,
};
use crate::{
    language::phrase,
    rules::{Characteristic, Profile, Secondary, Stat, profile},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Plain(i64),
    /// With a plus, as in an advance scheme.
    Gain(i64),
    Dash,
}

impl Value {
    pub fn number(self) -> i64 {
        match self {
            Self::Plain(number) | Self::Gain(number) => number,
            Self::Dash => 0,
        }
    }

    pub fn is_gain(self) -> bool {
        matches!(self, Self::Gain(_))
    }
}

impl Tokens<'_> {
    /// The value that starts here, and the index past it.
    pub fn value(&self, at: usize) -> Option<(Value, usize)> {
        match (self.number(at), self.number(at + 1)) {
            (Some(number), _) => Some((Value::Plain(number), at + 1)),
            (_, Some(number)) if self.is_sign(at, "+") => Some((Value::Gain(number), at + 2)),
            (_, Some(number))
                if self.is_sign(at, "-") && self.is_joined(at + 1) && !self.is_joined(at) =>
            {
                Some((Value::Plain(-number), at + 2))
            }
            _ => self.is_sign(at, "-").then_some((Value::Dash, at + 1)),
        }
    }

    /// The second number of `4 (6)`, `9/12` or `9 of 12`, and the index past it.
    pub fn alternative(&self, at: usize) -> Option<(i64, usize)> {
        let number = self.number(at + 1)?;
        let past = self.past_bracket(at).filter(|&past| past == at + 3);
        let is_parted = self.is_sign(at, "/") || matches!(self.word(at), Some("of" | "de"));
        past.or(is_parted.then_some(at + 2)).map(|past| (number, past))
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Figure {
    pub column: Column,
    pub layer: Layer,
    pub value: Value,
}

#[derive(Debug, Default)]
pub struct Figures {
    pub all: Vec<Figure>,
    pub remarks: Vec<Remark>,
    /// Kept back, since another edition is the likelier cause.
    pub fault: Option<Unreadable>,
    /// The words before the only row of a table.
    pub owner: Option<String>,
}

impl Figures {
    pub fn add(&mut self, column: Column, layer: Layer, value: Value) {
        self.all.push(Figure { column, layer, value });
    }

    pub fn absorb(&mut self, other: Self) {
        self.all.extend(other.all);
        self.remarks.extend(other.remarks);
        self.fault = self.fault.take().or(other.fault);
        self.owner = self.owner.take().or(other.owner);
    }

    pub fn layers_of(&self, column: Column) -> impl Iterator<Item = Layer> {
        self.held().filter(move |figure| figure.column == column).map(|figure| figure.layer)
    }

    fn held(&self) -> impl Iterator<Item = &Figure> {
        self.all.iter().filter(|figure| figure.layer != Layer::Advance)
    }

    /// `has_paths` says that the text lists career entries or exits.
    pub fn profile(
        mut self,
        has_paths: bool,
        remarks: &mut Vec<Remark>,
    ) -> Result<Profile, Unreadable> {
        if self.layers_of(Column::FIRST).next().is_some() {
            // So small a "DES" is Destino, and not Destreza.
            let is_fate = |it: &&mut Figure| {
                it.column == Column::Foreign(Foreign::Dexterity)
                    && (1..10).contains(&it.value.number())
            };
            self.all.iter_mut().filter(is_fate).for_each(|figure| figure.column = Column::FATE);
        }
        if let Some(refusal) = self.other_game().or(self.fault.take()) {
            return Err(refusal);
        }
        self.demand_main(has_paths)?;
        remarks.append(&mut self.remarks);
        let has = |layer| self.all.iter().any(|figure| figure.layer == layer);
        if has(Layer::Advance) || has(Layer::Starting) {
            remarks.push(if has(Layer::Current) {
                Remark::CurrentRow
            } else {
                Remark::StartingRow
            });
        }
        let mut profile = Profile::default();
        for stat in Stat::all() {
            *profile.get_mut(stat) = match self.settle(Column::Stat(stat), remarks) {
                Some(figure) => {
                    limits::within(Field::Stat(stat), figure.value.number(), stat.range())?
                }
                None => {
                    remarks.push(Remark::Missing {
                        stat: stat.short().to_name(),
                        assumed: usual(stat),
                    });
                    usual(stat)
                }
            };
        }
        for stat in [Characteristic::S, Characteristic::T] {
            let (column, value) = (Column::Bonus(stat), profile.get(Stat::Main(stat)));
            let expected = profile::bonus(value);
            let advanced =
                self.layers_of(Column::Stat(Stat::Main(stat))).any(|layer| layer == Layer::Current);
            if let Some(Figure { value: Value::Plain(written), layer, .. }) =
                self.settle(column, remarks)
                && written != i64::from(expected)
                && !(advanced && layer == Layer::Starting)
                && let Some(bonus) = column.name()
            {
                remarks.push(Remark::WrongBonus {
                    bonus,
                    written,
                    stat: stat.short().to_name(),
                    value,
                    expected,
                });
            }
        }
        Ok(profile)
    }

    /// The figure of the most telling row. A dash there leaves an earlier row's number standing.
    fn settle(&self, column: Column, remarks: &mut Vec<Remark>) -> Option<Figure> {
        const MOST_SHOWN: usize = 6;
        let rank = |figure: &Figure| (figure.value != Value::Dash, figure.layer);
        let found = || self.held().filter(|figure| figure.column == column);
        let best = found().map(rank).max()?;
        let rivals: Vec<_> =
            found().filter(|figure| rank(figure) == best).take(MOST_SHOWN).collect();
        let taken = **rivals.last()?;
        let values = crate::typed::distinct(rivals.iter().map(|figure| figure.value.number()));
        if values.len() > 1 {
            remarks.extend(column.name().map(|stat| Remark::Several {
                stat,
                values,
                taken: taken.value.number(),
            }));
        }
        Some(taken)
    }

    fn demand_main(&self, has_paths: bool) -> Result<(), Unreadable> {
        let main = || self.held().filter(|figure| figure.column.is_main());
        let is_bare = main().all(|figure| figure.value == Value::Dash);
        let has_gains = self.all.iter().any(|figure| figure.layer == Layer::Advance);
        let vital = [
            Stat::Main(Characteristic::S),
            Stat::Main(Characteristic::T),
            Stat::Secondary(Secondary::M),
        ];
        let lacks_a_body = vital.into_iter().any(|stat| {
            self.settle(Column::Stat(stat), &mut Vec::new())
                .is_some_and(|it| it.value == Value::Dash)
        });
        let lost_its_pluses = (has_paths || lacks_a_body)
            && !is_bare
            && main().all(|figure| could_be_gain(figure.value));
        if is_bare && has_gains || lost_its_pluses {
            return Err(Unreadable::CareerScheme);
        }
        let missing =
            Column::MAIN.into_iter().filter(|&column| self.layers_of(column).next().is_none());
        let stats: Vec<_> = missing.filter_map(Column::name).collect();
        match stats.len() {
            _ if is_bare => Err(Unreadable::NoProfile),
            0 => Ok(()),
            _ => Err(Unreadable::MissingStats { who: None, stats }),
        }
    }

    fn other_game(&self) -> Option<Unreadable> {
        let place = |column| self.all.iter().position(|figure| figure.column == column);
        let has = |foreign| place(Column::Foreign(foreign)).is_some();
        let main = |stat| place(Column::Stat(Stat::Main(stat)));
        let game = |en, es| Some(Unreadable::OtherGame { game: phrase(en, es).to_name() });
        let is_warhammer = main(Characteristic::Ws).is_some();
        let mains = || self.all.iter().filter(|figure| figure.column.is_main());
        let in_single_figures =
            mains().count() > 2 && mains().all(|it| (1..10).contains(&it.value.number()));
        let perception = place(Column::Foreign(Foreign::Perception));
        if !is_warhammer && has(Foreign::Constitution) && has(Foreign::Power) {
            game("Call of Cthulhu or RuneQuest", "La llamada de Cthulhu o RuneQuest")
        } else if !is_warhammer
            && has(Foreign::Dexterity)
            && (has(Foreign::Constitution) || has(Foreign::Wisdom))
        {
            game("D&D or Pathfinder", "D&D o Pathfinder")
        } else if !is_warhammer && has(Foreign::Brawn) {
            game("Zweihänder", "Zweihänder")
        } else if !is_warhammer && in_single_figures {
            game(
                "the 3rd edition or another game of dice pools",
                "la 3.ª edición u otro juego de reservas de dados",
            )
        } else if !is_warhammer {
            None
        } else if has(Foreign::Cool) || has(Foreign::Leadership) && has(Foreign::Dexterity) {
            Some(Unreadable::FirstEdition)
        } else if has(Foreign::Dexterity) {
            Some(Unreadable::FourthEdition)
        } else if has(Foreign::Leadership) && main(Characteristic::Fel).is_none() {
            game("Warhammer Fantasy Battle or Mordheim", "Warhammer Fantasy Battle o Mordheim")
        } else if perception > main(Characteristic::Ws) && perception < main(Characteristic::Fel) {
            game(
                "Dark Heresy or another Warhammer 40,000 game",
                "Dark Heresy u otro juego de Warhammer 40.000",
            )
        } else {
            None
        }
    }
}

/// Careers raise a characteristic in fives, and by 40 at most.
pub fn could_be_gain(value: Value) -> bool {
    value.number() % 5 == 0 && value.number() <= 40
}

/// An ordinary human's.
fn usual(stat: Stat) -> i32 {
    match stat {
        Stat::Secondary(Secondary::A) => 1,
        Stat::Secondary(Secondary::W) => 10,
        Stat::Secondary(Secondary::M) => 4,
        _ => 0,
    }
}
