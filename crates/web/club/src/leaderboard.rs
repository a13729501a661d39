//! Each rule set's highest rated players.

use crowncap_online::{
    error::get_error_message,
    gate::require_sign_in,
    paths::{HOME, LEADERBOARD},
};
use crowncap_protocol::{LEADERBOARD_ACTIVE_DAYS, LeaderboardRow, Me, format_profile_path};
use crowncap_rules::RuleSet;
use crowncap_text::{self as text, game::format_rule_set_name};
use crowncap_ui::{
    each,
    icon::Icon,
    live,
    page::{Bar, loading},
    router,
};
use leptos::prelude::*;

use crate::{fields::RowLimit, resource::Resource};

const INITIAL_ROW_COUNT: usize = 20;

pub fn render_screen(_: &str) -> AnyView {
    require_sign_in(|me: Me| {
        let parse_rules = |text: String| text.parse().map(RuleSet::without_house_rules).ok();
        let initial = router::query("rules").and_then(parse_rules).unwrap_or_default();
        let (rules, own_name) = (RwSignal::new(initial), StoredValue::new(me.name.clone()));
        let choose = move |value| {
            let chosen = parse_rules(value).unwrap_or_default();
            router::rename(&format!("{LEADERBOARD}?rules={chosen}"));
            rules.set(chosen);
        };
        let render_option = |rules: RuleSet| {
            view! { <option value=rules.to_string() selected=rules == initial>{format_rule_set_name(rules)}</option> }
        };
        let profile_link = (!me.is_anonymous()).then(|| view! {
            <a class="icon-button" href=format_profile_path(&me.name) aria-label=text::profile_own()>{Icon::Graph.view()}</a>
        });
        let render_board = move || {
            let rows =
                Resource::<Vec<LeaderboardRow>>::fetch(format!("leaderboards/{}", rules.get()));
            live(move || match (rows.value.get(), rows.error.get()) {
                (Some(rows), _) => untrack(|| render_rows(rows, own_name)),
                (None, Some(error)) => {
                    view! { <p class="detail failure" role="alert">{get_error_message(error)}</p> }
                        .into_any()
                }
                (None, None) => loading(text::online_connecting()),
            })
        };
        view! {
            <Bar title=text::leaderboard_title() back=HOME>{profile_link}</Bar>
            <main class="page">
                <div class="field">
                    <label for="leaderboard-rules">{text::leaderboard_rules()}</label>
                    <select id="leaderboard-rules" on:change:target=move |event| choose(event.target().value())>
                        {RuleSet::ALL.into_iter().map(render_option).collect_view()}
                    </select>
                </div>
                {live(render_board)}
                <p class="detail">{text::leaderboard_explanation(LEADERBOARD_ACTIVE_DAYS)}</p>
            </main>
        }
        .into_any()
    })
}

fn render_rows(rows: Vec<LeaderboardRow>, own_name: StoredValue<String>) -> AnyView {
    if rows.is_empty() {
        return view! {
            <div class="empty"><span class="token king cream"></span><p>{text::leaderboard_empty()}</p></div>
        }
        .into_any();
    }
    let (limit, row_count) = (RowLimit::new("players", INITIAL_ROW_COUNT), rows.len());
    let render_row = move |LeaderboardRow { rank, name, rating, game_count }| {
        let (is_own, path) = (name == *own_name.read_value(), format_profile_path(&name));
        view! {
            <tr class:boss=is_own>
                <td>{rank.to_string()}</td>
                <th scope="row"><a href=path>{name}" "<small>{text::rating_game_count(game_count)}</small></a></th>
                <td>{rating.to_string()}</td>
            </tr>
        }
        .into_any()
    };
    let list_rows = move || rows.iter().take(limit.get()).cloned().collect();
    view! {
        <table class="table ranking" aria-label=text::leaderboard_title()>
            <thead>
                <tr>
                    <th scope="col">{text::scoreboard_rank()}</th>
                    <th scope="col">{text::scoreboard_player()}</th>
                    <th scope="col">{text::rating_column()}</th>
                </tr>
            </thead>
            <tbody>{each(list_rows, |row| row.name.clone(), render_row)}</tbody>
        </table>
        {limit.render_button(row_count.into())}
    }
    .into_any()
}
