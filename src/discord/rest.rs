//! Calls to Discord's REST API, each with a time limit and a failure that is safe to log.

use std::time::{Duration, Instant};

use backon::{ExponentialBuilder, Retryable};
use reqwest::{Response, StatusCode, header::HeaderMap};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serenity::{
    builder::CreateAttachment,
    http::{Http, HttpBuilder, LightMethod, Multipart, MultipartUpload, Request, Route},
};
use tokio::time::timeout;

use super::{
    limiter::{Bucket, Limiter},
    payload::parse,
};
use crate::config::BotToken;

/// The time limit for a call with no deadline of its own.
pub const TIMEOUT: Duration = Duration::from_secs(10);
/// A call that moves a file has a second more for each so many bytes.
const SLOWEST_BYTES_A_SECOND: usize = 64 << 10;
/// The usual wait before a second try, without its jitter.
pub const FIRST_WAIT: Duration = Duration::from_millis(500);
/// The bound on a wait between two tries, unless a 429 asks for more.
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);

/// Discord's code for an interaction that has had its first reply.
pub const ALREADY_ANSWERED: u32 = 40060;
/// And for a forum, which takes no messages.
const NOT_A_TEXT_CHANNEL: u32 = 50008;
pub const ARCHIVED_THREAD: u32 = 50083;

/// Why a call failed. It never holds a URL, since an interaction's has its token in it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RestError {
    #[error("no answer in time")]
    Timeout,
    #[error("no connection")]
    Unreachable,
    #[error("an answer that could not be read: {0}")]
    Unreadable(String),
    #[error("rate limited for {0:?}")]
    RateLimited(Duration),
    #[error("HTTP {status}, code {code}: {detail}")]
    Refused { status: u16, code: u32, detail: String },
}

impl RestError {
    /// Says whether the same call may work later.
    pub fn is_temporary(&self) -> bool {
        !matches!(self, Self::Refused { status: ..500, .. })
    }

    /// Says whether Discord refused what was sent, and might take something plainer.
    pub fn is_rejection(&self) -> bool {
        matches!(self, Self::Refused { status: 400 | 413, code, .. }
            if ![ALREADY_ANSWERED, NOT_A_TEXT_CHANNEL, ARCHIVED_THREAD].contains(code))
    }

    /// Returns Discord's own error code, if it gave one.
    pub fn code(&self) -> Option<u32> {
        if let Self::Refused { code, .. } = self { Some(*code) } else { None }
    }

    /// Returns how long to wait before the next try: `planned`, or longer if a 429 asks for it.
    pub fn wait(&self, planned: Duration) -> Duration {
        match self {
            Self::RateLimited(asked) => planned.max(*asked),
            _ => planned,
        }
    }
}

/// Plans the waits between `tries` tries. They double from `first`, and have jitter.
pub fn backoff(first: Duration, tries: usize) -> ExponentialBuilder {
    ExponentialBuilder::new()
        .with_min_delay(first)
        // Jitter is added after the bound is applied, and can double a wait.
        .with_max_delay(LONGEST_WAIT / 2)
        .with_max_times(tries.saturating_sub(1))
        .with_jitter()
}

/// Makes a call up to `tries` times. Fails with the first permanent error, or else the last one.
pub async fn retry<T, F: Future<Output = Result<T, RestError>>>(
    tries: usize,
    call: impl FnMut() -> F,
) -> Result<T, RestError> {
    call.retry(backoff(FIRST_WAIT, tries))
        .when(RestError::is_temporary)
        .adjust(|failure, planned| Some(failure.wait(planned?)))
        .notify(|failure, wait| tracing::warn!("Discord gave {failure}; trying again in {wait:?}"))
        .await
}

/// Logs why a message was rejected, and sends each of `messages` in its place until one is not.
pub async fn send_instead<M, F: Future<Output = Result<Sent, RestError>>>(
    mut rejection: RestError,
    messages: Vec<M>,
    send: impl Fn(M) -> F,
) -> Result<Sent, RestError> {
    tracing::warn!("a message was rejected: {rejection}");
    for message in messages {
        match send(message).await {
            Err(failure) if failure.is_rejection() => rejection = failure,
            outcome => return outcome,
        }
    }
    Err(rejection)
}

/// What Discord answered to something that it took.
#[derive(Debug, Default)]
pub struct Sent(Vec<u8>);

impl Sent {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, RestError> {
        parse(&self.0).map_err(RestError::Unreadable)
    }

    /// Returns the id of the message that it made, if the answer gives one.
    pub fn message_id(&self) -> Option<u64> {
        let answer: serde_json::Value = self.read().ok()?;
        answer.pointer("/resource/message/id").or(answer.get("id"))?.as_str()?.parse().ok()
    }
}

pub struct Rest {
    client: reqwest::Client,
    /// With its `Bot` prefix.
    token: String,
    /// The host's `discord_api`.
    api: Option<String>,
    limiter: Limiter,
}

impl Rest {
    pub fn new(token: &BotToken, api: Option<&str>) -> reqwest::Result<Self> {
        let builder = reqwest::Client::builder().use_rustls_tls().timeout(TIMEOUT);
        Ok(Self {
            client: if api.is_some() { builder.no_proxy() } else { builder }.build()?,
            token: format!("Bot {}", token.reveal()),
            api: api.map(String::from),
            limiter: Limiter::default(),
        })
    }

    /// Makes the client that serenity's gateway must own. It makes one call, as it is built.
    pub fn gateway_http(&self) -> Http {
        // serenity's limiter ignores the proxy, and would call the real Discord.
        let builder =
            HttpBuilder::new(&self.token).client(self.client.clone()).ratelimiter_disabled(true);
        self.api.iter().fold(builder, HttpBuilder::proxy).build()
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        self.call(Request::new(route, LightMethod::Get), TIMEOUT).await?.read()
    }

    /// Sends JSON once, and fails unless Discord takes it in time. `files` has one at most, since
    /// serenity would give them all the same id.
    pub async fn send(
        &self,
        (method, route): (LightMethod, Route<'_>),
        body: &impl Serialize,
        files: &[CreateAttachment],
        limit: Duration,
    ) -> Result<Sent, RestError> {
        self.send_request(Request::new(route, method), body, files, limit).await
    }

    /// Like `send`, for a request that has parameters.
    pub async fn send_request(
        &self,
        request: Request<'_>,
        body: &impl Serialize,
        files: &[CreateAttachment],
        limit: Duration,
    ) -> Result<Sent, RestError> {
        let json = serde_json::to_string(body).expect("every body has only text for keys");
        if files.is_empty() {
            return self.call(request.body(Some(json.into_bytes())), limit).await;
        }
        let bytes = files.iter().map(|file| file.data.len()).sum();
        let upload = MultipartUpload::Attachments(files.to_vec());
        let form = Multipart { upload, fields: Vec::new(), payload_json: Some(json) };
        self.call(request.multipart(Some(form)), limit * 2 + time_to_move(bytes)).await
    }

    pub async fn delete(&self, route: Route<'_>) -> Result<(), RestError> {
        self.call(Request::new(route, LightMethod::Delete), TIMEOUT).await.map(drop)
    }

    /// Makes one call. It spends up to half of its time limit waiting for a rate limit; if that is
    /// not enough, it fails as if it had got a 429.
    async fn call(&self, request: Request<'_>, limit: Duration) -> Result<Sent, RestError> {
        let (bucket, latest) = (Bucket::of(&request), Instant::now() + limit / 2);
        let exchange = async {
            self.limiter.admit(&bucket, latest).await.map_err(RestError::RateLimited)?;
            let request = request.build(&self.client, &self.token, self.api.as_deref());
            let sent = request.map_err(|_| RestError::Unreachable)?.timeout(limit).send().await;
            self.read(sent.map_err(|_| RestError::Unreachable)?, bucket).await
        };
        timeout(limit, Box::pin(exchange)).await.unwrap_or(Err(RestError::Timeout))
    }

    /// Returns a response's body, or the error that it describes, and notes any limit that it gives.
    async fn read(&self, response: Response, bucket: Bucket) -> Result<Sent, RestError> {
        #[derive(Default, Deserialize)]
        #[serde(default)]
        struct ErrorBody {
            code: u32,
            message: String,
            errors: Option<serde_json::Value>,
            retry_after: Option<f64>,
            global: bool,
        }

        let (status, headers) = (response.status(), response.headers());
        let is_spent = number(headers, "x-ratelimit-remaining") == Some(0.0);
        let reset = number(headers, "x-ratelimit-reset-after").filter(|_| is_spent);
        let retry_after = number(headers, "retry-after");
        let is_global = headers.contains_key("x-ratelimit-global");
        let body = response.bytes().await.unwrap_or_default();
        let error = || serde_json::from_slice::<ErrorBody>(&body).unwrap_or_default();
        if status == StatusCode::TOO_MANY_REQUESTS {
            let error = error();
            let wait = seconds(error.retry_after.or(retry_after).unwrap_or(1.0));
            self.limiter.pause(bucket, wait);
            if is_global || error.global {
                self.limiter.pause_all(wait);
            }
            return Err(RestError::RateLimited(wait));
        }
        if let Some(reset) = reset {
            self.limiter.pause(bucket, seconds(reset));
        }
        if status.is_success() {
            return Ok(Sent(body.into()));
        }
        let ErrorBody { code, message, errors, .. } = error();
        let fields = errors.map(|errors| format!(" {errors}")).unwrap_or_default();
        Err(RestError::Refused { status: status.as_u16(), code, detail: message + &fields })
    }

    /// Downloads an attachment of about `size` bytes, or returns `None` as soon as it has more than
    /// `most`. Fails if it can't be fetched in time.
    pub async fn download(
        &self,
        url: &str,
        size: usize,
        most: usize,
    ) -> Result<Option<Vec<u8>>, RestError> {
        let fetch = async {
            let request = self.client.get(url).timeout(TIMEOUT + time_to_move(size));
            let mut response = request.send().await?.error_for_status()?;
            let mut bytes = Vec::with_capacity(size.min(most));
            while let Some(chunk) = response.chunk().await? {
                if bytes.len() + chunk.len() > most {
                    return Ok(None);
                }
                bytes.extend_from_slice(&chunk);
            }
            reqwest::Result::Ok(Some(bytes))
        };
        fetch.await.map_err(|_| RestError::Unreachable)
    }
}

fn time_to_move(bytes: usize) -> Duration {
    Duration::from_secs((bytes / SLOWEST_BYTES_A_SECOND) as u64)
}

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

/// Reads a wait that Discord asks for, of an hour at most.
fn seconds(asked: f64) -> Duration {
    Duration::try_from_secs_f64(asked.min(3600.0)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use backon::BackoffBuilder;

    use super::*;

    #[test]
    fn waits_double_up_to_a_bound_and_obey_a_429() {
        let second = Duration::from_secs(1);
        let waits: Vec<_> = backoff(second, 100).build().collect();
        assert_eq!(waits.len(), 99);
        assert!((second * 8..=second * 16).contains(&waits[3]));
        assert!(waits[20..].iter().all(|wait| (LONGEST_WAIT / 2..=LONGEST_WAIT).contains(wait)));
        assert!(waits[20..].iter().any(|wait| *wait != waits[20]), "there is no jitter");
        assert_eq!(RestError::Timeout.wait(waits[3]), waits[3]);
        assert_eq!(RestError::RateLimited(second * 20).wait(waits[3]), second * 20);
    }

    #[tokio::test]
    async fn a_retry_waits_as_long_as_a_429_asks_and_gives_up_after_its_tries() {
        let asked = FIRST_WAIT * 2 + Duration::from_millis(100);
        let mut calls = Vec::new();
        let outcome: Result<(), _> = retry(2, || {
            calls.push(std::time::Instant::now());
            std::future::ready(Err(RestError::RateLimited(asked)))
        })
        .await;
        assert_eq!(outcome, Err(RestError::RateLimited(asked)));
        assert_eq!(calls.len(), 2);
        assert!(calls[1] - calls[0] >= asked);
    }
}
