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
    http::{LightMethod, Request, Route},
};
use tokio::time::Instant;

use super::{
    interaction::InteractionHandle,
    message::{self, EPHEMERAL, Message},
    rest::{ALREADY_ANSWERED, Rest, RestError, Sent, TIMEOUT, backoff, retry, send_instead},
};
use crate::ui::request::{Form, Suggestion};

/// Discord waits this long for the first reply.
pub const WINDOW: Duration = Duration::from_secs(3);
const TRIES: usize = 3;
const FIRST_PAUSE: Duration = Duration::from_millis(150);

/// The kinds of first reply.
const MESSAGE: u8 = 4;
const DEFERRAL: u8 = 5;
const ACKNOWLEDGEMENT: u8 = 6;
const UPDATE: u8 = 7;
const SUGGESTIONS: u8 = 8;
const MODAL: u8 = 9;

/// What Discord is to return for a first reply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Returns {
    Nothing,
    /// So that the message can be edited later.
    MessageId,
}

/// Where a message goes.
#[derive(Clone, Copy)]
enum Slot {
    /// The first reply, or a follow-up.
    New(Returns),
    /// In the place of the deferral.
    Deferral,
    /// In the place of the message that was clicked.
    Clicked,
}

pub struct Responder<'a> {
    rest: &'a Rest,
    pub handle: &'a InteractionHandle,
    pub arrived: Instant,
    replied: AtomicBool,
    /// The reply is deferred, and the next private message replaces the deferral.
    deferred: AtomicBool,
}

impl<'a> Responder<'a> {
    pub fn new(rest: &'a Rest, handle: &'a InteractionHandle) -> Self {
        Self {
            rest,
            handle,
            arrived: Instant::now(),
            replied: AtomicBool::new(false),
            deferred: AtomicBool::new(false),
        }
    }

    pub fn is_deferred(&self) -> bool {
        self.deferred.load(Relaxed)
    }

    /// Defers the reply, unless one has been sent. A deferral is always private, since the result
    /// may yet be a refusal.
    pub async fn defer(&self) -> Result<(), RestError> {
        if !self.replied.load(Relaxed) {
            self.send_first(DEFERRAL, &json!({ "flags": EPHEMERAL }), &[], Returns::Nothing)
                .await?;
            self.deferred.store(true, Relaxed);
        }
        Ok(())
    }

    pub async fn suggest(&self, suggestions: &[Suggestion]) -> Result<(), RestError> {
        self.send_first(SUGGESTIONS, &message::choices(suggestions), &[], Returns::Nothing)
            .await
            .map(drop)
    }

    pub async fn open_form(&self, form: &Form) -> Result<(), RestError> {
        self.send_first(MODAL, &message::modal(form), &[], Returns::Nothing).await.map(drop)
    }

    pub fn has_replied(&self) -> bool {
        self.replied.load(Relaxed)
    }

    /// Answers a click with nothing new.
    pub async fn acknowledge(&self) -> Result<(), RestError> {
        self.send_first(ACKNOWLEDGEMENT, &json!({}), &[], Returns::Nothing).await.map(drop)
    }

    /// Answers a click by putting a message in the place of the one that was clicked.
    pub async fn replace(&self, message: &Message) -> Result<(), RestError> {
        self.send(Slot::Clicked, message).await.map(drop)
    }

    /// Sends messages that only the caller sees. The first replaces any deferral. Stops at the
    /// first that Discord does not take.
    pub async fn send_private(&self, messages: Vec<Message>) -> Result<(), RestError> {
        for mut message in messages {
            if self.is_deferred() {
                self.send(Slot::Deferral, &message).await?;
                self.deferred.store(false, Relaxed);
            } else {
                message.flags = Some(EPHEMERAL);
                self.send(Slot::New(Returns::Nothing), &message).await?;
            }
        }
        Ok(())
    }

    /// Sends messages that the whole channel sees, and stops at the first that fails. Returns their
    /// ids, if `returns` asks for them.
    ///
    /// A deferral must have been replaced first, or the message would inherit its privacy.
    pub async fn send_public(
        &self,
        messages: &[Message],
        returns: Returns,
    ) -> Result<Vec<u64>, RestError> {
        let mut ids = Vec::new();
        for message in messages {
            ids.extend(self.send(Slot::New(returns), message).await?.message_id());
        }
        Ok(ids)
    }

    /// Sends a message, or something plainer if Discord rejects it.
    async fn send(&self, slot: Slot, message: &Message) -> Result<Sent, RestError> {
        match self.send_as_it_is(slot, message).await {
            Err(failure) if failure.is_rejection() => {
                let send = |it| async move { self.send_as_it_is(slot, &it).await };
                send_instead(failure, message.plainer(self.handle.language), send).await
            }
            outcome => outcome,
        }
    }

    async fn send_as_it_is(&self, slot: Slot, message: &Message) -> Result<Sent, RestError> {
        let (application_id, token) = (self.handle.application, self.handle.token.as_str());
        let files = &message.attachments;
        let call = match slot {
            Slot::Clicked => {
                let body = message.as_replacement();
                return self.send_first(UPDATE, &body, files, Returns::Nothing).await;
            }
            Slot::New(returns) if !self.has_replied() => {
                return self.send_first(MESSAGE, message, files, returns).await;
            }
            Slot::New(_) => {
                (LightMethod::Post, Route::WebhookFollowupMessages { application_id, token })
            }
            Slot::Deferral => (
                LightMethod::Patch,
                Route::WebhookOriginalInteractionResponse { application_id, token },
            ),
        };
        retry(TRIES, || self.rest.send(call, message, files, TIMEOUT)).await
    }

    /// Sends the first reply, and tries again while there is time. Discord takes only one, so a
    /// retry can't double it. Fails on a permanent error, or when the tries or the time run out.
    async fn send_first(
        &self,
        kind: u8,
        data: &impl Serialize,
        files: &[CreateAttachment],
        returns: Returns,
    ) -> Result<Sent, RestError> {
        #[derive(Serialize)]
        struct Callback<T> {
            r#type: u8,
            data: T,
        }

        let route = Route::InteractionResponse {
            interaction_id: self.handle.id,
            token: &self.handle.token,
        };
        let body = Callback { r#type: kind, data };
        let params =
            || (returns == Returns::MessageId).then(|| vec![("with_response", "true".to_owned())]);
        let request = || Request::new(route, LightMethod::Post).params(params());
        let call = || self.rest.send_request(request(), &body, files, WINDOW);
        let mut was_retried = false;
        let outcome = call
            .retry(backoff(FIRST_PAUSE, TRIES))
            .when(RestError::is_temporary)
            .adjust(|failure, planned| {
                let wait = failure.wait(planned?);
                (self.arrived.elapsed() + wait <= WINDOW).then_some(wait)
            })
            .notify(|_, _| was_retried = true)
            .await;
        let sent = match outcome {
            // An earlier try arrived after all.
            Err(failure) if was_retried && failure.code() == Some(ALREADY_ANSWERED) => {
                Sent::default()
            }
            outcome => outcome?,
        };
        self.replied.store(true, Relaxed);
        Ok(sent)
    }
}
