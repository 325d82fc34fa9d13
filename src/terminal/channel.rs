//! What the terminal remembers of one channel.

use std::collections::VecDeque;

use crate::{
    text_input::fold,
    ui::card::{Button, Card},
};

const MOST_BUTTONS: usize = 2_000;
const MOST_UNREAD: usize = 50;

#[derive(Default)]
pub struct ChannelState {
    /// The buttons that have been shown here, oldest first.
    buttons: VecDeque<Button>,
    /// The ids behind the numbers that were last printed.
    numbered: Vec<String>,
    /// Posted while the user was in another channel.
    pub unread: VecDeque<Card>,
}

impl ChannelState {
    pub fn remember_buttons<'a>(&mut self, buttons: impl IntoIterator<Item = &'a Button>) {
        self.buttons.extend(buttons.into_iter().cloned());
        self.buttons.drain(..self.buttons.len().saturating_sub(MOST_BUTTONS));
    }

    pub fn keep_unread(&mut self, card: Card) {
        self.unread.push_back(card);
        self.unread.drain(..self.unread.len().saturating_sub(MOST_UNREAD));
    }

    /// Remembers which button each printed number stands for. With no buttons, the last numbers
    /// stay.
    pub fn number_buttons<'a>(&mut self, buttons: impl Iterator<Item = &'a Button>) {
        let ids: Vec<_> = buttons.map(|button| button.id.clone()).collect();
        if !ids.is_empty() {
            self.numbered = ids;
        }
    }

    /// Finds the id of the button with this number, or of the newest with this key.
    pub fn find(&self, typed: &str) -> Option<String> {
        let index = typed.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let numbered = index.and_then(|index| self.numbered.get(index).cloned());
        numbered.or_else(|| newest(self.buttons.iter(), typed))
    }
}

/// Finds the id of the last button with this key.
pub fn newest<'a>(
    mut buttons: impl DoubleEndedIterator<Item = &'a Button>,
    key: &str,
) -> Option<String> {
    let key = fold(key);
    buttons.rfind(|button| button.key == key).map(|button| button.id.clone())
}
