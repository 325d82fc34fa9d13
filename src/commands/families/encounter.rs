//! Starting a fight from the GM's panel, with foes picked from its menus.

use super::{combat, menu, npc};
use crate::{
    commands::{
        call::{Call, CallResult},
        groups,
        opt::Reach,
    },
    game::{
        Category, Character, Foes, Id, Presence, PrivateQuestion, Prompt, Refusal, ensure,
        within_limit,
    },
    text_input::distinct,
    ui::{panel::MOST_COPIES, route::Page},
};

const MOST_KINDS: usize = 10;

/// Adds foes to the caller's encounter, in place of any picked under the same name.
pub fn pick(call: &mut Call, page: Page) -> CallResult {
    ensure(call.is_gm(), || Refusal::GmOnly)?;
    let panel = call.panel();
    let foes = match page.count {
        0 => {
            let first = *panel.at_hand(page).first().ok_or(Refusal::Stale)?;
            Foes {
                name: first.copied_from().map_or(first.name(), |stem| format!("{stem}*")),
                copies: None,
            }
        }
        count @ 1..=MOST_COPIES => {
            Foes { name: panel.template_of(page).ok_or(Refusal::Stale)?, copies: Some(count) }
        }
        _ => return Err(Refusal::Stale.into()),
    };
    let mut picked = panel.picked_foes().map(|(_, picked)| picked.to_vec()).unwrap_or_default();
    picked.retain(|old| old.name != foes.name);
    picked.push(foes);
    within_limit(Category::Foe, picked.len(), MOST_KINDS)?;
    call.play.ask_in_private(call.me, PrivateQuestion::Encounter(picked));
    menu::redraw(call, page)
}

/// Sets the foes that were picked against the party, or brings them into the fight that is running,
/// with any tactic that all its NPCs share.
pub fn start(call: &mut Call, prompt: Id<Prompt>) -> CallResult {
    ensure(call.is_gm(), || Refusal::GmOnly)?;
    let PrivateQuestion::Encounter(picked) = call.play.take_private_question(prompt)? else {
        return Err(Refusal::Stale.into());
    };
    let campaign = call.campaign();
    let is_new = campaign.fight().is_none();
    let mut arrivals: Vec<_> = campaign.party().filter(|_| is_new).map(Character::id).collect();
    for Foes { name, .. } in picked.iter().filter(|foes| foes.copies.is_none()) {
        let named = groups::one_or_more(campaign, call.viewer, Reach::Campaign, name)?.into_iter();
        let is_free = |&who: &_| !campaign.is_fighting(who) && campaign.can_fight(who);
        arrivals.extend(named.filter(is_free));
    }
    if is_new {
        combat::find_place(call, &arrivals)?;
        call.play.open_fight()?;
    }
    for Foes { name, copies } in picked {
        if let Some(count) = copies {
            let template = npc::template(call.campaign(), &name, None)?;
            arrivals.extend(call.play.add_npcs(&template, count as usize, Presence::Unmet)?);
        }
    }
    let tactics = distinct(call.campaign().npcs_in_fight().map(Character::tactic));
    call.play.join_fight(&arrivals, &[], None)?;
    if let [Some(shared)] = tactics[..] {
        arrivals
            .retain(|&who| call.campaign().character(who).is_ok_and(|it| it.tactic().is_none()));
        if !arrivals.is_empty() {
            call.play.set_tactic(&arrivals, Some(shared))?;
        }
    }
    call.done()
}
