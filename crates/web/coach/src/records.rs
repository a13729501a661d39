//! Results against the computer, and every game on this device.

use crowncap_play::{
    records::{LevelTallies, Records},
    saved::{Level, Saved, Score},
};
use crowncap_rules::RuleSet;
use crowncap_text::{
    self as text,
    game::{Players, format_house_rules, format_rule_set_name, format_verdict, get_level_name},
};
use crowncap_ui::{
    each,
    icon::Icon,
    live,
    page::{Page, loading},
    row_limit::{MAX_LOCAL_ROW_COUNT, bind_row_limit},
    saved_game::{format_game_path, get_player_names},
    store::Store,
    time::day,
    when,
};
use leptos::{prelude::*, task::spawn_local};

use crate::backup;

/// A list starts with this many games, and grows by twice as many.
const PAGE_SIZE: usize = 20;

pub fn screen(_: &str) -> AnyView {
    let store = Store::get();
    let games = RwSignal::new(None::<Vec<Saved>>);
    Effect::new(move || {
        store.changed.track();
        spawn_local(async move { drop(games.try_set(Some(store.list_all().await))) });
    });
    let records = Memo::new(move |_| games.read().as_deref().map(Records::of));
    view! {
        <Page title=text::records_title()>
            {render_list(games, false)}
            {live(move || records.get().map_or_else(|| loading(text::records_loading()), render_summary))}
            {render_list(games, true)}
            {when(move || records.read().is_some(), backup::render_section)}
        </Page>
    }
    .into_any()
}

fn render_list(games: RwSignal<Option<Vec<Saved>>>, is_finished: bool) -> AnyView {
    let (title, length) = match is_finished {
        true => {
            (text::records_past_games(), bind_row_limit("finished", PAGE_SIZE, MAX_LOCAL_ROW_COUNT))
        }
        false => (
            text::records_unfinished(),
            bind_row_limit("unfinished", PAGE_SIZE, MAX_LOCAL_ROW_COUNT),
        ),
    };
    // One more than is shown tells whether there are more.
    let selected = Memo::new(move |_| {
        let games = games.read();
        let matching = games.iter().flatten().filter(|saved| saved.is_finished() == is_finished);
        matching.take(length.get().saturating_add(1)).cloned().collect::<Vec<_>>()
    });
    let listed = move || selected.get().into_iter().take(length.get()).collect();
    let show_more = move |_| *length.write() += 2 * PAGE_SIZE;
    when(
        move || !selected.read().is_empty(),
        move || {
            view! {
                <section class="stack">
                    <h2>{title}</h2>
                    <div class="rows">{each(listed, |saved| format!("{}.{}", saved.id, saved.revision), render_game_row)}</div>
                    {when(move || selected.read().len() > length.get(), move || view! {
                        <button class="button" on:click=show_more>{text::records_show_more()}</button>
                    })}
                </section>
            }
        },
    )
}

fn render_summary(records: Records) -> AnyView {
    if records.total.games() == 0 {
        return view! {
            <div class="empty">
                <span class="token king cream"></span>
                <p>{text::records_empty()}</p>
                <a class="button primary" href="/computer">{text::home_play_computer()}</a>
            </div>
        }
        .into_any();
    }
    let total = records.total;
    let figures = [
        (text::records_best_streak(), records.best_streak),
        (text::records_current_streak(), records.streak),
        (text::records_wins(), total.wins),
        (text::records_draws(), total.draws),
        (text::records_losses(), total.losses),
    ];
    view! {
        <dl class="figures">
            {figures.map(|(name, figure)| view! { <div><dt>{name}</dt><dd>{figure}</dd></div> })}
        </dl>
        {records.tallies.into_iter().map(render_table).collect_view()}
    }
    .into_any()
}

fn render_table((rule_set, tallies): (RuleSet, LevelTallies)) -> impl IntoView {
    let played = Level::ALL.into_iter().zip(tallies).filter(|(_, tally)| tally.games() > 0);
    let rows = played.map(|(level, tally)| {
        view! {
            <tr>
                <th scope="row">{get_level_name(level)}</th>
                {[tally.wins, tally.draws, tally.losses].map(|count| view! { <td>{count}</td> })}
            </tr>
        }
    });
    let house_rules = Some(format_house_rules(rule_set)).filter(|line| !line.is_empty());
    let headings =
        [text::records_level(), text::records_won(), text::records_drawn(), text::records_lost()];
    view! {
        <table class="table">
            <caption>{format_rule_set_name(rule_set)}{house_rules.map(|line| view! { " "<small>{line}</small> })}</caption>
            <thead><tr>{headings.map(|name| view! { <th scope="col">{name}</th> })}</tr></thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
}

fn render_game_row(saved: Saved) -> AnyView {
    let (tag, class) = match (saved.game.outcome, saved.score()) {
        (None, _) => (text::records_move_count(saved.iter_moves().count()), ""),
        (_, Some(_)) if !saved.is_begun() => (text::records_not_begun().to_owned(), ""),
        (_, Some(Score::Win)) => (text::records_won().to_owned(), "won"),
        (_, Some(Score::Loss)) => (text::records_lost().to_owned(), "lost"),
        (Some(outcome), _) => (
            format_verdict(outcome, Players { viewer: None, names: Some(&saved.series.names) }),
            "",
        ),
    };
    let date = day(saved.played_at);
    let detail = match saved.computer.map(|computer| get_level_name(computer.level)) {
        Some(level) if saved.is_practice() => text::records_practice_detail(date, level),
        Some(level) => text::records_game_detail(date, level),
        None if saved.series.has_names() => {
            let [cream, red] = get_player_names(&saved);
            text::records_game_detail(date, text::picture_players(cream, red))
        }
        None => text::records_game_detail(date, text::home_pass_and_play()),
    };
    let href = match saved.is_finished() {
        true => format!("/replay/{}", saved.id),
        false => format_game_path(&saved),
    };
    view! {
        <a href=href>
            <span><b>{format_rule_set_name(saved.game.rules)}</b>" "<small>{detail}</small></span>
            " "<span class=format!("tag verdict {class}")>{tag}</span>
            {Icon::Forward.view()}
        </a>
    }
    .into_any()
}
