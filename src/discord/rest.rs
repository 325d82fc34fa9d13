//! Calls to Discord's REST API, each with a time limit and a failure that is safe to log.

use std::{sync::Arc, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use reqwest::{Response, StatusCode, header::RETRY_AFTER};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serenity::{
    builder::CreateAttachment,
    http::{
        Http, HttpBuilder, LightMethod, Multipart, MultipartUpload, Ratelimiter, Request, Route,
    },
};
use tokio::time::timeout;

use crate::config::BotToken;

/// The time limit for a call with no deadline of its own.
pub const TIMEOUT: Duration = Duration::from_secs(10);
/// The time limit for a call that moves a file.
const FILE_TIMEOUT: Duration = Duration::from_secs(30);
/// The usual wait before a second try, without its jitter.
pub const FIRST_WAIT: Duration = Duration::from_millis(500);
/// The bound on a wait between two tries, unless a 429 asks for more.
const LONGEST_WAIT: Duration = Duration::from_secs(15 * 60);

/// Why a call failed. It never holds a URL, since an interaction's has its token in it.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum RestError {
    #[error("no answer in time")]
    Timeout,
    #[error("no connection")]
    Unreachable,
    #[error("an answer that could not be read")]
    Unreadable,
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

/// What Discord answered to something that it took.
#[derive(Debug, Default)]
pub struct Sent(Vec<u8>);

impl Sent {
    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&self.0).ok()
    }

    /// Returns the id of the message that it made, if the answer gives one.
    pub fn message_id(&self) -> Option<u64> {
        let answer: serde_json::Value = self.read()?;
        answer.pointer("/resource/message/id").or(answer.get("id"))?.as_str()?.parse().ok()
    }
}

pub struct Rest {
    client: reqwest::Client,
    http: Http,
}

impl Rest {
    pub fn new(token: &BotToken, api: Option<&str>) -> reqwest::Result<Self> {
        let builder = reqwest::Client::builder().use_rustls_tls().timeout(FILE_TIMEOUT);
        let client = if api.is_some() { builder.no_proxy() } else { builder }.build()?;
        Ok(Self { http: http(&client, token.reveal(), api), client })
    }

    /// Makes a second client of the same API, for serenity's gateway to own.
    pub fn gateway_http(&self) -> Http {
        http(&self.client, self.http.token(), self.http.proxy.as_deref())
    }

    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, RestError> {
        let body = self.call(Request::new(route, LightMethod::Get), TIMEOUT).await?;
        serde_json::from_slice(&body).map_err(|_| RestError::Unreadable)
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
        let json = serde_json::to_string(body).map_err(|_| RestError::Unreadable)?;
        let sent = if files.is_empty() {
            self.call(request.body(Some(json.into_bytes())), limit).await
        } else {
            let upload = MultipartUpload::Attachments(files.to_vec());
            let form = Multipart { upload, fields: Vec::new(), payload_json: Some(json) };
            self.call(request.multipart(Some(form)), (limit * 3).min(FILE_TIMEOUT)).await
        };
        sent.map(Sent)
    }

    pub async fn delete(&self, route: Route<'_>) -> Result<(), RestError> {
        self.call(Request::new(route, LightMethod::Delete), TIMEOUT).await.map(drop)
    }

    /// Makes one call, and returns its body. The time limit also covers the rate limiter, which
    /// sleeps through a 429 inside the call.
    async fn call(&self, request: Request<'_>, limit: Duration) -> Result<Vec<u8>, RestError> {
        let exchange = async {
            let response = self.perform(request).await.map_err(|_| RestError::Unreachable)?;
            read(response).await
        };
        timeout(limit, Box::pin(exchange)).await.unwrap_or(Err(RestError::Timeout))
    }

    /// Sends a request as `Http::request` does, but keeps the response, and so a 429's
    /// `Retry-After`.
    async fn perform(&self, request: Request<'_>) -> serenity::Result<Response> {
        if let Some(limiter) = &self.http.ratelimiter {
            return limiter.perform(request).await;
        }
        let request = request.build(&self.client, self.http.token(), self.http.proxy.as_deref())?;
        Ok(request.send().await?)
    }

    /// Downloads an attachment, or returns `None` as soon as it has more than `most` bytes. Fails
    /// if it can't be fetched in time.
    pub async fn download(&self, url: &str, most: usize) -> Result<Option<Vec<u8>>, RestError> {
        let fetch = async {
            let mut response = self.client.get(url).send().await?.error_for_status()?;
            let mut bytes = Vec::new();
            while let Some(chunk) = response.chunk().await? {
                if bytes.len() + chunk.len() > most {
                    return Ok(None);
                }
                bytes.extend_from_slice(&chunk);
            }
            reqwest::Result::Ok(Some(bytes))
        };
        let fetched = timeout(TIMEOUT * 2, fetch).await.map_err(|_| RestError::Timeout)?;
        fetched.map_err(|_| RestError::Unreachable)
    }

    pub async fn prune_routes(&self) {
        if let Some(limiter) = &self.http.ratelimiter {
            prune(limiter).await;
        }
    }
}

fn http(client: &reqwest::Client, token: &str, api: Option<&str>) -> Http {
    let builder = HttpBuilder::new(token).client(client.clone());
    match api {
        // The rate limiter ignores the proxy, and would call the real Discord.
        Some(api) => builder.proxy(api).ratelimiter_disabled(true).build(),
        None => builder.build(),
    }
}

/// Returns a response's body, or the error that its status and body describe.
async fn read(response: Response) -> Result<Vec<u8>, RestError> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct ErrorBody {
        code: u32,
        message: String,
        errors: Option<serde_json::Value>,
        retry_after: Option<f64>,
    }

    let status = response.status();
    let header = response.headers().get(RETRY_AFTER).and_then(|it| it.to_str().ok()?.parse().ok());
    let body = response.bytes().await.unwrap_or_default();
    if status.is_success() {
        return Ok(body.into());
    }
    let error: ErrorBody = serde_json::from_slice(&body).unwrap_or_default();
    if status == StatusCode::TOO_MANY_REQUESTS {
        let seconds = error.retry_after.or(header).unwrap_or(1.0).clamp(0.0, 3600.0);
        return Err(RestError::RateLimited(
            Duration::try_from_secs_f64(seconds).unwrap_or(TIMEOUT),
        ));
    }
    let fields = error.errors.map(|errors| format!(" {errors}")).unwrap_or_default();
    let detail = error.message + &fields;
    Err(RestError::Refused { status: status.as_u16(), code: error.code, detail })
}

/// Drops the rate limiter's buckets, but for those in use or still holding calls back. serenity
/// would keep one for every interaction it ever answered.
async fn prune(limiter: &Ratelimiter) {
    let now = std::time::SystemTime::now();
    let routes = limiter.routes();
    let mut routes = routes.write().await;
    routes.retain(|_, bucket| {
        Arc::strong_count(bucket) > 1
            || bucket.try_lock().is_ok_and(|limit| limit.reset().is_some_and(|reset| reset > now))
    });
    routes.shrink_to_fit();
}

#[cfg(test)]
mod tests {
    use backon::BackoffBuilder;
    use serenity::model::id::{ChannelId, InteractionId};

    use super::*;

    #[test]
    fn the_rate_limiter_is_on_unless_another_api_is_set() {
        let client = reqwest::Client::new();
        assert!(http(&client, "t", None).ratelimiter.is_some());
        assert!(http(&client, "t", Some("http://127.0.0.1:1")).ratelimiter.is_none());
    }

    #[tokio::test]
    async fn pruning_keeps_only_the_routes_in_use_or_still_limited() {
        let limiter = Ratelimiter::new(reqwest::Client::new(), "t");
        let routes = limiter.routes();
        let bucket = async |route: Route<'_>| {
            routes.write().await.entry(route.ratelimiting_bucket()).or_default().clone()
        };
        let callback =
            |id| Route::InteractionResponse { interaction_id: InteractionId::new(id), token: "t" };
        for id in 1..=1000 {
            bucket(callback(id)).await;
        }
        let _in_use = bucket(callback(7)).await;
        let channel = Route::ChannelMessages { channel_id: ChannelId::new(1) };
        let response = axum::http::Response::builder().header("x-ratelimit-reset-after", "600");
        let response = response.body("").unwrap().into();
        let request = Request::new(channel, LightMethod::Post);
        bucket(channel)
            .await
            .lock()
            .await
            .post_hook(&response, &request, &|_| (), false)
            .await
            .unwrap();

        prune(&limiter).await;
        let kept = routes.read().await;
        assert_eq!(kept.len(), 2);
        assert!(
            [callback(7), channel].iter().all(|it| kept.contains_key(&it.ratelimiting_bucket()))
        );
    }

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
