//! One interaction's replies: the first, which has three seconds, and those that follow it.

use std::{
    sync::atomic::{AtomicBool, Ordering::Relaxed},
    time::Duration,
};

use backon::Retryable;
use serde::Serialize;
use serde_json::json;
use serenity::{
    builder::CreateAttachment,
    http::{LightMethod, Route},
};
use tokio::time::Instant;

use super::{
    interaction::Ticket,
    message::{self, EPHEMERAL, Message},
    rest::{Failure, PATIENCE, Rest, backoff, retry},
};
use crate::commands::exchange::{Form, Suggestion};

/// Discord waits this long for the first reply.
pub const WINDOW: Duration = Duration::from_secs(3);
const ALREADY_ANSWERED: u32 = 40060;
const TRIES: usize = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(150);

/// The kinds of first reply.
const MESSAGE: u8 = 4;
const DEFERRAL: u8 = 5;
const SUGGESTIONS: u8 = 8;
const MODAL: u8 = 9;

pub struct Responder<'a> {
    rest: &'a Rest,
    pub ticket: &'a Ticket,
    pub arrived: Instant,
    replied: AtomicBool,
    /// A deferral stands, and the next message takes its place.
    thinking: AtomicBool,
}

impl<'a> Responder<'a> {
    pub fn new(rest: &'a Rest, ticket: &'a Ticket) -> Self {
        let (replied, thinking) = Default::default();
        Self { rest, ticket, arrived: Instant::now(), replied, thinking }
    }

    pub fn is_deferred(&self) -> bool {
        self.thinking.load(Relaxed)
    }

    /// Always in private, since nobody knows yet whether the answer is a refusal.
    pub async fn defer(&self) -> Result<(), Failure> {
        if !self.replied.load(Relaxed) {
            self.first(DEFERRAL, &json!({ "flags": EPHEMERAL }), &[]).await?;
            self.thinking.store(true, Relaxed);
        }
        Ok(())
    }

    pub async fn suggest(&self, suggestions: &[Suggestion]) -> Result<(), Failure> {
        self.first(SUGGESTIONS, &message::choices(suggestions), &[]).await
    }

    pub async fn open(&self, form: &Form) -> Result<(), Failure> {
        self.first(MODAL, &message::modal(form), &[]).await
    }

    /// To the caller alone.
    pub async fn whisper(&self, messages: Vec<Message>) -> Result<(), Failure> {
        for mut message in messages {
            if self.is_deferred() {
                let Ticket { application: application_id, token, .. } = self.ticket;
                let original = Route::WebhookOriginalInteractionResponse {
                    application_id: *application_id,
                    token,
                };
                self.later((LightMethod::Patch, original), &message).await?;
                self.thinking.store(false, Relaxed);
            } else {
                message.flags = Some(EPHEMERAL);
                self.send(&message).await?;
            }
        }
        Ok(())
    }

    /// To the channel. A deferral must have been ended first, or this would inherit its privacy.
    pub async fn announce(&self, messages: &[Message]) -> Result<(), Failure> {
        for message in messages {
            self.send(message).await?;
        }
        Ok(())
    }

    /// Always a new message, even for a click: an edit would drop the old one's map.
    async fn send(&self, message: &Message) -> Result<(), Failure> {
        if !self.replied.load(Relaxed) {
            return self.first(MESSAGE, message, &message.attachments).await;
        }
        let (application_id, token) = (self.ticket.application, self.ticket.token.as_str());
        let follow_up = Route::WebhookFollowupMessages { application_id, token };
        self.later((LightMethod::Post, follow_up), message).await
    }

    async fn later(
        &self,
        call: (LightMethod, Route<'_>),
        message: &Message,
    ) -> Result<(), Failure> {
        retry(TRIES, || self.rest.send(call, message, &message.attachments, PATIENCE)).await
    }

    /// Discord takes only one first reply, so trying again while there is time can't double it.
    async fn first(
        &self,
        kind: u8,
        data: &impl Serialize,
        files: &[CreateAttachment],
    ) -> Result<(), Failure> {
        #[derive(Serialize)]
        struct Callback<T> {
            r#type: u8,
            data: T,
        }

        let route = Route::InteractionResponse {
            interaction_id: self.ticket.id,
            token: &self.ticket.token,
        };
        let body = Callback { r#type: kind, data };
        let call = || self.rest.send((LightMethod::Post, route), &body, files, WINDOW);
        let mut was_retried = false;
        let outcome = call
            .retry(backoff(FIRST_PAUSE, TRIES))
            .when(Failure::is_passing)
            .adjust(|failure, planned| {
                let wait = failure.wait(planned?);
                (self.arrived.elapsed() + wait <= WINDOW).then_some(wait)
            })
            .notify(|_, _| was_retried = true)
            .await;
        match outcome {
            // An earlier try arrived after all.
            Err(failure) if was_retried && failure.code() == Some(ALREADY_ANSWERED) => {}
            outcome => outcome?,
        }
        self.replied.store(true, Relaxed);
        Ok(())
    }
}
