//! Reading options as things of the campaign: characters, members, skills, weapons and squares.

use super::{
    call::Call,
    common::{AS, PLAYER, TARGET, WEAPON},
    groups, names,
    opt::{Opt, OptKind, Reach, Source, Text},
    options::excerpt,
};
use crate::{
    game::{Character, GameResult, Id, Member, Refusal, TestRequest, WeaponChoice, ensure},
    rules::grid::Square,
    text_input::distinct,
};

fn reach_of(option: Opt<Text>) -> Reach {
    option.spec.reach().unwrap_or(Reach::Scene)
}

impl Call<'_> {
    /// Finds the character that an option names, if it was given.
    pub fn character(&self, option: Opt<Text>) -> GameResult<Option<Id<Character>>> {
        self.get(option).map(|_| self.needed_character(option)).transpose()
    }

    /// Finds the character that an option names. Refused if it was left out.
    pub fn needed_character(&self, option: Opt<Text>) -> GameResult<Id<Character>> {
        names::character(self.campaign(), self.viewer, reach_of(option), self.need(option)?)
    }

    pub fn target(&self) -> GameResult<Id<Character>> {
        self.needed_character(TARGET)
    }

    /// Finds the characters in a list of names and groups. It is empty if the option was left out.
    pub fn group(&self, option: Opt<Text>) -> GameResult<Vec<Id<Character>>> {
        let mut group = Vec::new();
        for name in groups::items(self.get(option).unwrap_or_default()) {
            group.extend(groups::one_or_more(
                self.campaign(),
                self.viewer,
                reach_of(option),
                name,
            )?);
        }
        Ok(distinct(group))
    }

    /// Like `group`, for an option that mostly names one: `Goblin`, with no number, is not all the copies.
    pub fn targets(&self, option: Opt<Text>) -> GameResult<Vec<Id<Character>>> {
        self.list(option, None).map(distinct)
    }

    /// Like `targets`, as a character sees them: `foes` are its own. A name that is repeated stays so.
    pub fn targets_of(
        &self,
        who: Id<Character>,
        option: Opt<Text>,
    ) -> GameResult<Vec<Id<Character>>> {
        self.list(option, Some(self.campaign().character(who)?))
    }

    fn list(&self, option: Opt<Text>, actor: Option<&Character>) -> GameResult<Vec<Id<Character>>> {
        let (campaign, viewer, reach) = (self.campaign(), self.viewer, reach_of(option));
        let Some(text) = self.get(option) else { return Ok(Vec::new()) };
        let is_single =
            !matches!(option.spec.kind, OptKind::Name(Source::Targets { several: true }));
        if is_single
            && !groups::means_group(text)
            && let Err(refusal @ Refusal::Ambiguous { .. }) =
                names::character(campaign, viewer, reach, text)
        {
            return Err(refusal);
        }
        let mut list = Vec::new();
        for name in groups::items(text) {
            list.extend(match actor.filter(|_| groups::means_foes(campaign, viewer, name)) {
                Some(actor) => campaign.able_foes(actor),
                None => groups::one_or_more(campaign, viewer, reach, name)?,
            });
        }
        ensure(!list.is_empty(), || Refusal::NobodyNamed)?;
        Ok(list)
    }

    pub fn party(&self) -> Vec<Id<Character>> {
        self.campaign().party().map(Character::id).collect()
    }

    /// Like `group`, but the whole party if the option was left out. Refused if that is nobody.
    pub fn group_or_party(&self, option: Opt<Text>) -> GameResult<Vec<Id<Character>>> {
        let group = match self.get(option) {
            Some(_) => self.group(option)?,
            None => self.party(),
        };
        ensure(!group.is_empty(), || Refusal::NobodyNamed)?;
        Ok(group)
    }

    /// Finds the character that `as` names, or else the caller's usual one. It may be anybody's.
    pub fn named_or_usual(&self) -> GameResult<&Character> {
        let who =
            self.character(AS)?.map_or_else(|| self.campaign().usual_character(self.me), Ok)?;
        self.campaign().character(who)
    }

    /// Finds the character that acts. Refused unless the caller may play it, and it is in this scene.
    pub fn actor(&self) -> GameResult<Id<Character>> {
        let who = self.actor_in_any_scene()?;
        names::ensure_here(self.campaign(), self.campaign().character(who)?)?;
        Ok(who)
    }

    /// Like `actor`, for what touches nothing in the character's scene: its words, its rolls, its sheet.
    pub fn actor_in_any_scene(&self) -> GameResult<Id<Character>> {
        let who = self.named_or_usual()?.id();
        self.ensure_may_act_as(who)?;
        Ok(who)
    }

    /// Refuses a character that is not the caller's to play. Only a GM plays a retired one.
    pub fn ensure_may_act_as(&self, who: Id<Character>) -> GameResult {
        let character = self.campaign().character(who)?;
        ensure(self.may_play(who), || Refusal::NotYours { who: character.name() })?;
        ensure(self.is_gm() || !character.is_retired(), || Refusal::OutOfPlay {
            who: character.name(),
        })
    }

    /// Like `actor`, but with `as` left out it prefers one of the caller's that passes the test.
    pub fn actor_who(&self, fits: impl Fn(Id<Character>) -> bool) -> GameResult<Id<Character>> {
        let usual = self.actor();
        if self.get(AS).is_some() || usual.as_ref().is_ok_and(|&usual| fits(usual)) {
            return usual;
        }
        let mut everybody = self.campaign().cast().map(Character::id);
        everybody.rfind(|&who| self.plays(who) && fits(who)).map_or(usual, Ok)
    }

    /// Finds the member that `player` names, who is a bystander if new. Refused if it was left out.
    pub fn person(&mut self) -> GameResult<Id<Member>> {
        let user = self.need(PLAYER)?;
        Ok(self.play.join(&user.id, &user.name))
    }

    /// Like `person`, and gives them a seat.
    pub fn needed_member(&mut self) -> GameResult<Id<Member>> {
        let member = self.person()?;
        self.play.seat(member)?;
        Ok(member)
    }

    /// Like `needed_member`, if `player` was given.
    pub fn member(&mut self) -> GameResult<Option<Id<Member>>> {
        self.get(PLAYER).map(|_| self.needed_member()).transpose()
    }

    /// Finds the skill or characteristic that an option names, among those of `who` first.
    pub fn test(&self, option: Opt<Text>, who: Option<Id<Character>>) -> GameResult<TestRequest> {
        let character = who.and_then(|who| self.campaign().characters.get(who));
        names::test(self.campaign(), character, self.need(option)?)
    }

    /// Finds the weapon that `weapon` names, or else means the one in hand.
    pub fn weapon(&self, who: Id<Character>) -> GameResult<WeaponChoice> {
        match self.get(WEAPON) {
            Some(text) => names::weapon(self.campaign().character(who)?, text),
            None => Ok(WeaponChoice::InHand),
        }
    }

    pub fn square(&self, option: Opt<Text>) -> GameResult<Option<Square>> {
        let read =
            |text: &str| text.parse().map_err(|_| Refusal::BadSquare { text: excerpt(text) });
        self.get(option).map(read).transpose()
    }

    /// Reads a square, or the name of a character on the map.
    pub fn square_or_token(&self, option: Opt<Text>) -> GameResult<Square> {
        let text = self.need(option)?;
        if let Ok(square) = text.parse() {
            return Ok(square);
        }
        let looks_like_name = text.chars().filter(|c| c.is_alphabetic()).count() > 2;
        match self.needed_character(option) {
            Ok(who) => self.campaign().locate(who),
            Err(refusal) if looks_like_name => Err(refusal),
            Err(_) => Err(Refusal::BadSquare { text: excerpt(text) }),
        }
    }
}
