//! The clock, and timers that end with the view that set them.

use std::time::Duration;

use crowncap_play::saved::Time;
use leptos::prelude::*;
use wasm_bindgen::JsValue;

use crate::locale::list_date_locales;

pub fn now() -> Time {
    js_sys::Date::now() as Time
}

/// `options` are those of `Intl.DateTimeFormat`, as JSON.
fn create_date_format(options: &str) -> js_sys::Function {
    let options = js_sys::JSON::parse(options).unwrap_or_default();
    js_sys::Intl::DateTimeFormat::new(&list_date_locales(), &options.into()).format()
}

fn apply_date_format(format: &js_sys::Function, unix_ms: f64) -> String {
    let text = format.call1(&JsValue::NULL, &unix_ms.into());
    text.ok().and_then(|text| text.as_string()).unwrap_or_default()
}

/// The day of `time`, in the page's language.
pub fn day(time: Time) -> String {
    format_day(time as f64)
}

/// Like [`day`], for a time that may be before 1970.
pub fn format_day(unix_ms: f64) -> String {
    // Making a formatter takes far longer than using one.
    thread_local!(static FORMAT: js_sys::Function = create_date_format(r#"{"dateStyle":"medium"}"#));
    FORMAT.with(|format| apply_date_format(format, unix_ms))
}

/// The day and the minute of `time`, in the device's own time zone, which it names.
pub fn format_date_time(time: Time) -> String {
    const OPTIONS: &str = r#"{"weekday":"short","day":"numeric","month":"short",
        "hour":"numeric","minute":"2-digit","timeZoneName":"short"}"#;
    apply_date_format(&create_date_format(OPTIONS), time as f64)
}

pub async fn sleep(milliseconds: u64) {
    let wait = js_sys::Promise::new(&mut |done, _| {
        let _ = window()
            .set_timeout_with_callback_and_timeout_and_arguments_0(&done, milliseconds as i32);
    });
    let _ = wasm_bindgen_futures::JsFuture::from(wait).await;
}

/// Turns true once the view that is being built has been drawn.
pub fn first_frame_drawn() -> RwSignal<bool> {
    let drawn = RwSignal::new(false);
    request_animation_frame(move || set_timeout(move || _ = drawn.try_set(true), Duration::ZERO));
    drawn
}

/// Lets a long job stand back now and then, so that the page can draw and answer taps.
pub struct Pace(Time);

impl Default for Pace {
    fn default() -> Self {
        Self(now())
    }
}

impl Pace {
    const WORK_MS: u64 = 25;

    pub async fn breathe(&mut self) {
        if now().abs_diff(self.0) >= Self::WORK_MS {
            sleep(0).await;
            self.0 = now();
        }
    }
}

/// The milliseconds that `count` gives for the present time. It is read again as each of its
/// seconds turns, and only while it is running, so a screen with nothing counting stays asleep.
pub fn ticking(count: impl Fn(Time) -> Option<u64> + Send + Sync + 'static) -> Memo<Option<u64>> {
    tick_every(1_000, count)
}

/// Like [`ticking`], but `count` is read again only at each multiple of `period_ms`.
pub fn tick_every(
    period_ms: u64,
    count: impl Fn(Time) -> Option<u64> + Send + Sync + 'static,
) -> Memo<Option<u64>> {
    let (timer, turned) = (Timer::default(), Trigger::new());
    Memo::new(move |_| {
        turned.track();
        timer.cancel();
        let now = now();
        let (ms, next) = (count(now)?, count(now + 1)?);
        if next != ms {
            let wait = if next < ms { next % period_ms + 1 } else { period_ms - ms % period_ms };
            timer.set(wait, move || turned.notify());
        }
        Some(ms)
    })
}

/// Holds at most one waiting action, which is dropped when the view goes.
#[derive(Clone, Copy)]
pub struct Timer(StoredValue<Option<TimeoutHandle>>);

impl Default for Timer {
    fn default() -> Self {
        let timer = Self(StoredValue::new(None));
        on_cleanup(move || timer.cancel());
        timer
    }
}

impl Timer {
    /// Runs `action` after a while, in place of any that is waiting.
    pub fn set(self, milliseconds: u64, action: impl FnOnce() + 'static) {
        self.cancel();
        let action: Box<dyn FnOnce()> = Box::new(action);
        let handle = set_timeout_with_handle(action, Duration::from_millis(milliseconds));
        self.0.set_value(handle.ok());
    }

    pub fn cancel(self) {
        if let Some(handle) = self.0.try_update_value(Option::take).flatten() {
            handle.clear();
        }
    }
}
