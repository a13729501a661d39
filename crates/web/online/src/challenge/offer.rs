//! The screen that a tap on a name opens, to challenge that player or block them.

use crowncap_picker::{ClockChoices, render_clock_picker, render_rated_switch};
use crowncap_protocol::{
    Challenge, Clock, GameSettings, Kind, NewChallenge, format_profile_path, is_anonymous_name,
};
use crowncap_text as text;
use crowncap_ui::{icon::Icon, live, page::Bar, router};
use leptos::prelude::*;

use super::render_heading;
use crate::{
    api,
    blocks::{render_block_button, render_unblock_button},
    form::Submission,
    game_settings::{load_settings, render_rules_editor},
    gate::require_sign_in,
    paths::{ACCOUNT, HOME, format_challenge_path},
    widgets::render_error_page,
};

/// A group's settings from the query, or else the player's last rules and a day a move: the other
/// player is probably not online.
fn get_initial_settings() -> GameSettings {
    let default = load_settings(Kind::Private);
    match router::query("rules").and_then(|rules| rules.parse().ok()) {
        Some(rules) => {
            let clock = router::query("clock").and_then(|clock| clock.parse().ok());
            GameSettings { rules, clock, rated: router::query("rated").is_some() }
        }
        None => GameSettings { clock: Some(Clock::Days(1)), ..default },
    }
}

pub fn render_screen(_: &str) -> AnyView {
    require_sign_in(|me| match router::query("name").filter(|name| !name.trim().is_empty()) {
        Some(name) => render_form(name, me.is_anonymous()),
        None => render_error_page(text::challenge_title(), text::api_error_no_player()),
    })
}

fn render_form(name: String, is_anonymous: bool) -> AnyView {
    let (submission, refresh) = (Submission::default(), Trigger::new());
    let settings = RwSignal::new(get_initial_settings());
    let choose = Callback::new(move |chosen| settings.set(chosen));
    let heading = render_heading(text::challenge_offer_heading(text::format_account_name(&name)));
    let profile_link = (!is_anonymous_name(&name)).then(|| view! {
        <a class="icon-button" href=format_profile_path(&name) aria-label=text::profile_title()>{Icon::Graph.view()}</a>
    });
    let (name, blocked_names) =
        (StoredValue::new(name), api::watch_resource::<Vec<String>>("blocks", refresh));
    let is_blocked = Memo::new(move |_| {
        blocked_names
            .read()
            .iter()
            .flatten()
            .any(|it| it.to_lowercase() == name.read_value().to_lowercase())
    });
    let send = move |_| {
        let (opponent, group) = (name.get_value(), router::query("group"));
        let request = NewChallenge { opponent, terms: settings.get_untracked(), group };
        submission.run_request(async move {
            let challenge: Challenge = api::post("challenges", &request).await?;
            if !submission.is_abandoned() {
                router::go_instead(&format_challenge_path(&challenge.id));
            }
            Ok(())
        });
    };
    let render_content = move |is_blocked| {
        let block_button = move || render_block_button(name.get_value(), refresh);
        if is_blocked {
            return view! {
                <p class="card" role="status">{text::block_done()}</p>
                {render_unblock_button(name.get_value(), "button", submission, refresh)}
                {submission.render_error()}
            }
            .into_any();
        }
        if is_anonymous {
            return view! {
                <p>{text::challenge_needs_account()}</p>
                <a class="button primary" href=ACCOUNT>{text::challenge_create_account()}</a>
                {block_button()}
            }
            .into_any();
        }
        view! {
            {render_rules_editor(settings.into(), choose)}
            {render_clock_picker(settings.into(), choose, ClockChoices::Any)}
            {render_rated_switch(settings.into(), choose)}
            {block_button()}
            <div class="foot" aria-busy=move || submission.get_aria_busy()>
                {submission.render_error()}
                <button class="button big primary" on:click=send>{text::challenge_send()}</button>
            </div>
        }
        .into_any()
    };
    view! {
        <Bar title=text::challenge_title() back=router::previous().unwrap_or(HOME.to_owned())>{profile_link}</Bar>
        <main class="page narrow">
            {heading}
            {live(move || { let is_blocked = is_blocked.get(); untrack(|| render_content(is_blocked)) })}
        </main>
    }
    .into_any()
}
