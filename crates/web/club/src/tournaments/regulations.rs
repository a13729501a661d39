//! A tournament's regulations, and the organiser's corrections.

use crowncap_picker::format_settings;
use crowncap_protocol::{
    Clock,
    tournament::{CorrectionView, Format, TournamentView},
};
use crowncap_text as text;
use leptos::prelude::*;

use super::labels::{format_name, format_result, get_tie_rule};

/// Each regulation's label and text.
pub fn list_regulations(view: &TournamentView) -> Vec<(&'static str, String)> {
    let schedule = view.schedule;
    let is_swiss = schedule.format == Format::Swiss;
    let mut length = String::from(if schedule.is_double {
        text::tournament_double()
    } else {
        text::tournament_single()
    });
    if schedule.has_ballots {
        length = format!("{length} · {}", text::tournament_ballots());
    }
    let no_shows = match view.terms.clock {
        Some(Clock::Days(_)) => text::tournament_no_shows_slow(),
        _ => text::tournament_no_shows_live(),
    };
    let (scoring, late_entry) = match is_swiss {
        true => (text::tournament_scoring_swiss(), text::tournament_late_entry_swiss()),
        false => (text::tournament_scoring(), text::tournament_late_entry_none()),
    };
    let round_count = schedule.round_count.filter(|_| is_swiss && view.round_count == 0);
    let regulations = [
        Some((text::tournament_fact_organiser(), format_name(&view.organiser))),
        view.group.as_ref().map(|(_, name)| (text::tournament_fact_group(), name.clone())),
        Some((text::tournament_fact_games(), format_settings(view.terms))),
        Some((text::tournament_match_length(), length)),
        round_count.map(|count| (text::tournament_rounds(), count.to_string())),
        Some((text::tournament_fact_scoring(), scoring.to_owned())),
        Some((text::tournament_fact_ties(), get_tie_rule(schedule.format).to_owned())),
        Some((text::tournament_fact_no_shows(), no_shows.to_owned())),
        Some((text::tournament_fact_late_entry(), late_entry.to_owned())),
    ];
    regulations.into_iter().flatten().collect()
}

pub fn render_regulations(regulations: Vec<(&'static str, String)>) -> AnyView {
    let rows =
        regulations.into_iter().map(|(label, value)| view! { <dt>{label}</dt><dd>{value}</dd> });
    view! { <section><h2>{text::tournament_regulations()}</h2><dl class="facts">{rows.collect_view()}</dl></section> }.into_any()
}

pub fn render_corrections(corrections: Vec<CorrectionView>) -> Option<AnyView> {
    let rows = corrections.iter().map(|it| {
        let names = it.players.each_ref().map(format_name);
        let result = format_result(Some(it.result), &names);
        let title = text::tournament_correction(&names[0], result, it.round_index + 1, &names[1]);
        let detail = text::tournament_correction_detail(
            format_name(&it.author),
            format_result(it.previous, &names),
        );
        view! { <div><p><b>{title}</b>" "<small>{detail}</small></p></div> }
    });
    (!corrections.is_empty()).then(|| {
        view! { <section class="corrections"><h2>{text::tournament_corrections()}</h2><div class="rows">{rows.collect_view()}</div></section> }.into_any()
    })
}
