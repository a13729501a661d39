//! The screen that switches notifications on and off, or says how to get them.

use crowncap_protocol::{NotificationKind, NotificationSwitch};
use crowncap_text as text;
use crowncap_ui::{controls::Switch, live, page::Page};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

use super::{
    PushState, browser::Obstacle, check_subscription, disable_push, enable_push, get_state,
};
use crate::{api, form::Submission, gate::require_sign_in, paths::ACCOUNT};

/// What the player can do about `obstacle`.
pub fn get_advice(obstacle: Obstacle) -> &'static str {
    match obstacle {
        Obstacle::PlainHttp => text::notifications_plain_http(),
        Obstacle::NotInstalled => text::notifications_not_installed(),
        Obstacle::Unsupported => text::notifications_unsupported(),
        Obstacle::PermissionDenied => text::notifications_denied(),
    }
}

fn get_kind_label(kind: NotificationKind) -> &'static str {
    match kind {
        NotificationKind::YourMove => text::notifications_your_move(),
        NotificationKind::Challenge => text::notifications_challenge(),
        NotificationKind::SatDown => text::notifications_sat_down(),
        NotificationKind::TimeRunningOut => text::notifications_time(),
        NotificationKind::Result => text::notifications_result(),
        NotificationKind::Tournament => text::notifications_tournament(),
    }
}

pub fn render_screen(_: &str) -> AnyView {
    require_sign_in(|_| {
        let (state, submission) = (Memo::new(|_| get_state()), Submission::default());
        let render_state = move |state| {
            match state {
            PushState::Unknown => ().into_any(),
            PushState::Unavailable(obstacle) => view! {
                <p class="card">{get_advice(obstacle)}</p>
                <p class="detail">{text::notifications_nudge_instead()}</p>
            }
            .into_any(),
            PushState::Off => view! {
                <p>{text::notifications_reason()}</p>
                <button class="button big primary" on:click=move |_| submission.run_request(enable_push())>
                    {text::notifications_turn_on()}
                </button>
            }
            .into_any(),
            PushState::On => view! {
                {render_switches(submission)}
                <button class="button" on:click=move |_| submission.run_request(disable_push())>
                    {text::notifications_turn_off()}
                </button>
            }
            .into_any(),
        }
        };
        view! {
            <Page title=text::notifications_title() back=ACCOUNT class="narrow">
                <div class="stack" aria-busy=move || submission.get_aria_busy()>
                    {live(move || { let state = state.get(); untrack(|| render_state(state)) })}
                    {submission.render_error()}
                </div>
            </Page>
        }
        .into_any()
    })
}

fn render_switches(submission: Submission) -> AnyView {
    let disabled_kinds = RwSignal::new(None::<Vec<NotificationKind>>);
    spawn_local(async move {
        match check_subscription().await {
            Ok(status) => _ = disabled_kinds.try_set(Some(status.disabled_kinds)),
            Err(error) => _ = submission.error.try_set(Some(error)),
        }
    });
    let render_switch = move |kind| {
        let show_switch = move |enabled: bool| {
            disabled_kinds.try_update(|kinds| {
                let kinds = kinds.get_or_insert_default();
                kinds.retain(|&other| other != kind);
                kinds.extend((!enabled).then_some(kind));
            });
        };
        // Not through `submission`, which would drop a second switch while the first is in flight.
        let set_switch = move |enabled: bool| {
            show_switch(enabled);
            spawn_local(async move {
                let result =
                    api::post::<()>("push/switch", &NotificationSwitch { kind, enabled }).await;
                if result.is_err() {
                    show_switch(!enabled);
                }
                submission.error.try_set(result.err());
            });
        };
        let is_on =
            Signal::derive(move || !disabled_kinds.read().iter().flatten().any(|&it| it == kind));
        view! { <Switch label=get_kind_label(kind) on=is_on set=set_switch /> }
    };
    view! {
        <fieldset disabled=move || disabled_kinds.read().is_none()>
            <legend>{text::notifications_legend()}</legend>
            <div class="rows">{NotificationKind::ALL.map(render_switch)}</div>
        </fieldset>
    }
    .into_any()
}
