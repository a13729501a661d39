//! The online home page: the ways to start a game, and what has been played.

use crowncap_protocol::{ApiError, Code, InvitationToken, Kind, Me, OwnTable, Phase};
use crowncap_text as text;
use crowncap_ui::{icon::Icon, live, page::Bar, router, when};
use leptos::prelude::*;

use crate::{
    api, challenge,
    connection::Connection,
    error::RequestError,
    form::{Field, FieldKind, Form, Submission},
    game_settings::{load_settings, render_board_chooser, save_settings},
    gate::require_sign_in,
    history,
    labels::format_player,
    lobby,
    new_table::create_table,
    paths::{self, format_table_path},
    scoreboard::render_scoreboard,
    slow_games::{render_lists, render_offline_lists, render_with_offline_fallback, store_tables},
    widgets::LinkRow,
};

pub fn render_screen(_: &str) -> AnyView {
    render_with_offline_fallback(|| require_sign_in(render_home), render_offline_lists)
}

fn render_home(me: Me) -> AnyView {
    let connection = Connection::new(None);
    let own_tables = api::watch_resource::<Vec<OwnTable>>("tables", connection.refresh);
    Effect::new(move || own_tables.read().iter().for_each(|tables| store_tables(tables)));
    let [own_turns, other_turns] = render_lists();
    let (name, is_anonymous) = (text::format_account_name(&me.name), me.is_anonymous());
    let new_games = match is_anonymous {
        true => crate::anonymous::render_keep_games_section(None),
        false => (render_new_game_buttons(), render_join_form(), render_club_links()).into_any(),
    };
    view! {
        <Bar title=text::online_title() back="/">
            <a class="account" href=paths::ACCOUNT aria-label=text::online_account_link(&name)>
                <span>{name.clone()}</span>{Icon::Person.view()}
            </a>
        </Bar>
        {connection.render_banner()}
        <main class="page columns">
            <div class="stack">{own_turns}{challenge::render_list(connection.refresh)}{render_own_tables(own_tables)}{new_games}{other_turns}</div>
            <div class="stack">
                {(!is_anonymous).then(|| lobby::render_open_tables(connection, own_tables))}
                {render_scoreboard(connection.refresh)}
                {history::render_list(connection.refresh)}
            </div>
        </main>
    }
    .into_any()
}

fn render_new_game_buttons() -> AnyView {
    let submission = Submission::default();
    let quick_settings = RwSignal::new(load_settings(Kind::Quick));
    let choose_board = Callback::new(move |settings| {
        quick_settings.set(settings);
        save_settings(Kind::Quick, settings);
    });
    let render_button = move |kind: Kind, icon: Icon, label: &'static str, detail: &'static str| {
        let start = move |_| match kind {
            Kind::Private => create_table(submission, kind, load_settings(kind), router::go),
            Kind::Quick => {
                create_table(submission, kind, quick_settings.get_untracked(), router::go)
            }
            Kind::Open => router::go(paths::NEW_OPEN_TABLE),
        };
        view! {
            <button class="button big way" class:primary=kind == Kind::Private aria-description=detail on:click=start>
                {icon.view()}<span>{label}" "<small aria-hidden="true">{detail}</small></span>
            </button>
        }
    };
    view! {
        <div class="stack ways" aria-busy=move || submission.get_aria_busy()>
            {render_button(Kind::Private, Icon::People, text::online_private_table(), text::online_private_table_detail())}
            {render_button(Kind::Open, Icon::Globe, text::online_open_table(), text::online_open_table_detail())}
            <div class="quick-match">
                {render_button(Kind::Quick, Icon::Bolt, text::quick_match_title(), text::quick_match_detail())}
                {render_board_chooser(quick_settings.into(), choose_board)}
            </div>
            {submission.render_error()}
        </div>
    }
    .into_any()
}

fn render_club_links() -> AnyView {
    view! {
        <div class="club-links">
            <a class="button" href=paths::GROUPS>{Icon::Flag.view()}{text::groups_title()}</a>
            <a class="button" href=paths::TOURNAMENTS>{Icon::Trophy.view()}{text::tournament_list_title()}</a>
            <a class="button" href=paths::LEADERBOARD>{Icon::Graph.view()}{text::leaderboard_title()}</a>
        </div>
    }
    .into_any()
}

fn render_join_form() -> AnyView {
    let (submission, field) = (Submission::default(), Field::default());
    let last_code = RwSignal::new(None);
    let join = move |_: String| {
        if let Ok(token) = field.get_value().parse::<InvitationToken>() {
            return router::go(&token.to_invitation_path());
        }
        let code = field.get_value().parse::<Code>();
        last_code.set(code.ok());
        submission.run_request(async move {
            let code = code.map_err(RequestError::Api)?;
            match api::post::<Code>(&format!("tables/{code}/join"), &()).await {
                _ if submission.is_abandoned() => {}
                // A table with house rules shows them on its own page, beside "Sit down".
                Ok(_) | Err(RequestError::Api(ApiError::TermsChanged)) => {
                    router::go(&format_table_path(code));
                }
                Err(error) => return Err(error),
            }
            Ok(())
        });
    };
    let can_watch = move || {
        let error = submission.error.get();
        matches!(error, Some(RequestError::Api(ApiError::TableFull | ApiError::TableStarted)))
    };
    view! {
        <Form submission on_submit=join>
            <div class="join">
                {field.render(FieldKind::TableCode)}
                <button class="button">{text::online_join()}</button>
            </div>
            {submission.render_error()}
            {when(can_watch, move || view! {
                <a class="button" href=move || last_code.get().map(format_table_path)>{text::online_watch_instead()}</a>
            })}
        </Form>
    }
    .into_any()
}

fn render_own_tables(own_tables: RwSignal<Option<Vec<OwnTable>>>) -> AnyView {
    // Finished and slow games have lists of their own, and a quick match search ends with its screen.
    let is_active = |table: &OwnTable| match table.phase {
        Phase::Waiting => table.kind != Kind::Quick,
        _ => table.has_live_game(),
    };
    let get_tables =
        move || own_tables.get().into_iter().flatten().filter(is_active).collect::<Vec<_>>();
    let render_row = |OwnTable { code, phase, opponent, .. }| {
        let (tag, tag_class) =
            if phase == Phase::Playing { (text::own_table_carry_on(), "live") } else { ("", "") };
        LinkRow {
            href: format_table_path(code),
            title: opponent.as_ref().map_or(text::own_table_vacant().to_owned(), format_player),
            detail: text::own_table_code(code.as_str()),
            tag: tag.to_owned().into(),
            tag_class,
            ..LinkRow::default()
        }
        .render()
    };
    when(
        move || !get_tables().is_empty(),
        move || {
            view! {
                <section>
                    <h2>{text::own_tables_heading()}</h2>
                    <div class="rows">{live(move || get_tables().into_iter().map(render_row).collect_view())}</div>
                </section>
            }
        },
    )
}
