//! From the engine's outcomes to what each channel and speaker is shown.

use jiff::Timestamp;

use super::{
    Session,
    channel::ChannelState,
    files,
    grammar::LineError,
    output::{Audience, LineOutput},
    requester::{SERVER, place},
};
use crate::{
    commands::{
        self,
        exchange::{Form, Input},
    },
    engine::{Done, Handled},
    game::{Member, Table},
    view::{
        card::{Card, File, Style},
        text::say,
    },
};

impl Session {
    /// Takes what a killed process may not have shown. What is owed to Discord stays.
    pub(super) async fn collect_undelivered(&mut self) {
        for queued in self.engine().due_cards(Timestamp::now()).await {
            let table = self.engine().table(&place(&queued.channel)).await;
            if table.is_some_and(|table| table.venue.server == SERVER) {
                self.engine().delivered(queued.id);
                self.channel_state(&queued.channel).keep_unread(queued.card);
            }
        }
    }

    fn channel_state(&mut self, channel: &str) -> &mut ChannelState {
        self.channels.entry(channel.to_owned()).or_default()
    }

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
                self.show_outcome(done, true, output).await;
            }
            Handled::Refused(card) => {
                self.here().remember_buttons(&card);
                output.refuse(card);
            }
            Handled::Duplicate => {}
        }
        Ok(())
    }

    pub(super) async fn run_timers(&mut self, output: &mut LineOutput) {
        let mut happened = Vec::new();
        self.engine().tick_watching(output.now, |handled| happened.push(handled)).await;
        for handled in happened {
            match handled {
                Handled::Done(mut done) => {
                    let here = self.requester.table().await.map(|table| table.id);
                    let ours = done.table.as_ref().map(|table| table.id) == here;
                    done.reply.private = None;
                    self.show_outcome(done, ours, output).await;
                }
                Handled::Refused(card) => output.cards.push((Audience::Caller, card)),
                Handled::Duplicate => {}
            }
        }
    }

    /// Puts each card where it belongs. Of another campaign's doings, the speaker sees nothing.
    async fn show_outcome(&mut self, done: Done, ours: bool, output: &mut LineOutput) {
        let Done { reply, public_id, post_ids, entry, table } = done;
        let table = table.as_ref();
        if table.is_none_or(|table| table.venue.server == SERVER) {
            public_id.into_iter().chain(post_ids).for_each(|id| self.engine().delivered(id));
        }
        let user = &self.requester.user.id;
        let is_gm = table.and_then(|table| table.member(user)).is_some_and(Member::is_gm);
        if let Some(table) = table.filter(|_| ours) {
            output.add_facts(commands::facts(table, entry.as_ref(), user));
        }

        let mut shown = Vec::from_iter(reply.public.map(|card| (Audience::Channel, card)));
        for post in reply.posts {
            if post.channel == self.requester.place.channel {
                shown.push((Audience::Channel, post.card));
                continue;
            }
            let state = self.channel_state(&post.channel);
            state.remember_buttons(&post.card);
            state.keep_unread(post.card.clone());
            if ours && is_gm {
                shown.push((Audience::Elsewhere(post.channel), post.card));
            }
        }
        shown.extend(reply.private.map(|card| (Audience::Caller, card)));
        for (audience, card) in shown {
            self.here().remember_buttons(&card);
            let name = |user| table.and_then(|table| table.member(user)).map(|it| it.name.clone());
            output.mentions.extend(card.mentions.iter().map(|id| name(id).unwrap_or(id.clone())));
            self.write_files(&card, table, output).await;
            output.cards.push((audience, card));
        }
        if let Some(form) = reply.form {
            self.open_paste_box(form, output);
        }
    }

    async fn write_files(&self, card: &Card, table: Option<&Table>, output: &mut LineOutput) {
        let picture = match (&card.map, table) {
            (Some(scene), Some(table)) => self.engine().draw(scene, table.id).await,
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
        if !form.text.is_empty() {
            card.add(Style::Fixed, form.text);
        }
        card.add(Style::Faint, say!(output.language, "play-paste"));
        output.cards.push((Audience::Terminal, card));
        self.paste = Some((form.id, String::new()));
    }
}
