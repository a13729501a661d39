//! The card at the top of a tournament's page: where it stands, and what the reader can do next.

use crowncap_picker::format_settings;
use crowncap_picture::{Figure, Picture, Row};
use crowncap_protocol::tournament::{
    Cancellation, Format, MIN_ENTRANTS, OwnEntry, TournamentCommand, TournamentPhase,
    TournamentView, get_game_path, get_tournament_path,
};
use crowncap_share::{Post, render_share_button};
use crowncap_text as text;
use crowncap_ui::{clipboard::copy_button, live, when};
use leptos::prelude::*;

use super::{
    labels::{format_name, format_round, format_start_time, get_format_label},
    session::Session,
};

pub fn render_status(session: Session) -> AnyView {
    let headline = session.select_part(format_headline);
    let detail = session.select_part(format_detail);
    let own_status = session.select_part(|view| {
        view.own_entry.as_ref().map(|it| format_own_status(view, it)).unwrap_or_default()
    });
    let has_winner = session.select_part(|view| !view.podium.is_empty());
    let own_game = session.select_part(|view| view.own_entry.as_ref()?.game.clone());
    let can_enter = session.select_part(|view| view.accepts_entries && view.own_entry.is_none());
    let can_start =
        session.select_part(|view| view.can_manage && view.phase == TournamentPhase::Open);
    let is_too_small = session.select_part(|view| view.entrant_count < MIN_ENTRANTS);
    let invitation = session.select_part(|view| view.accepts_entries.then(|| view.link.clone()));
    let render_play_link = move || {
        let (number, opponent) = own_game.get()?;
        let path = get_game_path(&session.token.read_value(), number);
        Some(
            view! { <a class="button big primary" href=path>{text::tournament_play(format_name(&opponent))}</a> },
        )
    };
    view! {
        <section class="card tournament-status" class:won=has_winner aria-busy=move || session.submission.get_aria_busy()>
            {when(move || has_winner.get(), || view! { <span class="token king red"></span> })}
            <div role="status"><h2>{headline}</h2><small>{detail}</small></div>
            <p class="done" role="status">{own_status}</p>
            {live(render_play_link)}
            {when(move || can_enter.get(), move || view! {
                <button class="button big primary" on:click=move |_| session.send_command(TournamentCommand::Enter)>{text::tournament_enter()}</button>
            })}
            {when(move || can_start.get(), move || view! {
                <button class="button" class:primary=move || !can_enter.get() disabled=is_too_small on:click=move |_| session.send_command(TournamentCommand::Start)>
                    {text::tournament_start()}
                </button>
                {when(move || is_too_small.get(), || view! { <small>{text::api_error_too_few_entrants()}</small> })}
            })}
            {live(move || invitation.get().map(|link| copy_button(text::invitation_copy_link(), link)))}
            {when(move || has_winner.get(), move || render_share_button("button primary", Callback::new(move |()| create_post(session))))}
            {session.submission.render_error()}
        </section>
    }
    .into_any()
}

fn format_headline(view: &TournamentView) -> String {
    match view.phase {
        TournamentPhase::Open => view
            .starts_at
            .map_or_else(|| text::tournament_starts_by_organiser().to_owned(), format_start_time),
        TournamentPhase::Running => {
            format_round(view.schedule.format, view.round_index, view.round_count)
        }
        TournamentPhase::Finished => match view.podium.first() {
            Some(winner) => text::tournament_winner(format_name(&winner.name)),
            None => text::tournament_no_winner().to_owned(),
        },
        TournamentPhase::Cancelled(Cancellation::Organiser) => {
            text::tournament_cancelled_by_organiser().to_owned()
        }
        TournamentPhase::Cancelled(Cancellation::TooFewEntrants) => {
            text::tournament_cancelled_too_few().to_owned()
        }
        TournamentPhase::Cancelled(Cancellation::Expired) => {
            text::tournament_cancelled_expired().to_owned()
        }
    }
}

fn format_detail(view: &TournamentView) -> String {
    text::tournament_list_detail(view.entrant_count, get_format_label(view.schedule.format))
}

fn format_own_status(view: &TournamentView, entry: &OwnEntry) -> String {
    match view.phase {
        TournamentPhase::Open => text::tournament_own_entered(),
        TournamentPhase::Cancelled(_) => "",
        _ if entry.is_withdrawn => text::tournament_own_withdrawn(),
        TournamentPhase::Finished => {
            return text::tournament_own_rank(entry.rank, view.entrant_count);
        }
        _ if entry.game.is_some() => "",
        _ if entry.is_eliminated => text::tournament_own_eliminated(),
        _ if entry.has_bye => text::tournament_own_bye(),
        _ => text::tournament_own_waiting(),
    }
    .to_owned()
}

fn create_post(session: Session) -> Post {
    let view = session.view.get_untracked().expect("the view has loaded");
    let rows = view.podium.iter().map(|row| Row {
        rank: row.rank as u32,
        name: format_name(&row.name),
        score: match view.schedule.format {
            Format::Knockout => text::tournament_wins(row.tie_breaks[0]),
            _ => text::tournament_points(row.points),
        },
    });
    let rows: Vec<_> = rows.collect();
    Post {
        message: text::tournament_share_message(&view.name, rows.first().map_or("", |it| &it.name)),
        address: get_tournament_path(&session.token.read_value()),
        picture: Picture {
            subtitle: format_detail(&view),
            caption: format_settings(view.terms),
            title: view.name,
            figure: Figure::Podium(rows),
        },
        animation: None,
    }
}
