//! Spending Luck. Nobody waits for it: it corrects what a roll did, and replays nobody's actions.

use crate::{
    game::{
        Campaign, Character, EventKind, GameResult, Id, Play, Prompt, Purpose, Question, Refusal,
        Stake,
        character::{give_back, recover},
        checks::{self, OpposedTest, fear, group, healing, opposed, single},
        combat::{attack, defence, manoeuvres},
        ensure,
        event::LuckUse,
        stake::LuckOffer,
    },
    rules::{Action, Dice, Test},
};

fn ensure_luck(campaign: &Campaign, who: Id<Character>) -> GameResult {
    let character = campaign.character(who)?;
    ensure(campaign.luck_of(character) > 0, || Refusal::NoLuck { who: character.name() })
}

impl Campaign {
    /// Refuses an offer of Luck if there is no point left, or its victim or patient is out of play
    /// or in another scene.
    pub fn check_luck_offer(&self, offer: &LuckOffer) -> GameResult {
        ensure_luck(self, offer.who)?;
        let scene = self.character(offer.who)?.scene();
        for other in offer.stake.others() {
            let other = self.character(other)?;
            ensure(other.scene() == scene, || Refusal::InAnotherScene { who: other.name() })?;
        }
        match &offer.stake {
            Stake::Heal(patient) => self.character(*patient)?.ensure_alive(),
            stake if stake.is_hostile() => stake
                .others()
                .into_iter()
                .try_for_each(|victim| self.character(victim)?.ensure_in_play()),
            _ => Ok(()),
        }
    }

    /// Refuses an extra half action unless it is the character's turn, or nobody has acted since.
    pub fn check_extra_action(&self, who: Id<Character>) -> GameResult {
        let fight = self.fight().ok_or(Refusal::NoFight)?;
        let character = self.character(who)?;
        let has_just_ended = fight.last_turn().is_some_and(|last| last.who == who)
            && fight.fighter(who).is_some_and(|fighter| !fighter.has_open_turn());
        let is_in_time = self.turn_of(who).is_some() || has_just_ended;
        ensure(is_in_time, || Refusal::TooLateForAction { who: character.name() })?;
        character.ensure_can_act()?;
        ensure_luck(self, who)
    }
}

fn spend_point(play: &mut Play, who: Id<Character>, spent_on: LuckUse) -> GameResult {
    ensure_luck(&play.campaign, who)?;
    let left = play.campaign.luck_of(play.campaign.character(who)?) - 1;
    let refills = play.campaign.refills_of(who);
    let character = play.character_mut(who)?;
    character.set_luck(left, refills);
    let of = character.most_luck();
    play.tell(who, EventKind::LuckSpent { spent_on });
    play.tell(who, EventKind::LuckLeft { left, of });
    Ok(())
}

/// Applies a test that Luck has bought to what hung on it.
fn apply_reroll(play: &mut Play, who: Id<Character>, test: Test, stake: Stake) -> GameResult {
    match stake {
        Stake::Opposed(opposed) => correct_opposed(play, *opposed, who, test)?,
        Stake::Group(id) => group::note_result(&mut play.campaign, id, who, &test),
        // An extra defence has been rolled only once, so another point can re-roll it.
        Stake::Defence { hit, defence, tried: false, losses } if !test.passed() => {
            let stake = Stake::Defence { hit, defence, tried: true, losses };
            checks::luck::offer(play, who, test.target_number, stake);
        }
        _ if !test.passed() => {}
        Stake::Nothing | Stake::Attack(_) => {}
        Stake::Extended(id) => checks::count_attempt(play, id, 0, 1),
        Stake::Defence { losses, .. } | Stake::Avoid(losses) => give_back(play, who, &losses)?,
        Stake::ShakeOff(condition) => recover(play, who, |it| it.end_condition(condition))?,
        Stake::OvercomeUnsettling => fear::overcome_unsettling(&mut play.campaign, who),
        Stake::Stun { victim, cause } => manoeuvres::resist_stun(play, victim, cause)?,
        Stake::Heal(patient) => healing::treat(play, who, patient)?,
        Stake::Channel => play.character_mut(who)?.prepare(Action::Channel, None),
        Stake::KeepLimb(cause) => recover(play, who, |patient| patient.heal_injury(cause))?,
    }
    Ok(())
}

/// Puts one side's new roll into an opposed test. If it matters, the old result is given back.
fn correct_opposed(
    play: &mut Play,
    mut test: OpposedTest,
    who: Id<Character>,
    roll: Test,
) -> GameResult {
    let actor_had_won = test.result(play.campaign.rules()).is_gt();
    let passed = roll.passed();
    test.tests[usize::from(test.sides[1] == who)] = roll;
    let actor_still_wins = actor_had_won && test.result(play.campaign.rules()).is_gt();
    if passed && !actor_still_wins {
        for (side, losses) in test.sides.into_iter().zip(std::mem::take(&mut test.losses)) {
            if let Some(losses) = losses {
                give_back(play, side, &losses)?;
            }
        }
        if test.goal == opposed::Goal::Feint {
            play.character_mut(test.sides[0])?.lose_feint();
        }
        manoeuvres::apply_result(play, &mut test)?;
    } else {
        opposed::announce_winner(play, &test);
    }
    // The other side may still have its offer, which must see the new roll.
    play.campaign.change_luck_offers(
        |offer| matches!(&offer.stake, Stake::Opposed(other) if other.cause == test.cause),
        |offer| offer.stake = Stake::Opposed(Box::new(test.clone())),
    );
    Ok(())
}

/// Finds the newest hit that Luck can still take back, preferring one that met no defence.
fn hit_to_take_back(campaign: &Campaign, who: Id<Character>) -> Option<(Id<Prompt>, &LuckOffer)> {
    let hits =
        || campaign.luck_offers(who).filter(|(_, it)| matches!(it.stake, Stake::Defence { .. }));
    hits().rfind(|(_, offer)| offer.stake.is_extra_defence()).or_else(|| hits().next_back())
}

/// Turns an offer to re-roll a defence into one to buy another: the best that can be made.
fn as_extra_defence(campaign: &Campaign, offer: &LuckOffer) -> GameResult<LuckOffer> {
    let mut offer = offer.clone();
    if let Stake::Defence { hit, defence, tried, .. } = &mut offer.stake {
        let victim = campaign.character(offer.who)?;
        let options = defence::possible(campaign, victim, hit.attack.defence_modifier());
        if let Some(best) = defence::best(victim.defence_order(), options)
            && best.target_number.value() > offer.target_number.value()
        {
            *defence = best.defence;
            offer.target_number = best.target_number;
        }
        *tried = false;
    }
    Ok(offer)
}

/// Spends a point on an offer, rolls again, and applies the result.
fn take_up(play: &mut Play, offer: LuckOffer) -> GameResult {
    play.campaign.check_luck_offer(&offer)?;
    let LuckOffer { who, target_number, stake, secrecy, .. } = offer;
    play.resume_secrecy(secrecy);
    spend_point(
        play,
        who,
        if stake.is_extra_defence() { LuckUse::Reaction } else { LuckUse::Reroll },
    )?;
    let purpose = match &stake {
        Stake::Attack(attack) => return attack::roll_to_hit(play, attack).map(drop),
        Stake::Defence { defence, .. } => Purpose::Defence(*defence),
        Stake::Opposed(_) => Purpose::Part,
        _ => Purpose::Plain,
    };
    let test = single::roll(play, who, target_number, purpose);
    apply_reroll(play, who, test, stake)
}

impl Play<'_> {
    /// Spends a point on the roll that a prompt offers. Refused if the offer has closed.
    pub fn spend_luck_on(&mut self, prompt: Id<Prompt>) -> GameResult {
        match self.take_question(prompt)? {
            Question::Luck(offer) => take_up(self, *offer),
            _ => Err(Refusal::Stale),
        }
    }

    /// Spends a point to re-roll a character's latest failed test. Refused if none is on offer.
    pub fn reroll_latest(&mut self, who: Id<Character>) -> GameResult {
        let name = self.character(who)?.name();
        let latest = self.campaign.luck_offers(who).rfind(|(_, it)| !it.stake.is_extra_defence());
        let (prompt, _) = latest.ok_or(Refusal::NothingToReroll { who: name })?;
        self.spend_luck_on(prompt)
    }

    /// Spends a point on an extra parry or dodge.
    ///
    /// It is rolled against a hit that has landed, unless another is waiting. Otherwise it is kept
    /// for the next. Refused if the character could make no defence at all.
    pub fn buy_defence(&mut self, who: Id<Character>) -> GameResult {
        if self.campaign.hit_waiting_for(who).is_none()
            && let Some((prompt, offer)) = hit_to_take_back(&self.campaign, who)
        {
            let offer = as_extra_defence(&self.campaign, offer)?;
            self.campaign.prompts.take(prompt);
            return take_up(self, offer);
        }
        self.campaign.fighter(who)?;
        let character = self.character(who)?;
        let can_defend = !defence::possible(&self.campaign, &character, 0).is_empty();
        ensure(can_defend, || Refusal::NoReaction { who: character.name() })?;
        spend_point(self, who, LuckUse::Reaction)?;
        self.campaign.fighter_mut(who)?.add_extra_defence();
        Ok(())
    }

    /// Spends a point to add 1d10 to a fighter's initiative.
    pub fn buy_initiative(&mut self, who: Id<Character>) -> GameResult {
        let base = self.campaign.fighter(who)?.initiative();
        spend_point(self, who, LuckUse::Initiative)?;
        let die = self.d10();
        self.tell(who, EventKind::Initiative { die, base, total: base + die });
        let characters = self.campaign.characters.clone();
        self.campaign.fight_mut()?.raise_initiative(who, die, &characters)
    }

    /// Spends a point on an extra half action. A turn that has just ended comes back for it.
    pub fn buy_half_action(&mut self, who: Id<Character>) -> GameResult {
        self.campaign.check_extra_action(who)?;
        spend_point(self, who, LuckUse::Action)?;
        if self.campaign.turn_of(who).is_none() {
            let number = self.campaign.new_number();
            self.campaign.fight_mut()?.reopen_last_turn(number, self.now)?;
            self.tell(who, EventKind::TurnReopened);
        }
        self.campaign.renew_turn(who)?.add_half_action();
        Ok(())
    }

    /// Sets the Luck that a character has left, up to its most.
    pub fn set_luck(&mut self, who: Id<Character>, points: i32) -> GameResult {
        let refills = self.campaign.refills_of(who);
        self.character_mut(who)?.set_luck(points, refills);
        let character = self.character(who)?;
        let left = self.campaign.luck_of(&character);
        self.tell(who, EventKind::LuckSet { left, of: character.most_luck() });
        Ok(())
    }
}
