//! Making a character step by step. Until it is finished, it is a private question to its player.

use crate::{
    game::{
        Campaign, EventKind, GameResult, Id, Member, Play, PrivateQuestion, Prompt, Refusal,
        SheetError, Viewer,
        character::{add_created, race_for},
        ensure,
    },
    rules::{
        Characteristic, Gender, Stat,
        career::{Career, Race},
        creation::{CreationRoll, NewCharacter, Step},
        house::FirstCareer,
    },
    sheet,
};

/// What a player says of a new character at the outset. The race and the career are keys.
#[derive(Clone, Debug, Default)]
pub struct CreationRequest {
    pub name: Option<String>,
    pub race: Option<String>,
    pub career: Option<String>,
    /// Whatever is still open gets its default, and the character is finished.
    pub quick: bool,
}

/// One tap on a new character's card. A race or a career goes by its place in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CreationChoice {
    Race(u32),
    Mercy(Option<Characteristic>),
    RollCareer,
    Career(u32),
    Pick {
        place: u32,
        option: u32,
    },
    Advance(Option<Stat>),
    Gender(Option<Gender>),
    Go(Step),
    /// Opens the box for its name.
    Name,
    Finish,
}

impl Campaign {
    /// Finds the character that a member is making. Its prompt has a new id after each change.
    pub fn new_character_of(&self, member: Id<Member>) -> Option<(Id<Prompt>, &NewCharacter)> {
        self.questions_to(member).find_map(|(id, question)| match question {
            PrivateQuestion::NewCharacter(new) => Some((id, &**new)),
            _ => None,
        })
    }

    /// Refuses a first career that was not rolled, if it is advanced or may not be chosen. The GM may take any.
    pub fn check_first_career(
        &self,
        viewer: Viewer,
        new: &NewCharacter,
        career: &Career,
    ) -> GameResult {
        if viewer == Viewer::Gm || new.rolled_careers.contains(&career.key) {
            return Ok(());
        }
        ensure(self.rules().first_career == FirstCareer::Chosen, || Refusal::CareerIsRolled)?;
        ensure(!career.facts.advanced, || Refusal::NotAFirstCareer { career: career.name.clone() })
    }
}

/// One member's new character, while an action changes it.
struct Creation<'p, 'a> {
    play: &'p mut Play<'a>,
    member: Id<Member>,
    new: NewCharacter,
}

impl<'p, 'a> Creation<'p, 'a> {
    fn of(play: &'p mut Play<'a>, member: Id<Member>) -> Self {
        let new = play.campaign.new_character_of(member).map(|(_, it)| it.clone());
        Self { play, member, new: new.unwrap_or_default() }
    }

    fn log(&mut self, rolls: Vec<CreationRoll>) {
        if !rolls.is_empty() {
            self.play.announce(EventKind::CreationRolled { member: self.member, rolls });
        }
    }

    fn roll(&mut self, race: &Race) {
        let rolls = self.new.roll(race, &self.play.campaign.catalogue(), self.play);
        if self.new.attempts > 1 {
            let (member, attempt) = (self.member, self.new.attempts);
            self.play.announce(EventKind::CreationRestarted { member, attempt });
        }
        self.log(rolls);
    }

    fn roll_career(&mut self) -> GameResult {
        let rolled = self.new.roll_career(&self.play.campaign.catalogue(), self.play);
        rolled.map(|it| self.log(vec![it])).ok_or(Refusal::Stale)
    }

    fn take_career(&mut self, career: &Career) -> GameResult {
        let (campaign, catalogue) = (&self.play.campaign, self.play.campaign.catalogue());
        campaign.check_first_career(self.play.viewer(), &self.new, career)?;
        race_for(&catalogue, self.new.race(&catalogue).map(|it| &*it.key), Some(career))?;
        self.new.set_career(career);
        Ok(())
    }

    fn name(&mut self, name: &str) -> GameResult {
        self.play.campaign.check_new_name(self.play.viewer(), name)?;
        name.clone_into(&mut self.new.name);
        Ok(())
    }

    /// Names it after its career, with a number if that name is taken.
    fn name_by_career(&mut self) {
        let campaign = &self.play.campaign;
        let catalogue = campaign.catalogue();
        let stem =
            self.new.career(&catalogue).map_or("", |it| it.name.get(campaign.settings.language));
        let stem: String = stem.chars().take(sheet::MOST_NAME - " 500".len()).collect();
        let mut names = [stem.clone()].into_iter().chain((2..).map(|it| format!("{stem} {it}")));
        let is_free = |name: &String| {
            campaign
                .character_called(name)
                .is_none_or(|it| !campaign.has_met(self.play.viewer(), it))
        };
        self.new.name = names.find(is_free).unwrap_or_default();
    }

    fn choose(&mut self, choice: CreationChoice) -> GameResult {
        let catalogue = self.play.campaign.catalogue();
        let new = &mut self.new;
        match (new.step_in(&catalogue), choice) {
            (Step::Race, CreationChoice::Race(place)) => {
                self.roll(catalogue.races().iter().nth(place as usize).ok_or(Refusal::Stale)?);
            }
            (Step::Mercy, CreationChoice::Mercy(mercy)) => {
                (new.mercy, new.step) = (mercy, Step::Career)
            }
            (Step::Career, CreationChoice::RollCareer) => self.roll_career()?,
            (Step::Career, CreationChoice::Career(place)) => {
                let career = catalogue.careers().iter().nth(place as usize);
                self.take_career(career.ok_or(Refusal::Stale)?)?;
            }
            (Step::Picks(_), CreationChoice::Pick { place, option }) => {
                let language = self.play.campaign.settings.language;
                let (_, picks) = new.so_far(&catalogue, language).unwrap_or_default();
                new.pick(picks.iter().find(|it| it.place == place).ok_or(Refusal::Stale)?, option);
            }
            (Step::Review, CreationChoice::Advance(stat)) => new.advance = stat,
            (Step::Review, CreationChoice::Gender(gender)) => new.gender = gender,
            (_, CreationChoice::Go(Step::Race)) => new.step = Step::Race,
            (_, CreationChoice::Go(step)) => new.step = step.max(new.step_after_race()),
            _ => return Err(Refusal::Stale),
        }
        Ok(())
    }

    /// Stores it for the next step. Undo leaves private questions alone, and so passes over its dice.
    fn keep(self) {
        self.play.can_undo = false;
        self.play.ask_in_private(self.member, PrivateQuestion::NewCharacter(Box::new(self.new)));
    }

    /// Adds it to the campaign, or asks the GM to let its player in with it.
    fn finish(mut self) -> Result<(), SheetError> {
        let campaign = &self.play.campaign;
        campaign.check_new_name(self.play.viewer(), &self.new.name)?;
        let (catalogue, language) = (campaign.catalogue(), campaign.settings.language);
        let (sheet, rolls) =
            self.new.finish(&catalogue, language, self.play).ok_or(Refusal::Stale)?;
        sheet::check(&sheet)?;
        self.log(rolls);
        let Self { play, member, .. } = self;
        if let Some((prompt, _)) = play.campaign.new_character_of(member) {
            play.take_private_question(prompt)?;
        }
        let campaign = &play.campaign;
        if campaign.members.get(member).is_some_and(|it| campaign.needs_approval(&it.user)) {
            play.can_undo = false;
            return Ok(play.ask_to_join(member, vec![sheet])?);
        }
        add_created(play, sheet, member)?;
        Ok(play.seat(member)?)
    }
}

impl Play<'_> {
    /// Starts a member's new character, or goes on with the one that they have. Only another race rolls it again.
    pub fn create_character(
        &mut self,
        member: Id<Member>,
        request: &CreationRequest,
    ) -> Result<(), SheetError> {
        self.campaign.ensure_room_for_character(member)?;
        let catalogue = self.campaign.catalogue();
        let mut creation = Creation::of(self, member);
        request.name.iter().try_for_each(|name| creation.name(name))?;
        let career = request.career.as_deref().and_then(|key| catalogue.careers().find(key));
        let rolled = creation.new.race(&catalogue).map(|race| race.key.as_str());
        let asked = request.race.as_deref().or(rolled);
        let earlier = creation.new.career(&catalogue).filter(|_| asked.is_none());
        let race = race_for(&catalogue, asked, career.or(earlier))?;
        if (asked.is_some() || request.quick) && rolled != Some(&race.key) {
            creation.roll(race);
        }
        career.into_iter().try_for_each(|career| creation.take_career(career))?;
        if !request.quick {
            creation.keep();
            return Ok(());
        }
        if creation.new.career(&catalogue).is_none() {
            creation.roll_career()?;
        }
        if creation.new.name.is_empty() {
            creation.name_by_career();
        }
        creation.finish()
    }

    /// Takes a tap on a member's new character, and any name that was typed for it.
    pub fn choose_for_character(
        &mut self,
        member: Id<Member>,
        choice: CreationChoice,
        name: Option<&str>,
    ) -> Result<(), SheetError> {
        let mut creation = Creation::of(self, member);
        name.into_iter().try_for_each(|name| creation.name(name))?;
        match choice {
            CreationChoice::Finish => return creation.finish(),
            CreationChoice::Name => {}
            _ => creation.choose(choice)?,
        }
        creation.keep();
        Ok(())
    }
}
