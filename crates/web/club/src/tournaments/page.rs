//! A tournament's page.

use crowncap_online::widgets::{render_error_page, render_loading_page};
use crowncap_protocol::tournament::{
    Format, PageQuery, Section, SectionKind, TournamentCommand, TournamentPhase, get_game_path,
};
use crowncap_text as text;
use crowncap_ui::{controls::Segments, live, page::Page, router, sheet::Confirm, when};
use leptos::prelude::*;

use super::{
    LIST_PATH,
    crosstable::render_crosstable,
    match_sheet::MatchSheet,
    matches::render_matches,
    regulations::{list_regulations, render_corrections, render_regulations},
    session::Session,
    status::render_status,
};

pub fn render_screen(token: String) -> AnyView {
    let session = Session::start_polling(token);
    let is_loaded = Memo::new(move |_| session.view.read().is_some());
    live(move || match (session.is_missing.get(), is_loaded.get()) {
        (true, _) => render_error_page(text::tournament_title(), text::api_error_no_tournament()),
        (_, false) => render_loading_page(text::tournament_title(), LIST_PATH),
        (_, true) => untrack(|| render_page(session)),
    })
}

fn render_page(session: Session) -> AnyView {
    open_new_games(session);
    let title = session.select_part(|view| view.name.clone());
    let back = session.select_part(|view| {
        view.group.as_ref().map_or_else(
            || LIST_PATH.to_owned(),
            |(id, _)| crowncap_protocol::format_group_path(id),
        )
    });
    let regulations = session.select_part(list_regulations);
    let corrections = session.select_part(|view| view.corrections.clone());
    let sheet = MatchSheet::new(session);
    view! {
        <Page title back=back.get() class="tournament">
            {render_status(session)}
            <div class="stack tournament-section">
                {render_section(session, sheet)}
                {live(move || render_corrections(corrections.get()))}
            </div>
            <div class="stack">
                {live(move || render_regulations(regulations.get()))}
                {render_actions(session)}
            </div>
        </Page>
        {sheet.render()}
    }
    .into_any()
}

/// Takes the reader to a live game that starts while the page is open. One that was already
/// running only has its button, so that Back can return here.
fn open_new_games(session: Session) {
    let live_game = session.select_part(|view| {
        let (number, _) = view.own_entry.as_ref()?.game.as_ref()?;
        (!view.terms.is_slow()).then_some(*number)
    });
    let open_game = move |number: &Option<u32>, _: Option<&Option<u32>>, _| {
        if let Some(number) = number {
            router::go(&get_game_path(&session.token.get_value(), *number));
        }
    };
    Effect::watch(move || live_game.get(), open_game, false);
}

fn render_section(session: Session, sheet: MatchSheet) -> AnyView {
    let section = session.select_part(|view| view.section.clone());
    let layout = session.select_part(|view| (view.schedule.format, view.round_count));
    let kind = Signal::derive(move || match *section.read() {
        Section::Standings(_) => SectionKind::Standings,
        Section::Matches(_) => SectionKind::Matches,
    });
    let render_tabs = move || {
        let standings = (SectionKind::Standings, text::tournament_standings().to_owned());
        let options = match layout.get_untracked().0 {
            Format::Knockout => {
                vec![(SectionKind::Matches, text::tournament_bracket().to_owned()), standings]
            }
            _ => vec![standings, (SectionKind::Matches, text::tournament_games().to_owned())],
        };
        let choose = move |kind| {
            session.show_page(PageQuery { section: Some(kind), ..PageQuery::default() })
        };
        view! { <Segments legend=text::tournament_view() options chosen=kind choose /> }
    };
    let open_match = Callback::new(move |it| sheet.open_match(it));
    let render_content = move || {
        let (format, round_count) = layout.get();
        match section.get() {
            Section::Standings(table) if table.rows.is_empty() => ().into_any(),
            Section::Standings(table) => {
                render_crosstable(session, table, (round_count > 0).then_some(format))
            }
            Section::Matches(page) => {
                render_matches(session, page, (format, round_count), open_match)
            }
        }
    };
    (when(move || layout.get().1 > 0, render_tabs), live(render_content)).into_any()
}

fn render_actions(session: Session) -> AnyView {
    let has_games = session.select_part(|view| view.round_count > 0);
    let can_withdraw = session.select_part(|view| {
        !view.phase.has_ended()
            && view.own_entry.as_ref().is_some_and(|it| !it.is_withdrawn && !it.is_eliminated)
    });
    let can_cancel = session.select_part(|view| {
        view.can_manage && matches!(view.phase, TournamentPhase::Open | TournamentPhase::Running)
    });
    let render_export = move |label: &'static str, file: &'static str| {
        let path = format!("/api/tournaments/{}/{file}", session.token.read_value());
        view! { <a class="button small" href=path download=file>{label}</a> }
    };
    let render_confirmed =
        move |is_shown: Memo<bool>, command, [label, title, detail]: [&'static str; 3]| {
            when(
                move || is_shown.get(),
                move || {
                    let open = RwSignal::new(false);
                    view! {
                        <button class="quiet danger" on:click=move |_| open.set(true)>{label}</button>
                        <Confirm open title text=detail yes=label no=text::tournament_keep() on_yes=move |()| session.send_command(command) />
                    }
                },
            )
        };
    view! {
        {when(move || has_games.get(), move || view! {
            <div class="buttons">
                {render_export(text::tournament_export_pdn(), "games.pdn")}
                {render_export(text::tournament_export_csv(), "standings.csv")}
            </div>
        })}
        {render_confirmed(can_withdraw, TournamentCommand::Withdraw, [text::tournament_withdraw(), text::tournament_withdraw_title(), text::tournament_withdraw_detail()])}
        {render_confirmed(can_cancel, TournamentCommand::Cancel, [text::tournament_cancel(), text::tournament_cancel_title(), text::tournament_cancel_detail()])}
    }
    .into_any()
}
