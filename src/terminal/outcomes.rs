//! Sends requests to the engine, and decides what each channel and user is shown of the outcome.

use jiff::Timestamp;

use super::{
    Session,
    channel::ChannelState,
    files,
    grammar::LineError,
    output::{Audience, LineOutput},
    panel_keys,
    requester::{SERVER, place},
    session::PasteBox,
};
use crate::{
    engine::{Done, Handled, Heard},
    game::{Campaign, Member, Viewer},
    ui::{
        card::{Card, Style},
        file::File,
        json,
        request::{Form, Input},
        texts::say,
    },
};

/// Whether an outcome belongs to the campaign that the user is in.
#[derive(Clone, Copy, PartialEq)]
enum Origin {
    ThisCampaign,
    AnotherCampaign,
}

impl Session {
    /// Takes from the outbox the cards that a killed process may not have shown. Those for Discord
    /// stay.
    pub(super) async fn collect_undelivered(&mut self) {
        for queued in self.engine().due_cards(Timestamp::now()).await {
            let campaign = self.engine().campaign(&place(&queued.channel)).await;
            if campaign.is_some_and(|campaign| campaign.channels.server == SERVER) {
                self.engine().delivered(queued.id);
                self.channel_state(&queued.channel).keep_unread(queued.card);
            }
        }
    }

    fn channel_state(&mut self, channel: &str) -> &mut ChannelState {
        self.channels.entry(channel.to_owned()).or_default()
    }

    /// Runs a request, and adds its outcome to `output`. Fails if it asks a script for a paste.
    pub(super) async fn send(
        &mut self,
        input: Input,
        output: &mut LineOutput,
    ) -> Result<(), LineError> {
        let request = self.requester.request(input).await;
        match self.engine().handle(&request, None, output.now).await {
            Handled::Done(Done { reply, .. }) if reply.form.is_some() && !self.is_interactive => {
                return Err(LineError::NoPasteBox);
            }
            Handled::Done(done) => {
                output.ok = !done.reply.is_refusal();
                self.show_outcome(done, Origin::ThisCampaign, output).await;
            }
            Handled::Refused(card) => {
                let campaign = self.requester.campaign().await;
                self.offer_buttons(&card, campaign.as_ref(), &Audience::Caller, output);
                output.refuse(card);
            }
            Handled::Duplicate => {}
        }
        Ok(())
    }

    /// Tells the game that the user has sent an ordinary message here.
    pub(super) async fn chat(&mut self, output: &mut LineOutput) {
        let (channel, user) =
            (self.requester.place.channel.clone(), self.requester.user.id.clone());
        if let Some(done) =
            self.engine().hear(Heard { channel, user, receipt: None }, output.now).await
        {
            self.show_outcome(done, Origin::ThisCampaign, output).await;
        }
    }

    pub(super) async fn run_timers(&mut self, output: &mut LineOutput) {
        let mut happened = Vec::new();
        self.engine().tick_watching(output.now, |handled| happened.push(handled)).await;
        for handled in happened {
            match handled {
                Handled::Done(mut done) => {
                    let here = self.requester.campaign().await.map(|campaign| campaign.id);
                    let is_here = done.campaign.as_ref().map(|campaign| campaign.id) == here;
                    let origin =
                        if is_here { Origin::ThisCampaign } else { Origin::AnotherCampaign };
                    done.reply.private = None;
                    self.show_outcome(done, origin, output).await;
                }
                Handled::Refused(card) => output.add_card(Audience::Caller, card),
                Handled::Duplicate => {}
            }
        }
    }

    /// Adds each card to `output`, or to its own channel's unread cards. The user sees nothing of
    /// another campaign's outcome.
    async fn show_outcome(&mut self, done: Done, origin: Origin, output: &mut LineOutput) {
        let ours = origin == Origin::ThisCampaign;
        let Done { reply, public_ids, post_ids, entry, campaign } = done;
        let campaign = campaign.as_ref();
        if campaign.is_none_or(|campaign| campaign.channels.server == SERVER) {
            public_ids.into_iter().chain(post_ids).for_each(|id| self.engine().delivered(id));
        }
        let user = &self.requester.user.id;
        let is_gm = campaign.and_then(|campaign| campaign.member(user)).is_some_and(Member::is_gm);
        if let Some(campaign) = campaign.filter(|_| ours) {
            output.add_facts(json::action(campaign, entry.as_ref(), user));
        }

        if !reply.loose_dice.is_empty() {
            output.add_facts([("dice".to_owned(), reply.loose_dice.into())].into_iter().collect());
        }
        let scene =
            campaign.zip(entry.as_ref()).map(|(campaign, entry)| campaign.seen_from(entry.scene));
        let of_action = scene.as_ref().map(panel_keys::after_action).unwrap_or_default();
        let mut shown =
            Vec::from_iter(reply.public.into_iter().map(|card| (Audience::Channel, card)));
        for post in reply.posts {
            if post.channel == self.requester.place.channel {
                shown.push((Audience::Channel, post.card));
                continue;
            }
            let unseen = campaign
                .map(|it| panel_keys::behind(&post.card, it, Viewer::Public))
                .unwrap_or_default();
            let state = self.channel_state(&post.channel);
            state.remember_buttons(unseen.iter().chain(post.card.controls()).chain(&of_action));
            state.keep_unread(post.card.clone());
            if ours && is_gm {
                shown.push((Audience::Elsewhere(post.channel), post.card));
            }
        }
        shown.extend(reply.private.map(|card| (Audience::Caller, card)));
        let is_told = !shown.is_empty();
        for (audience, card) in shown {
            self.offer_buttons(&card, campaign, &audience, output);
            let name = |user| {
                campaign.and_then(|campaign| campaign.member(user)).map(|it| it.name.clone())
            };
            output.mentions.extend(card.mentions.iter().map(|id| name(id).unwrap_or(id.clone())));
            self.write_files(&card, campaign, output).await;
            output.add_card(audience, card);
        }
        if is_told {
            self.here().remember_buttons(&of_action);
            output.unseen_keys.extend(of_action.into_iter().map(|button| button.key));
        }
        if let Some(form) = reply.form {
            self.open_paste_box(form, output);
        }
    }

    /// Lets a card's buttons be pressed here, and those that go with it unseen.
    fn offer_buttons(
        &mut self,
        card: &Card,
        campaign: Option<&Campaign>,
        audience: &Audience,
        output: &mut LineOutput,
    ) {
        let unseen = campaign.map_or(Vec::new(), |campaign| {
            let is_private = *audience == Audience::Caller;
            let viewer =
                if is_private { campaign.viewer(&self.requester.user.id) } else { Viewer::Public };
            panel_keys::behind(card, campaign, viewer)
        });
        self.here().remember_buttons(unseen.iter().chain(card.controls()));
        output.unseen_keys.extend(unseen.into_iter().map(|button| button.key));
    }

    async fn write_files(&self, card: &Card, campaign: Option<&Campaign>, output: &mut LineOutput) {
        let picture = match (&card.map, campaign) {
            (Some(map), Some(campaign)) => self.engine().draw(map, campaign.id).await,
            _ => None,
        };
        let picture = picture.map(|bytes| File { name: "map.png".to_owned(), bytes });
        for file in card.files.iter().chain(&picture) {
            match files::write(&self.folder, file) {
                Ok(path) => output.files.push(path),
                Err(error) => output.add_note(say!(
                    output.language,
                    "play-not-written",
                    name = file.name,
                    folder = self.folder.to_string_lossy(),
                    cause = error.to_string(),
                )),
            }
        }
    }

    fn open_paste_box(&mut self, form: Form, output: &mut LineOutput) {
        let mut card = Card::titled(form.title);
        card.add(Style::Plain, form.label);
        card.add(Style::Fixed, if form.text.is_empty() { form.example } else { form.text });
        card.add(Style::Faint, say!(output.language, "play-paste"));
        output.add_card(Audience::Terminal, card);
        self.paste = Some(PasteBox { id: form.id, text: String::new() });
    }
}
