//! The message that an interaction comes from.

use serenity::model::{
    application::{ActionRowComponent, ButtonKind, ButtonStyle},
    channel::{Message, MessageFlags},
};

use crate::{
    engine::PostedCard,
    ui::card::{Button, Card, Role, Weight},
};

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
    pub fn read(message: &Message) -> Self {
        let button = |id: &str, label: &str, weight| Button {
            id: id.to_owned(),
            key: String::new(),
            label: label.to_owned(),
            weight,
            about: String::new(),
        };
        let mut card = Card::default();
        for component in message.components.iter().flat_map(|row| &row.components) {
            match component {
                ActionRowComponent::Button(it) => {
                    let ButtonKind::NonLink { custom_id, style } = &it.data else { continue };
                    let weight = match style {
                        ButtonStyle::Primary => Weight::Primary,
                        ButtonStyle::Danger => Weight::Danger,
                        _ => Weight::Secondary,
                    };
                    card.buttons.push(button(
                        custom_id,
                        it.label.as_deref().unwrap_or_default(),
                        weight,
                    ));
                }
                ActionRowComponent::SelectMenu(menu) => {
                    let entries = menu.options.iter().map(|it| {
                        button(&it.value, &it.label, Weight::Secondary)
                            .about(it.description.clone().unwrap_or_default())
                    });
                    card.add_menu(menu.placeholder.clone().unwrap_or_default(), entries);
                }
                _ => {}
            }
        }
        let has_flag = |flag| message.flags.is_some_and(|flags| flags.contains(flag));
        // Only a call is sent with controls and no embed.
        let is_call = message.embeds.is_empty() && !has_flag(MessageFlags::SUPPRESS_EMBEDS);
        let number = card.offer_numbers().next().filter(|_| is_call);
        card.role = number.map(Role::Call);
        let is_private = has_flag(MessageFlags::EPHEMERAL);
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
