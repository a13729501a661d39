//! Challenges: the list on the online home page, and the screens that send and answer one.

pub(crate) mod answer;
pub(crate) mod offer;

use crowncap_picker::format_settings;
use crowncap_protocol::{Challenge, ChallengeState};
use crowncap_text as text;
use crowncap_ui::{each, when};
use leptos::prelude::*;

use crate::{api, labels::format_house_rules, paths::format_challenge_path, widgets::LinkRow};

pub fn render_list(refresh: Trigger) -> AnyView {
    let challenges = api::watch_resource::<Vec<Challenge>>("challenges", refresh);
    let get_challenges = move || challenges.get().unwrap_or_default();
    let get_key = |challenge: &Challenge| format!("{} {}", challenge.id, get_tag(challenge).0);
    when(
        move || !get_challenges().is_empty(),
        move || {
            view! {
                <section>
                    <h2>{text::challenges_heading()}</h2>
                    <div class="rows">{each(get_challenges, get_key, render_row)}</div>
                </section>
            }
        },
    )
}

/// The label of a listed challenge's state, and its CSS class.
fn get_tag(challenge: &Challenge) -> (&'static str, &'static str) {
    match challenge.state {
        ChallengeState::Pending if challenge.incoming => (text::challenge_tag_answer(), "live"),
        ChallengeState::Pending => (text::challenge_tag_sent(), "faint"),
        _ => (text::challenge_tag_declined(), "lost"),
    }
}

fn render_row(challenge: Challenge) -> AnyView {
    let (tag, tag_class) = get_tag(&challenge);
    LinkRow {
        href: format_challenge_path(&challenge.id),
        title: text::format_account_name(&challenge.opponent),
        detail: format_settings(challenge.terms),
        note: format_house_rules(challenge.terms.rules),
        tag: tag.to_owned().into(),
        tag_class,
    }
    .render()
}

/// The two caps and a line that names the other player.
fn render_heading(heading: String) -> AnyView {
    view! {
        <div class="greeting">
            <span class="token cream"></span><span class="token red"></span>
            <h2>{heading}</h2>
        </div>
    }
    .into_any()
}
