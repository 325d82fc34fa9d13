//! The message that an interaction comes from.

use super::{
    message::{EPHEMERAL, style},
    payload::Message,
};
use crate::{
    engine::PostedCard,
    ui::card::{Button, Card, Role, Weight},
};

const SUPPRESS_EMBEDS: u64 = 1 << 2;

/// The message whose button was pressed, or whose button opened a box.
#[derive(Clone)]
pub struct Clicked {
    pub is_private: bool,
    /// It is a call, which goes once it is answered.
    pub is_call: bool,
    /// Its controls, as far as the interaction gives them.
    pub posted: PostedCard,
}

impl Clicked {
    pub fn read(message: Message) -> Self {
        let button = |id, label, weight| Button {
            id,
            key: String::new(),
            label,
            weight,
            about: String::new(),
        };
        let mut card = Card::default();
        for control in message.components.into_iter().flat_map(|row| row.components) {
            if !control.options.is_empty() {
                let entries = control.options.into_iter().map(|it| {
                    button(it.value, it.label, Weight::Secondary)
                        .about(it.description.unwrap_or_default())
                });
                card.add_menu(control.placeholder.unwrap_or_default(), entries);
            } else if let Some(id) = control.custom_id {
                let mut weights = [Weight::Primary, Weight::Danger].into_iter();
                let weight = weights.find(|&it| Some(style(it)) == control.style);
                let label = control.label.unwrap_or_default();
                card.buttons.push(button(id, label, weight.unwrap_or(Weight::Secondary)));
            }
        }
        let has_flag = |flag| message.flags.is_some_and(|flags| flags & flag != 0);
        // Only a call is sent with controls and no embed.
        let is_call = message.embeds.is_empty() && !has_flag(SUPPRESS_EMBEDS);
        let number = card.offer_numbers().next().filter(|_| is_call);
        card.role = number.map(Role::Call);
        let is_private = has_flag(EPHEMERAL);
        Self {
            is_private,
            is_call: is_call && !is_private && card.controls().next().is_some(),
            posted: PostedCard {
                channel: message.channel_id.get(),
                message: message.id.get(),
                card,
            },
        }
    }

    /// Whether it is the group test's card that `card` fills in. `original` is that card, if it is known.
    pub fn gives_way_to(&self, card: &Card, original: Option<&PostedCard>) -> bool {
        let Some(Role::GroupTestUpdate { test: number, .. }) = card.role else { return false };
        let has_its_buttons = self.posted.card.offer_numbers().any(|own| own == number);
        !self.is_private && original.map_or(has_its_buttons, |it| it.message == self.posted.message)
    }
}
