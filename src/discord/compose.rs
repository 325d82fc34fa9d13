//! Gives a card its picture, and makes its messages.

use super::message::{Message, Picture, messages};
use crate::{
    engine::Engine,
    game::CampaignId,
    ui::card::{Card, Style, Tone},
};

/// Turns a card into messages, with its map or its portrait. A map that can't be drawn or attached is
/// described in words.
pub async fn compose(
    engine: &Engine,
    mut card: Card,
    campaign_id: CampaignId,
    file_limit: usize,
) -> Vec<Message> {
    let mut picture = None;
    if let Some(map) = card.map.take() {
        let alt_text = map.alt_text();
        match engine.draw(&map, campaign_id).await.filter(|png| png.len() <= file_limit) {
            Some(png) => picture = Some(Picture::Map { png, alt_text }),
            None => card.add(Style::Plain, alt_text),
        }
    } else if let Some(name) = &card.portrait {
        let jpeg = engine.picture(campaign_id, name).await.filter(|it| it.len() <= file_limit);
        picture = jpeg.map(|jpeg| Picture::Portrait { jpeg });
    }
    messages(card, picture)
}

/// Makes the messages for a card of one line.
pub fn note(tone: Tone, text: String) -> Vec<Message> {
    messages(Card { tone, lines: vec![Style::Plain.line(text)], ..Card::default() }, None)
}
