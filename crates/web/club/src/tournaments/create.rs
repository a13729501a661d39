//! The form that creates a tournament.

use crowncap_online::{
    api::{self, IdempotencyKey},
    error::RequestError,
    form::{Form, Submission},
    gate::require_account,
};
use crowncap_picker::{ClockChoices, render_settings_picker};
use crowncap_protocol::{
    ApiError, Clock, GameSettings, GroupName, Kind, format_group_path,
    tournament::{Format, NewTournament, Schedule, get_tournament_path},
};
use crowncap_rules::RuleSet;
use crowncap_text as text;
use crowncap_ui::{
    controls::{Segments, Switch},
    page::Page,
    router, when,
};
use leptos::{html, prelude::*};

use super::{
    LIST_PATH,
    labels::{get_format_label, get_tie_rule},
};
use crate::fields::render_text_field;

/// The choices of a Swiss, where 0 is automatic.
const ROUND_COUNTS: [u8; 5] = [0, 3, 5, 7, 9];

/// The query may name a `group`, with its default `rules` and `clock`.
pub fn render_create_screen(_: &str) -> AnyView {
    require_account(|_| render_form())
}

fn render_form() -> AnyView {
    let group = router::query("group");
    let back = group.as_deref().map_or_else(|| LIST_PATH.to_owned(), format_group_path);
    let terms = RwSignal::new(GameSettings {
        rules: router::query("rules").and_then(|it| it.parse().ok()).unwrap_or_default(),
        clock: Some(router::query("clock").and_then(|it| it.parse().ok()).unwrap_or(Clock::STEADY)),
        ..GameSettings::default_for(Kind::Private)
    });
    let schedule = RwSignal::new(Schedule {
        format: Format::Knockout,
        is_double: false,
        has_ballots: false,
        round_count: None,
    });
    let (name, time_input) = (RwSignal::new(String::new()), NodeRef::<html::Input>::new());
    let (has_start_time, submission) = (RwSignal::new(false), Submission::default());
    // A retry of the same request keeps its key, so a lost response creates no second tournament.
    let last_attempt = StoredValue::new(None::<(NewTournament, IdempotencyKey)>);
    let build_request = move || {
        let start_time = time_input.get_untracked().map(|it| it.value()).unwrap_or_default();
        let (name, terms, mut schedule) =
            (name.get_untracked(), terms.get_untracked(), schedule.get_untracked());
        if name.parse::<GroupName>().is_err() {
            return Err(ApiError::TournamentName);
        }
        schedule.has_ballots &= terms.rules == RuleSet::ENGLISH;
        schedule.round_count = schedule.round_count.filter(|_| schedule.format == Format::Swiss);
        // A date and time with no offset is parsed in the device's zone. An invalid one becomes 0.
        let starts_at =
            has_start_time.get_untracked().then(|| js_sys::Date::parse(&start_time) as i64);
        Ok(NewTournament { name, schedule, terms, starts_at, group: group.clone() })
    };
    let submit = move |_: String| {
        let request = build_request();
        submission.run_request(async move {
            let request = request.map_err(RequestError::Api)?;
            let previous = last_attempt.try_get_value().flatten().filter(|(it, _)| *it == request);
            let key = previous.map_or_else(IdempotencyKey::generate, |(_, key)| key);
            last_attempt.try_set_value(Some((request.clone(), key)));
            let token: String = api::post_with_key("tournaments", &request, Some(key)).await?;
            if !submission.is_abandoned() {
                router::go_instead(&get_tournament_path(&token));
            }
            Ok(())
        });
    };
    let set_ballots = move |is_on| {
        schedule.update(|it| (it.has_ballots, it.is_double) = (is_on, it.is_double || is_on))
    };
    view! {
        <Page title=text::tournament_new() back>
            <Form submission on_submit=submit>
                {render_text_field("tournament-name", text::tournament_name(), name)}
                {render_schedule(schedule)}
                {render_settings_picker(terms.into(), Callback::new(move |it| terms.set(it)), ClockChoices::Timed)}
                {when(move || terms.get().rules == RuleSet::ENGLISH, move || view! {
                    <div class="rows"><Switch label=text::tournament_ballots() detail=Some(text::tournament_ballots_detail()) on=Signal::derive(move || schedule.get().has_ballots) set=set_ballots /></div>
                })}
                <div class="rows"><Switch label=text::tournament_set_time() detail=Some(text::tournament_set_time_detail()) on=has_start_time set=move |it| has_start_time.set(it) /></div>
                {when(move || has_start_time.get(), move || view! {
                    <div class="field">
                        <label for="start-time">{text::tournament_start_time()}</label>
                        <input id="start-time" node_ref=time_input type="datetime-local" value=format_default_start() />
                        <small>{text::tournament_start_time_hint()}</small>
                    </div>
                })}
                <div class="foot">
                    {submission.render_error()}
                    <button class="button big primary">{text::tournament_create()}</button>
                </div>
            </Form>
        </Page>
    }
    .into_any()
}

fn render_schedule(schedule: RwSignal<Schedule>) -> AnyView {
    let formats = [Format::Knockout, Format::League, Format::Swiss]
        .map(|it| (it, get_format_label(it).to_owned()));
    let format_detail = Signal::derive(move || match schedule.get().format {
        Format::Knockout => {
            format!("{} {}", text::tournament_knockout_detail(), get_tie_rule(Format::Knockout))
        }
        Format::League => text::tournament_league_detail().to_owned(),
        Format::Swiss => text::tournament_swiss_detail().to_owned(),
    });
    let lengths = vec![
        (1_u8, text::tournament_single().to_owned()),
        (2, text::tournament_double().to_owned()),
    ];
    let render_rounds = move || {
        let format_count = |count: u8| {
            if count == 0 {
                text::tournament_rounds_automatic().to_owned()
            } else {
                count.to_string()
            }
        };
        view! {
            <Segments
                legend=text::tournament_rounds()
                options=ROUND_COUNTS.map(|it| (it, format_count(it))).to_vec()
                chosen=Signal::derive(move || schedule.get().round_count.unwrap_or(0))
                choose=move |count: u8| schedule.write().round_count = (count > 0).then_some(count)
            />
        }
    };
    view! {
        <Segments
            legend=text::tournament_format()
            options=formats.to_vec()
            chosen=Signal::derive(move || schedule.get().format)
            choose=move |format| schedule.write().format = format
            detail=format_detail
        />
        {when(move || schedule.get().format == Format::Swiss, render_rounds)}
        <Segments
            legend=text::tournament_match_length()
            options=lengths
            chosen=Signal::derive(move || schedule.get().count_games() as u8)
            choose=move |count: u8| schedule.write().is_double = count == 2
        />
    }
    .into_any()
}

/// The hour after next, as a `datetime-local` value.
fn format_default_start() -> String {
    let date = js_sys::Date::new(&(js_sys::Date::now() + 2.0 * 3_600_000.0).into());
    let (year, month, day) = (date.get_full_year(), date.get_month() + 1, date.get_date());
    format!("{year}-{month:02}-{day:02}T{:02}:00", date.get_hours())
}
