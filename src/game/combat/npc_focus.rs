//! The targets and weapons that an NPC picks when nobody picks for it.

use super::{Focus, Order, reach};
use crate::{
    game::{Campaign, Character, Fighter, Id, WeaponChoice},
    rules::{Action, Characteristic, action::FULL_TURN},
};

/// How many foes it considers. Each costs a few dry runs.
const MOST_TARGETS: usize = 3;
/// How much more harm it takes to be worth drawing or loading another weapon.
const COST_OF_READYING: f64 = 1.3;
/// With no map, how much better its BS must be than its WS for it to draw a missile weapon.
const MARKSMANS_LEAD: i32 = 10;

/// Lists what an NPC would attack and with what, best first.
pub fn best_first(campaign: &Campaign, npc: &Character, fighter: &Fighter) -> Vec<Focus> {
    let with_each_weapon = |target| {
        let weapons = weapons(campaign, npc, target).into_iter();
        weapons.map(move |weapon| Focus { target: Some(target), weapon })
    };
    targets(campaign, npc, fighter).into_iter().flat_map(with_each_weapon).collect()
}

/// Lists the foes whose last attack was on a character.
pub fn attackers_of<'a>(
    campaign: &'a Campaign,
    character: &Character,
) -> impl Iterator<Item = &'a Character> {
    let (who, side) = (character.id(), campaign.side_of(character));
    let aiming =
        campaign.fighters().filter(move |it| it.side() != side && it.last_attacked() == Some(who));
    aiming.filter_map(|it| campaign.characters.get(it.id())).filter(|it| it.can_fight())
}

/// Ranks the foes: those beside it, then those within a charge, and of those the least beset.
fn targets(campaign: &Campaign, npc: &Character, fighter: &Fighter) -> Vec<Id<Character>> {
    let charge = reach::of_action(campaign, npc, Action::Charge, FULL_TURN);
    let mut foes = campaign.able_foes_of(fighter);
    foes.sort_by_cached_key(|&foe| {
        let is_beside = campaign.are_adjacent(npc.id(), foe) != Some(false);
        let is_its_own = is_beside && fighter.last_target() == Some(foe);
        let beyond_charge = campaign.distance(npc.id(), foe).filter(|&distance| distance > charge);
        let attackers = campaign.character(foe).map_or(0, |it| attackers_of(campaign, it).count());
        (!is_beside, !is_its_own, beyond_charge, attackers)
    });
    foes.truncate(MOST_TARGETS);
    foes
}

/// Ranks the weapons by the Wounds that they take from a target on average.
fn weapons(campaign: &Campaign, npc: &Character, target: Id<Character>) -> Vec<WeaponChoice> {
    let carried = (0..npc.sheet().weapons.len()).map(WeaponChoice::Carried);
    let unlisted_claws = npc.has_natural_weapons().then_some(WeaponChoice::Unarmed);
    let worth = |weapon| {
        let grip = npc.grip(weapon).ok().filter(|grip| !grip.weapon.facts().shield)?;
        if grip.weapon.is_missile() && !may_shoot(campaign, npc, grip.must_draw) {
            return None;
        }
        let attack = Order { weapon, ..Order::to(Action::Standard).against(Some(target)) };
        let wounds = campaign.attack_odds(npc.id(), &attack).ok()?.mean_wounds;
        Some((
            weapon,
            if grip.must_draw || grip.must_load { wounds / COST_OF_READYING } else { wounds },
        ))
    };
    let mut ranked: Vec<_> = carried.chain(unlisted_claws).filter_map(worth).collect();
    ranked.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    let mut weapons: Vec<_> = ranked.into_iter().map(|(weapon, _)| weapon).collect();
    if weapons.is_empty() {
        weapons.push(WeaponChoice::Unarmed);
    }
    weapons
}

/// Whether shooting makes sense. A map decides that by itself. With none, it must be a marksman or
/// have the weapon in hand, and nobody may be striking at it.
fn may_shoot(campaign: &Campaign, npc: &Character, must_draw: bool) -> bool {
    let lead = npc.value(Characteristic::Bs) - npc.value(Characteristic::Ws);
    let strikes =
        |foe: &Character| foe.grip(WeaponChoice::InHand).is_ok_and(|it| !it.weapon.is_missile());
    campaign.square_of(npc.id()).is_some()
        || (!must_draw || lead >= MARKSMANS_LEAD) && !attackers_of(campaign, npc).any(strikes)
}
