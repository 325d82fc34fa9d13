//! The page that lists a member's latest posts, to correct one.

use super::Panel;
use crate::{
    game::{LogEntry, Member},
    ui::{
        card::{Button, Card, Style},
        narration::excerpt,
        route::{Page, PageKind},
        texts::say,
    },
};

/// How much of a post its entry in the menu has.
const LONGEST_LABEL: usize = 60;

impl Panel<'_> {
    /// Makes a menu of what the member has written in these entries. `None` if that is nothing.
    pub fn posts(self, author: &Member, entries: &[LogEntry]) -> Option<Card> {
        let view = self.view;
        let mut posts = Vec::new();
        for entry in entries {
            for (count, words) in (0..).zip(entry.words_of(author)) {
                let page = Page { index: entry.place, count, ..PageKind::Reword.of(None) };
                let about = view.story(entry.events_for(view.viewer)).title;
                posts.push(view.page_entry(page, excerpt(&words.text, LONGEST_LABEL)).about(about));
            }
        }
        posts.first()?;
        let mut card = Card::titled(say!(view.language, "panel-posts"));
        card.add(Style::Plain, say!(view.language, "panel-posts-how"));
        card.add_menu(say!(view.language, "menu-posts"), posts);
        Some(card)
    }

    pub(super) fn posts_button(self) -> Button {
        self.view.page_button(PageKind::Posts.of(None), "button-posts")
    }
}
