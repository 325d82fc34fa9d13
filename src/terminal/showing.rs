//! From the engine's outcomes to what each channel and speaker is shown.

use jiff::Timestamp;

use super::{
    Session,
    answer::{Answer, Audience},
    files,
    grammar::Mistake,
    room::Room,
    speaker::{SERVER, place},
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
    pub(super) async fn collect_leftovers(&mut self) {
        for parcel in self.engine().parcels(Timestamp::now()).await {
            let table = self.engine().table(&place(&parcel.channel)).await;
            if table.is_some_and(|table| table.venue.server == SERVER) {
                self.engine().delivered(parcel.id);
                self.room(&parcel.channel).keep_unread(parcel.card);
            }
        }
    }

    fn room(&mut self, channel: &str) -> &mut Room {
        self.rooms.entry(channel.to_owned()).or_default()
    }

    pub(super) async fn send(&mut self, input: Input, answer: &mut Answer) -> Result<(), Mistake> {
        let request = self.speaker.request(input).await;
        match self.engine().handle(&request, None, answer.now).await {
            Handled::Done(Done { reply, .. }) if reply.form.is_some() && !self.serves_a_person => {
                return Err(Mistake::NoPasteBox);
            }
            Handled::Done(done) => {
                answer.ok = !done.reply.is_refusal();
                self.witness(done, true, answer).await;
            }
            Handled::Refused(card) => {
                self.here().see(&card);
                answer.refuse(card);
            }
            Handled::Duplicate => {}
        }
        Ok(())
    }

    pub(super) async fn run_timers(&mut self, answer: &mut Answer) {
        let mut happened = Vec::new();
        self.engine().tick_watching(answer.now, |handled| happened.push(handled)).await;
        for handled in happened {
            match handled {
                Handled::Done(mut done) => {
                    let here = self.speaker.table().await.map(|table| table.id);
                    let ours = done.table.as_ref().map(|table| table.id) == here;
                    done.reply.private = None;
                    self.witness(done, ours, answer).await;
                }
                Handled::Refused(card) => answer.cards.push((Audience::Caller, card)),
                Handled::Duplicate => {}
            }
        }
    }

    /// Puts each card where it belongs. Of another campaign's doings, the speaker sees nothing.
    async fn witness(&mut self, done: Done, ours: bool, answer: &mut Answer) {
        let Done { reply, parcel, posted, entry, table } = done;
        let table = table.as_ref();
        if table.is_none_or(|table| table.venue.server == SERVER) {
            parcel.into_iter().chain(posted).for_each(|id| self.engine().delivered(id));
        }
        let user = &self.speaker.user.id;
        let is_gm = table.and_then(|table| table.member(user)).is_some_and(Member::is_gm);
        if let Some(table) = table.filter(|_| ours) {
            answer.learn(commands::facts(table, entry.as_ref(), user));
        }

        let mut shown = Vec::from_iter(reply.public.map(|card| (Audience::Channel, card)));
        for post in reply.posts {
            if post.channel == self.speaker.place.channel {
                shown.push((Audience::Channel, post.card));
                continue;
            }
            let room = self.room(&post.channel);
            room.see(&post.card);
            room.keep_unread(post.card.clone());
            if ours && is_gm {
                shown.push((Audience::Elsewhere(post.channel), post.card));
            }
        }
        shown.extend(reply.private.map(|card| (Audience::Caller, card)));
        for (audience, card) in shown {
            self.here().see(&card);
            let name = |user| table.and_then(|table| table.member(user)).map(|it| it.name.clone());
            answer.mentions.extend(card.mentions.iter().map(|id| name(id).unwrap_or(id.clone())));
            self.write_files(&card, table, answer).await;
            answer.cards.push((audience, card));
        }
        if let Some(form) = reply.form {
            self.open_paste_box(form, answer);
        }
    }

    async fn write_files(&self, card: &Card, table: Option<&Table>, answer: &mut Answer) {
        let picture = match (&card.map, table) {
            (Some(scene), Some(table)) => self.engine().draw(scene, table.id).await,
            _ => None,
        };
        let picture = picture.map(|bytes| File { name: "map.png".to_owned(), bytes });
        for file in card.files.iter().chain(&picture) {
            match files::write(&self.folder, file) {
                Ok(path) => answer.files.push(path),
                Err(error) => answer.say(say!(
                    answer.language,
                    "play-not-written",
                    name = file.name,
                    folder = self.folder.to_string_lossy(),
                    cause = error.to_string(),
                )),
            }
        }
    }

    fn open_paste_box(&mut self, form: Form, answer: &mut Answer) {
        let mut card = Card::titled(form.title);
        card.add(Style::Plain, form.label);
        if !form.text.is_empty() {
            card.add(Style::Fixed, form.text);
        }
        card.add(Style::Faint, say!(answer.language, "play-paste"));
        answer.cards.push((Audience::Aside, card));
        self.paste = Some((form.id, String::new()));
    }
}
