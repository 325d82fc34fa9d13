//! `/menu`: the private panel, and its box for narration.

use super::{ask, career, encounter, speech};
use crate::{
    commands::{
        call::{Answer, Call, CallResult},
        common::{LONGEST_NARRATION, SAY, WORDS},
        declaration::Command,
        exchange::Outcome,
        options::check_typed,
        place,
    },
    game::{Character, GameResult, Id, LogQuery, PrivateQuestion, Refusal, Speaker, ensure},
    ui::{
        news::{IN_PANEL, News},
        request::Form,
        route::{Destination, Page, PageKind},
        screens::welcome::welcome,
        texts::say,
    },
};

/// How many entries of the log are searched for news.
const MOST_MISSED: u32 = 40;

pub const COMMANDS: &[Command] = &[Command::new(
    ("menu", "menú"),
    (
        "Your private panel: how you stand, and all that you can do",
        "Tu panel privado: cómo estás y todo lo que puedes hacer",
    ),
    &[],
    |call| open(call, PageKind::Menu.of(None)),
)
.or_without_campaign(|context, _| Ok(Outcome::private(welcome(&[context.language]))))];

pub fn open(call: &mut Call, page: Page) -> CallResult {
    match page.kind {
        PageKind::Menu if call.has_seat() => with_news(call, page),
        PageKind::Narrate => open_box(call, page),
        PageKind::AskPost => open_ask_box(call, page),
        PageKind::Advances => career::open_advances_box(call, page, character_of(call, page)?),
        PageKind::Posts => speech::posts(call),
        PageKind::Reword => speech::open_reword_box(call, page),
        PageKind::AddFoes => encounter::pick(call, page),
        _ => Ok(Answer::Private(call.panel().draw(page))),
    }
}

/// Takes what was typed in a page's box.
pub fn submit(call: &mut Call, page: Page, text: &str) -> CallResult {
    place::ensure_welcome(&call.context)?;
    match page.kind {
        PageKind::Narrate => narrate(call, page, text),
        PageKind::Advances => career::set_advances(call, character_of(call, page)?, text),
        PageKind::Speak => {
            speech::send(call, page.who.map_or(Speaker::Narrator, Speaker::Character), text)
        }
        PageKind::AskPost => ask::narrate_and_ask(call, check_typed(WORDS, text)?),
        PageKind::Reword => speech::reword(call, page, text),
        _ => Err(Refusal::Stale.into()),
    }
}

/// Shows a page after a choice that is stored, and is no action.
pub fn redraw(call: &Call, page: Page) -> CallResult {
    Ok(Answer::Saved(call.panel().draw(page)))
}

/// Shows a page with what has happened since the caller last looked or acted.
fn with_news(call: &mut Call, page: Page) -> CallResult {
    let query = LogQuery { viewer: call.viewer, limit: Some(MOST_MISSED), ..LogQuery::default() };
    let (entries, panel) = (call.context.entries(query)?, call.panel());
    let character = panel.character_of(page);
    let last_look = call.campaign().members.get(call.me).and_then(|member| member.last_look);
    let missed =
        entries.iter().take_while(|it| Some(it.place) > last_look && it.by != Some(call.me));
    let mut card = panel.draw(page);
    let news = News { view: call.view(), member: call.me, character, length: IN_PANEL };
    card.lines.extend(news.lines(missed, Vec::new()));
    call.play.note_look(call.me)?;
    Ok(Answer::Saved(card))
}

/// Finds the character that a box is for.
fn character_of(call: &Call, page: Page) -> GameResult<Id<Character>> {
    let who = page.who.ok_or(Refusal::Stale)?;
    call.campaign().character(who)?;
    ensure(call.may_play(who), || Refusal::NotYourButton)?;
    call.ensure_may_act_as(who)?;
    Ok(who)
}

fn open_box(call: &Call, page: Page) -> CallResult {
    let (who, campaign) = (character_of(call, page)?, call.campaign());
    let planned =
        campaign.plan_of(who).and_then(|plan| plan.words.as_ref()).map(|words| words.text.as_str());
    let written = campaign.narration_for(call.me, who).map(|(_, text)| text).or(planned);
    let mut form = if is_kept(call, who) {
        Form {
            longest: Some(LONGEST_NARRATION),
            ..call.form(Destination::Panel(page), "narration-box")
        }
    } else {
        Form {
            title: campaign.character(who)?.name(),
            ..call.form(Destination::Panel(page), "speech-box")
        }
    };
    form.text = written.unwrap_or_default().to_owned();
    Ok(Answer::Form(form))
}

fn open_ask_box(call: &Call, page: Page) -> CallResult {
    ensure(call.is_gm(), || Refusal::GmOnly)?;
    let title = say!(call.language(), "ask-box-title");
    Ok(Answer::Form(Form { title, ..call.form(Destination::Panel(page), "narrator-box") }))
}

/// Whether words wait for the character's next action. Those of a private thread are said there at once.
fn is_kept(call: &Call, who: Id<Character>) -> bool {
    call.campaign().is_fighting(who) && !call.is_in_private_thread()
}

/// Takes what was typed in the box: for the plan, for the next action, or outside a fight to be said now.
fn narrate(call: &mut Call, page: Page, text: &str) -> CallResult {
    let who = character_of(call, page)?;
    if !is_kept(call, who) {
        return speech::send(call, Speaker::Character(who), text);
    }
    let text = check_typed(SAY, text)?;
    if call.campaign().plan_of(who).is_some() && call.campaign().turn_of(who).is_none() {
        call.play.narrate_plan(who, text)?;
    } else {
        call.play
            .ask_in_private(call.me, PrivateQuestion::Narration { who, text: text.to_owned() });
    }
    redraw(call, PageKind::Menu.of(Some(who)))
}
