//! The call and the buttons of a scene that waits for posts, or has stalled.

use super::{
    card::{Button, Card, Style, Tone},
    route::PageKind,
    shortcut::Shortcut,
    texts::say,
    view::View,
};
use crate::game::{Character, Viewer};

impl View<'_> {
    /// Makes the one call to all who have yet to answer.
    pub(super) fn call_to_post(self) -> Card {
        let names: Vec<_> = self.campaign.awaited_posters().map(Character::name).collect();
        let mut card = Card::titled(say!(self.language, "call-post", count = names.len()));
        card.add(Style::Faint, say!(self.language, "call-post-how", names, count = names.len()));
        card.buttons.extend(self.post_button());
        card.buttons.push(self.menu_button());
        card
    }

    /// Makes the button by which this scene's request is answered: by the players, and then by the GM.
    /// A player has it in private only while they are awaited.
    pub fn post_button(self) -> Option<Button> {
        let (_, request) = self.campaign.post_request()?;
        match (self.viewer, request.answered) {
            (Viewer::Player(_), Some(_)) | (Viewer::Gm, None) => None,
            (Viewer::Player(member), None) if !self.campaign.awaits_post_from(member) => None,
            (_, None) => {
                Some(Shortcut::to("say").button(say!(self.language, "button-answer")).primary())
            }
            (_, Some(_)) => Some(
                self.page_button(PageKind::AskPost.of(None), "button-narrate-and-ask").primary(),
            ),
        }
    }

    /// Makes the GM's button that asks the whole party for a post.
    pub fn ask_post_button(self) -> Button {
        Shortcut::to("ask post").button(say!(self.language, "button-ask-post"))
    }

    /// Adds whom a scene that has stalled is waiting for, and the buttons that move it on.
    pub(super) fn add_ways_to_go_on(self, card: &mut Card) {
        let waits: Vec<_> = self.known_waits().map(|wait| self.wait(wait)).collect();
        if waits.is_empty() {
            card.buttons.push(self.ask_post_button());
        }
        if let Some((id, _)) = self.campaign.post_request() {
            card.buttons.extend(self.post_button());
            card.buttons.extend(View { viewer: Viewer::Gm, ..self }.prompt_buttons(id.0));
        }
        card.lines.extend(waits);
        card.buttons.push(self.menu_button());
        card.tone = Tone::Waiting;
    }
}
