//! What the caller is given besides a command's own answer: the panel again, their live buttons, or
//! the commands that a refusal names.

use super::{
    context::{Context, HandlerError, refusal_card},
    exchange::{Halt, Outcome},
    families::help,
    place,
};
use crate::{
    game::{Campaign, Character},
    ui::{
        card::{Card, Style},
        panel::{self, Panel},
        request::Input,
        route::Page,
        texts::Text,
    },
};

/// Finishes a request. `page` is that of the panel whose button it came of.
pub fn finish(
    context: &Context,
    page: Option<Page>,
    result: Result<Outcome, HandlerError>,
) -> Result<Outcome, Halt> {
    match (result, page) {
        (Ok(outcome), None) => Ok(outcome),
        (Ok(outcome), Some(page)) => Ok(in_panel(context, page, outcome)),
        (Err(HandlerError::Refused(why)), _) => {
            Err(Halt::Refused(Box::new(refusal(context, page, &why))))
        }
        (Err(HandlerError::Halt(halt)), _) => Err(halt),
    }
}

/// Draws a page of the caller's panel, under a note. `None` if they are no member.
fn panel_under(
    context: &Context,
    campaign: &Campaign,
    page: Page,
    note: Option<Card>,
) -> Option<Card> {
    let campaign = &place::seen_by_caller(context.request, Some(campaign))?;
    let member = campaign.member(&context.request.user.id)?.id;
    let mut card = Panel { view: context.view_of(campaign), member }.draw(page);
    if let Some(mut note) = note {
        let title = Style::Heading.line(std::mem::replace(&mut card.title, note.title.clone()));
        card.lines.splice(..0, note.lines.drain(..).chain([title]));
        card.tone = note.tone;
        panel::mark(&mut note, page);
        note.buttons.retain(|button| card.controls().all(|own| own.id != button.id));
        card.buttons.splice(..0, note.buttons);
        context.view_of(campaign).fit(&mut card);
    }
    Some(card)
}

/// Makes the private answer take the panel's place. After an action, that is the panel as it is now.
fn in_panel(context: &Context, page: Page, mut outcome: Outcome) -> Outcome {
    let Some(campaign) = outcome.campaign.as_ref().or(context.snapshot.campaign) else {
        return outcome;
    };
    let reply = &mut outcome.reply;
    reply.replaces = true;
    if let Some(form) = &mut reply.form {
        form.id = panel::marked(&form.id, page);
    } else if reply.private.as_ref().is_some_and(panel::is_panel) {
        // The handler has drawn the page that comes next.
    } else if outcome.entry.is_some() {
        // A note with only a title says that it was done, which the panel shows.
        let note = reply.private.clone().filter(|it| {
            !it.lines.is_empty() || it.number.is_some() || it.controls().next().is_some()
        });
        reply.private = panel_under(context, campaign, page, note).or(reply.private.take());
    } else if let Some(card) = reply.private.as_mut() {
        if card.buttons.iter().all(|button| button.key != "cancel") {
            card.buttons.push(context.view_of(campaign).page_button(page, "button-back"));
        }
        panel::mark(card, page);
    }
    outcome
}

fn refusal(context: &Context, page: Option<Page>, why: &Text) -> Card {
    let about =
        context.snapshot.campaign.zip(why.who()).and_then(|(it, who)| it.character_called(who));
    let mut card =
        refusal_card(&why.clone().agreeing(about.and_then(Character::gender)), context.language);
    let welcome_in = context
        .snapshot
        .campaign
        .filter(|_| context.is_by_button && place::ensure_welcome(context).is_ok());
    if let Some(campaign) = welcome_in {
        if let Some(panel) =
            page.and_then(|page| panel_under(context, campaign, page, Some(card.clone())))
        {
            return panel;
        }
        let member = campaign.member(&context.request.user.id);
        let is_own = |who| {
            member
                .zip(campaign.characters.get(who))
                .is_some_and(|(it, who)| campaign.plays(it.id, who))
        };
        let Card { buttons, menus, .. } = context.view_of(campaign).open_controls(is_own);
        card = Card { buttons, menus, ..card };
        if let Input::Press(refused) = &context.request.input {
            card.buttons.retain(|button| button.id != *refused);
        }
    }
    if !why.quotes_slash() {
        help::link_commands(&mut card, context);
    }
    card
}
