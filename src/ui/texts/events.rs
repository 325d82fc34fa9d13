//! The arguments of each event's text.

use super::{HasText, Signed, Text, args, say};
use crate::{
    game::{Event, EventKind, Id, Member},
    language::Language,
    rules::Location,
    ui::{
        effects,
        view::{View, dotted},
        working,
    },
};

impl View<'_> {
    /// Puts an event in one sentence. `None` for those that `story.rs` shows with their working.
    pub fn sentence(self, event: &Event) -> Option<Text> {
        Some(self.text_of(event)?.agreeing(self.gender_of(event.who.as_ref())))
    }

    fn text_of(self, event: &Event) -> Option<Text> {
        use EventKind::*;
        let [who, whom] = [&event.who, &event.whom].map(|it| it.as_ref().map_or("", |it| &it.name));
        let npc = event.is_about_npc();
        let sees_numbers = self.sees_working(event);
        let name_of = |member: &Id<Member>| self.member_name(Some(*member));
        let args = match &event.kind {
            Said { .. }
            | Tested { .. }
            | Damage { .. }
            | HitLanded { .. }
            | HealthNow { .. }
            | InScene
            | CastingRoll { .. } => return None,

            // These read differently for some viewers, or some values.
            Undone { number } if !self.viewer.sees_action_number(*number) => {
                args!(number = say!(self.language, "an-action"))
            }
            Undone { number } => args!(number),
            Amended { number, modifier } if !self.viewer.sees_action_number(*number) => {
                args!(number = say!(self.language, "that-roll"), modifier = Signed(*modifier))
            }
            Amended { number, modifier } => args!(number, modifier = Signed(*modifier)),
            GroupTestAsked { skill, modifier: 0 } => {
                return Some(Text::new("event-group-test-asked-bare", args!(skill)));
            }
            GroupTestAsked { skill, modifier } => args!(skill, modifier = Signed(*modifier)),
            GroupResult { passed, levels } => {
                args!(passed, levels = if sees_numbers { *levels } else { 0 })
            }
            Initiative { die, .. } if !sees_numbers => {
                return Some(Text::new("event-initiative-bare", args!(who, die)));
            }
            Initiative { die, base, total } => args!(die, base, total),
            Earned { sum, purse } | Paid { sum, purse } => {
                args!(sum, purse, hush = !self.viewer.sees_sheet(npc))
            }
            CreationRolled { member, .. } => args!(member = name_of(member)),
            CreationRestarted { member, attempt } => args!(member = name_of(member), attempt),
            CareerNamed { career } => args!(career),
            CareerChanged { career, cost, unspent } => args!(career, cost, unspent),
            LacksTrappings { missing } => args!(missing),
            Charged { cost, unspent } => {
                args!(cost = cost.unsigned_abs(), refund = *cost < 0, unspent)
            }
            ThingsChanged { what, change, left } => {
                args!(what, count = change.unsigned_abs(), gained = *change > 0, left)
            }
            Buys { what, sum, listed, purse } => args!(what, sum, listed, purse),
            Gives { what } => args!(what),
            UsesItem { what, left } => {
                args!(what, left = self.viewer.sees_sheet(npc).then_some(left))
            }
            Wears { what, on } => args!(what, on),
            Searches { names, .. } => args!(names, count = names.len()),
            Loots { taken } => args!(taken),
            AmmunitionLow { what, left } => args!(what, left),
            FieldChanged { field, before, after } => {
                args!(
                    field,
                    before,
                    after,
                    lost = !before.en.is_empty(),
                    gained = !after.en.is_empty()
                )
            }
            Immune { .. } if !self.viewer.sees_sheet(npc) => {
                return Some(Text::new("event-immune-bare", args!(who)));
            }
            ActionEffect { action } => return Some(Text::of("effect", action, args!())),
            Injured { location, effect } => return Some(injury(*location, *effect)),

            GmNamed { member }
            | CoGmNamed { member }
            | CoGmRemoved { member }
            | DeputyNamed { member }
            | Returned { member }
            | AsksToJoin { member }
            | Admitted { member }
            | TurnedAway { member }
            | Barred { member }
            | PlayerChanged { member } => args!(member = name_of(member)),
            Away { member, date } => args!(member = name_of(member), date),
            FreeRoll { member, dice, label, .. } => {
                let label = label.iter().map(|label| label.text.clone());
                args!(
                    member = name_of(member),
                    dice = dotted([dice.clone()].into_iter().chain(label))
                )
            }
            FateUsed { spent_on, by } => {
                args!(spent_on = <&str>::from(spent_on), by = self.member_name(*by))
            }
            LuckSpent { spent_on } => args!(spent_on = <&str>::from(spent_on)),
            Attacks { weapon, action, shoots, nth, of } => {
                args!(weapon, action, manner = <&str>::from(action), shoots, nth, of)
            }
            PlanBroken { why } | Skipped { why } => args!(why = why.text()),
            WoundsChanged { change, dice } => args!(change = Signed(*change), dice = faces(dice)),
            EffectAdded { name, rounds, days, .. } => {
                let length = effects::length(*rounds, *days, self.language);
                args!(what = dotted([name.get(self.language).to_owned(), length]))
            }
            EffectHeals { name, wounds, dice } => {
                args!(name, wounds, dice = faces(dice), hush = !self.viewer.sees_sheet(npc))
            }
            EffectHurts { name, wounds, dice } => args!(name, wounds, dice = faces(dice)),
            EffectWorsens { name, rolls, failed, total } => {
                args!(name, rolls, failed, count = rolls.len(), total = Signed(*total))
            }
            EffectShortened { name, days } => args!(name, days),
            Exposed { name } | EffectEnded { name } | Succumbs { name } => args!(name),
            Weakens { wounds } => args!(wounds),
            Falls { metres } => args!(metres),
            TraitsForGm { names } => args!(names),
            Rides { movement } => args!(movement, hush = !sees_numbers),
            SpellHits { count, dice } => args!(count, dice = faces(dice)),
            SpellLeftToGm { partly } => args!(partly),
            TableRolled { name, roll, .. } => args!(name, roll),
            Insanity { change, total } => args!(change = Signed(*change), total),
            Template { shape, squares } => args!(shape, squares = squares.len()),
            CampaignCreated { name }
            | CampaignImported { name }
            | ExtendedDone { name }
            | ExtendedFailed { name }
            | ExtendedDropped { name }
            | MapShown { name }
            | MapPrepared { name }
            | SceneClosed { name }
            | GaveUpName { name }
            | MapDeleted { name } => args!(name),
            Narrates { name } => {
                args!(name = name.clone().unwrap_or(say!(self.language, "narrator")))
            }
            PortraitSet { has } => args!(has),
            SceneOpened { name, private } => args!(name, private),
            Whispers { member, to } => args!(member = name_of(member), to, count = to.len()),
            SettingChanged { setting, value } => args!(setting, value),
            ChannelLinked { gm } => args!(gm),
            Awarded { amount, unspent } => args!(amount, unspent),
            Advanced { advance, unspent } => args!(advance, unspent),
            Refunded { what, unspent } => args!(what, unspent),
            LuckSet { left, of } | LuckLeft { left, of } => args!(left, of),
            Tries { skill } | Opposes { skill } | GroupTestCancelled { skill } => args!(skill),
            ExtendedSet { name, skill, needed, attempts } => args!(name, skill, needed, attempts),
            ExtendedProgress { name, successes, needed, used, attempts } => {
                args!(name, successes, needed, used, attempts)
            }
            GroupSummary { skill, passed, total } => args!(skill, passed, total),
            FateLeft { fate, luck } => args!(fate, luck),
            LossesRefunded { wounds } => args!(wounds),
            Reordered { position } => args!(position),
            SideChanged { side } => args!(side),
            NewRound { round } | RoundHeld { round } => args!(round),
            TacticSet { tactic } => args!(tactic, has = tactic.is_some()),
            DefenceOrderSet { order } => args!(order),
            GroupAttacks { count } => args!(count),
            Acts { action } | Delays { action } => args!(action),
            Draws { weapon, off } => args!(weapon, off),
            Loads { weapon }
            | FreeAttack { weapon }
            | RollsDamage { weapon }
            | Dropped { weapon }
            | Broken { weapon } => args!(weapon),
            CarriesOn { halves } => args!(halves),
            Moved { from, to, distance } => args!(from, to, distance),
            Uses { technique } => args!(technique),
            AtRange { distance } => args!(distance),
            LeftToGm { quality } => args!(quality),
            Located { roll, swapped, location } => args!(roll, swapped, location),
            Covered { roll, location } => args!(roll, location),
            HitForNoDamage { location } | InjuryHealed { location } => args!(location),
            Critical { value, roll, effect } | SuddenDeath { value, roll, effect } => {
                args!(value, roll, effect)
            }
            CriticalForGm { value } => args!(value),
            Bleeds { roll } => args!(roll),
            ConditionAdded { condition, rounds } => args!(condition, rounds),
            ConditionRemoved { condition } => args!(condition),
            Immune { talent } | CausesFear { talent } => args!(talent),
            TakesCover { location } => args!(location),
            Healed { wounds, die } => args!(wounds, die),
            LimbLost { limb } => args!(limb),
            TimePasses { days, to } => args!(days, to = to.map(|day| self.day(day))),
            PostsAsked { names } => args!(names, count = names.len()),
            Lull { days } => args!(days),
            Casts { spell } => args!(spell),
            Manifestation { matching, roll } => args!(matching, roll),
            FearTest { terror } => args!(terror),
            RisksDisorder { lost } => args!(lost),
            Placed { at } => args!(at),
            ChannelUnlinked | Paused | PausedItself | Resumed | Forgotten | Forced
            | CharacterAdded | SheetReimported | SheetEdited | CharacterDeleted | Retired
            | Hidden | Revealed | Speaks | Won | NoWinner | AskedToRoll | Unable | Helps
            | LuckReturns | Survived | FightBegins | FightEnds | FoesDown | Surprised
            | JoinsFight | LeavesFight | TurnEnded | TurnLost | TurnReopened | Lapsed
            | PlaysSafe | Planned | PlanDropped | PlanRuns | BothDelayed | Stows | Pushed
            | Cornered | Feinted | HitWaits | Defends | LeavesCover | TriesToHeal | Cured
            | AllOnes | FacesFear | MapPutAway | MapDrawn | TokenRemoved | Caught | TakesDamage
            | SecretsChanged | Whisper | PressedByGm | PostsCancelled | PostMissed | AllPosted
            | PackChanged | OnlyMagicHurts | Unaffected | CasterSetEffect | RollsForLength
            | ItemLeftToGm | ArmourUnworn => {
                args!()
            }
        };
        let args = args
            .with("who", &who)
            .with("whom", &whom)
            .with("named", &event.who.is_some())
            .with("aimed", &event.whom.is_some());
        Some(Text::of("event", &event.kind, args))
    }
}

/// Writes the dice that follow a sentence, which is nothing if there were none.
fn faces(dice: &[i32]) -> String {
    if dice.is_empty() { String::new() } else { format!(" · {}", working::faces(dice)) }
}

/// Describes an effect of the table of criticals. Some read the same for every part of the body.
pub fn injury(location: Location, effect: i32) -> Text {
    const REGIONS: [&str; 4] = ["head", "arm", "body", "leg"];
    let own = format!("injury-{}-{effect}", REGIONS[location.region()]);
    let key = match effect {
        _ if Language::En.has_text(&own) => own,
        4 | 5 => format!("injury-any-{effect}"),
        _ => "injury-any-10".to_owned(),
    };
    Text::new(&key, args!(location))
}
