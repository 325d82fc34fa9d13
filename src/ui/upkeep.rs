//! What should be left of a posted card, now that the game has moved on.

use super::{
    card::{Button, Card, Role, Style},
    panel,
    request::Rewording,
    route::{Destination, Route},
    shortcut::Shortcut,
    view::View,
};
use crate::game::{Campaign, Id};

/// Whether a button still does something. Only an offer's can be spent, and one that starts a campaign.
fn is_live(campaign: &Campaign, button: &Button) -> bool {
    let Ok(Route { campaign: id, to: Destination::Offer { number, focus, response } }) =
        button.id.parse()
    else {
        return Shortcut::read(&button.id).is_none_or(|it| it.path != "campaign create");
    };
    let is_offered = match campaign.prompts.get(Id::new(number)) {
        Some(prompt) => {
            let scene = campaign.seen_from(campaign.scene_of(prompt).unwrap_or_default());
            scene.offers(number, focus).iter().any(|offer| offer.response == response)
        }
        None => campaign.scene_offering(number).is_some(),
    };
    id == campaign.id && is_offered
}

impl Card {
    /// Lists the number of each of its offers.
    pub fn offer_numbers(&self) -> impl Iterator<Item = u32> {
        self.controls().filter_map(|button| match panel::unmark(&button.id).1.parse() {
            Ok(Route { to: Destination::Offer { number, .. }, .. }) => Some(number),
            _ => None,
        })
    }

    /// Whether anything on it can be spent or corrected.
    pub fn needs_upkeep(&self) -> bool {
        self.is_kept_whole() || self.offer_numbers().next().is_some()
    }

    fn is_kept_whole(&self) -> bool {
        matches!(self.role, Some(Role::Call(_))) || self.place.is_some()
    }

    /// Returns what must be remembered of a card to keep it up, if it needs that. It has nobody's id.
    pub fn for_upkeep(&self) -> Option<Self> {
        self.needs_upkeep().then(|| match self.role {
            _ if self.is_kept_whole() => Self { mentions: Vec::new(), ..self.clone() },
            role => Self {
                buttons: self.buttons.clone(),
                menus: self.menus.clone(),
                role,
                ..Self::default()
            },
        })
    }

    /// Returns it with the new words, or `None` if it does not have the old ones.
    pub fn reworded(&self, Rewording { place, old, new, note }: &Rewording) -> Option<Self> {
        let index =
            self.lines.iter().position(|it| it.style == Style::Narration && it.text == *old);
        let index = index.filter(|_| self.place == Some(*place))?;
        let (mut card, note) = (self.clone(), Style::Faint.line(note));
        card.lines[index].text.clone_from(new);
        if card.lines.get(index + 1) != Some(&note) {
            card.lines.insert(index + 1, note);
        }
        Some(card)
    }

    /// Returns a call as it reads now, or `None` if it is answered; and any other card without its
    /// spent controls.
    pub fn kept_up(&self, campaign: &Campaign) -> Option<Self> {
        if let Some(Role::Call(number)) = self.role {
            let scene = campaign.seen_from(campaign.scene_offering(number)?);
            let view = View::public(&scene);
            let (wait, _) = view.called().into_iter().find(|&(_, own)| own == number)?;
            return Some(view.call(wait, number));
        }
        let mut card = self.clone();
        card.buttons.retain(|button| is_live(campaign, button));
        card.menus
            .iter_mut()
            .for_each(|menu| menu.entries.retain(|entry| is_live(campaign, entry)));
        card.menus.retain(|menu| !menu.entries.is_empty());
        Some(card)
    }
}
