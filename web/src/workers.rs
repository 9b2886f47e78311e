//! The executor that is made of workers. `page/runner/messages.ts` has the same shapes.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::time::Duration;

use dropwalk::check::executor::{Executor, Pending};
use dropwalk::protocol::{Call, Halt, Limits, Mode, Outcome, Run, Setting, Transcript, USUAL_NAME};
use dropwalk::value::Value;
use js_sys::Promise;
use serde::Deserialize;
use serde_json::json;
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen_futures::JsFuture;

/// So many calls are handed over ahead of the one that is awaited, to keep every worker busy.
const AHEAD: usize = 12;

#[wasm_bindgen]
extern "C" {
    /// What `page/engine/engine.worker.ts` gives each check.
    pub type Host;

    /// Resolves with the order's news, or with null once the check is stopped.
    #[wasm_bindgen(method)]
    fn submit(this: &Host, order: &str) -> Promise;

    /// Gives up the orders that are not finished.
    #[wasm_bindgen(method)]
    fn abandon(this: &Host);

    #[wasm_bindgen(method)]
    pub fn progress(this: &Host, progress: &str);
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum News {
    Reply { kind: String, payload: String },
    Printed { text: String, omitted: u64 },
    Late,
    Done { milliseconds: f64 },
    Broken { detail: String },
}

#[derive(Default)]
pub struct Hearing {
    pub transcript: Transcript,
    pub is_late: bool,
    elapsed: Duration,
}

pub struct Workers<'a> {
    pub host: &'a Host,
    pub file: &'a str,
    pub function: String,
    pub limits: Limits,
}

impl<'a> Workers<'a> {
    pub fn new(host: &'a Host, file: &'a str, function: Option<&str>, limits: Limits) -> Self {
        Self { host, file, function: function.unwrap_or(USUAL_NAME).to_owned(), limits }
    }

    /// Loads the file with its own calls off, to learn what it defines.
    pub async fn survey(&self, time: Duration) -> Result<Hearing, Halt> {
        hear(self.submit("survey", &[], time, false)).await
    }

    fn submit(&self, mode: &str, arguments: &[Value], time: Duration, own_calls: bool) -> Promise {
        let order = json!({
            "function": self.function,
            "mode": mode,
            "arguments": Value::List(arguments.into()).to_string(),
            "ownCalls": own_calls,
            "milliseconds": time.as_secs_f64() * 1e3,
            "megabytes": self.limits.megabytes,
        });
        self.host.submit(&order.to_string())
    }

    async fn run_in_order(
        &self,
        calls: &[Call],
        Setting { mode, time, own_calls }: Setting,
        take: &mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Result<(), Halt> {
        let mode = match mode {
            Mode::Serving => "serving",
            Mode::Fresh => "fresh",
            Mode::Timed => "timed",
            Mode::Traced { .. } => "traced",
        };
        let mut unsent =
            calls.iter().map(|call| self.submit(mode, &call.arguments, time, own_calls));
        let mut sent: VecDeque<Promise> = unsent.by_ref().take(AHEAD).collect();
        while let Some(next) = sent.pop_front() {
            let Hearing { mut transcript, is_late, elapsed } = hear(next).await?;
            if is_late || (transcript.has_value() && elapsed > time) {
                transcript.overrule(Outcome::TimedOut);
            }
            if take(transcript.into_run(self.file, elapsed, |_| Outcome::Exited(0))?).is_break() {
                break;
            }
            sent.extend(unsent.next());
        }
        Ok(())
    }
}

impl Executor for Workers<'_> {
    fn run<'a>(
        &'a mut self,
        calls: &'a [Call],
        setting: Setting,
        take: &'a mut dyn FnMut(Run) -> ControlFlow<()>,
    ) -> Pending<'a, ()> {
        Box::pin(async move {
            let ending = self.run_in_order(calls, setting, take).await;
            self.host.abandon();
            ending
        })
    }

    fn start_time(&self) -> Duration {
        Duration::from_millis(100)
    }
}

async fn hear(order: Promise) -> Result<Hearing, Halt> {
    let answer =
        JsFuture::from(order).await.map_err(|error| Halt::Environment(format!("{error:?}")))?;
    let all_news: Vec<News> = serde_json::from_str(&answer.as_string().ok_or(Halt::Stopped)?)
        .map_err(|error| Halt::Environment(error.to_string()))?;
    let mut hearing = Hearing::default();
    for news in all_news {
        match news {
            News::Reply { kind, payload } => hearing.transcript.record(&kind, &payload),
            News::Printed { text, omitted } => {
                hearing.transcript.prints.add(text.as_bytes());
                hearing.transcript.prints.total += omitted;
            }
            News::Late => hearing.is_late = true,
            News::Done { milliseconds } => hearing.elapsed = duration(milliseconds),
            News::Broken { detail } => return Err(Halt::Environment(detail)),
        }
    }
    Ok(hearing)
}

fn duration(milliseconds: f64) -> Duration {
    Duration::try_from_secs_f64(milliseconds / 1e3).unwrap_or_default()
}
