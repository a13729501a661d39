//! A knockout's bracket, and the matches of one round of a league or Swiss.

use crowncap_protocol::tournament::{
    Format, MatchPage, MatchPlayer, MatchView, PageQuery, SectionKind,
};
use crowncap_text as text;
use leptos::prelude::*;

use super::{
    labels::{format_name, format_round},
    pager::Pager,
    session::Session,
};

pub fn render_matches(
    session: Session,
    matches: MatchPage,
    (format, round_count): (Format, usize),
    open_match: Callback<MatchView>,
) -> AnyView {
    let MatchPage { round_index, paired_round_count, page, page_count, columns } = matches;
    let build_query =
        |round, page| PageQuery { section: Some(SectionKind::Matches), round: Some(round), page };
    let round_pager = Pager {
        index: round_index,
        count: paired_round_count,
        label: text::tournament_round_of(round_index + 1, round_count),
        button_labels: [text::tournament_previous_round(), text::tournament_next_round()],
    };
    let is_knockout = format == Format::Knockout;
    let columns = columns.into_iter().zip(round_index..).map(|(matches, index)| {
        let slots = matches
            .into_iter()
            .map(|it| view! { <div class="slot">{render_match(it, open_match)}</div> });
        let heading =
            is_knockout.then(|| view! { <h3>{format_round(format, index, round_count)}</h3> });
        view! { <div class:pairings=!is_knockout>{heading}{slots.collect_view()}</div> }
    });
    view! {
        {round_pager.render(session, &|it| build_query(it, None))}
        <div class:bracket=is_knockout>{columns.collect_view()}</div>
        {Pager::for_pages(page, page_count).render(session, &|it| build_query(round_index, Some(it)))}
    }
    .into_any()
}

fn render_match(view: MatchView, open_match: Callback<MatchView>) -> AnyView {
    let has_result = view.games.iter().any(|game| game.result.is_some());
    let is_running = view.games.iter().any(|game| game.result.is_none());
    let vacant_label =
        if view.is_bye { text::tournament_bye() } else { text::tournament_undecided() };
    let players = view.players.each_ref().map(|player| match player {
        Some(player) => render_player(player, has_result),
        None => view! { <span class="vacant">{vacant_label}</span> }.into_any(),
    });
    let is_disabled = view.games.is_empty();
    view! {
        <button class="pairing" disabled=is_disabled on:click=move |_| open_match.run(view.clone())>
            {players}
            {is_running.then(|| view! { <em>{text::tournament_live()}</em> })}
        </button>
    }
    .into_any()
}

fn render_player(player: &MatchPlayer, has_result: bool) -> AnyView {
    view! {
        <span class:winner=player.is_winner class:own=player.is_viewer>
            <i>{player.seed}</i>" "<span>{format_name(&player.name)}</span>" "
            <b>{has_result.then_some(player.points)}</b>" "
        </span>
    }
    .into_any()
}
