//! A group's ladder, with a challenge button by each name.

use crowncap_online::labels::format_rating;
use crowncap_protocol::{
    ChallengeGroup, GroupView, LadderRow, Me, Tally, format_profile_path, get_challenge_path,
};
use crowncap_text as text;
use crowncap_ui::{controls::Switch, each, when};
use leptos::prelude::*;

use crate::fields::{RowLimit, is_match, render_text_field};

/// The rows shown at first, besides the reader's own. A longer ladder can also be filtered.
const INITIAL_ROW_COUNT: usize = 16;

pub fn render_ladder(group: Memo<GroupView>, me: StoredValue<Me>) -> AnyView {
    let limit = RowLimit::new("members", INITIAL_ROW_COUNT);
    let (search, is_online_only) = (RwSignal::new(String::new()), RwSignal::new(false));
    let matches = Memo::new(move |_| {
        let (search, is_online_only) = (search.get(), is_online_only.get());
        let is_shown =
            |row: &&LadderRow| (row.online || !is_online_only) && is_match(&row.name, &search);
        group.read().ladder.iter().filter(is_shown).cloned().collect::<Vec<_>>()
    });
    let list_rows = move || {
        let (limit, me) = (limit.get(), me.read_value());
        let is_shown = |(index, row): &(usize, &LadderRow)| *index < limit || row.name == me.name;
        matches
            .read()
            .iter()
            .enumerate()
            .filter(is_shown)
            .map(|it| it.1.clone())
            .collect::<Vec<_>>()
    };
    let boss = Memo::new(move |_| {
        let group = group.read();
        let mut leaders =
            group.ladder.iter().take_while(|row| row.position.is_some_and(|it| it.rank == 1));
        leaders.next().filter(|_| leaders.next().is_none()).map(|row| row.name.clone())
    });
    let challenge = Memo::new(move |_| {
        let group = group.read();
        group.id.parse().ok().map(|id| ChallengeGroup { id, terms: group.terms })
    });
    let render = move |row: LadderRow| {
        let is_own = row.name == me.read_value().name;
        render_row(row, is_own, boss, challenge)
    };
    // A long list starts short again, so that the tap does not build hundreds of rows.
    let set_online_only = move |is_on: bool| {
        limit.set(INITIAL_ROW_COUNT);
        is_online_only.set(is_on);
    };
    let is_filterable = move || {
        group.read().ladder.len() > INITIAL_ROW_COUNT
            || is_online_only.get()
            || !search.read().is_empty()
    };
    view! {
        <section class="stack">
            <h2 id="ladder">{text::ladder_heading()}</h2>
            {when(is_filterable, move || view! {
                <div class="ladder-filter">
                    {render_text_field("ladder-search", text::group_find_member(), search)}
                    <Switch label=text::ladder_online_only() on=is_online_only set=set_online_only />
                </div>
            })}
            <table class="table ranking ladder" aria-labelledby="ladder">
                <thead>
                    <tr>
                        <th scope="col">{text::scoreboard_rank()}</th>
                        <th scope="col">{text::scoreboard_player()}</th>
                        <th scope="col">{text::rating_column()}</th>
                        <th scope="col"><span class="unseen">{text::ladder_challenge()}</span></th>
                    </tr>
                </thead>
                <tbody>{each(list_rows, |row| format!("{row:?}"), render)}</tbody>
            </table>
            {limit.render_button(Signal::derive(move || matches.read().len()))}
            <p class="detail">{text::ladder_explanation()}</p>
        </section>
    }
    .into_any()
}

fn render_row(
    row: LadderRow,
    is_own: bool,
    boss: Memo<Option<String>>,
    challenge: Memo<Option<ChallengeGroup>>,
) -> AnyView {
    let LadderRow { name, online, position, .. } = row;
    let detail = match position.map(|it| it.tally) {
        Some(Tally { wins, draws, losses }) => text::ladder_tally(draws, losses, wins),
        None => text::ladder_no_games().to_owned(),
    };
    let (label, profile_path) = (text::profile_challenge(&name), format_profile_path(&name));
    let name = StoredValue::new(name);
    let is_boss = move || boss.read().as_ref() == Some(&*name.read_value());
    let action = match is_own {
        true => view! { <span class="tag faint">{text::player_you()}</span> }.into_any(),
        false => view! {
            <a class="button small" aria-label=label href=move || get_challenge_path(&name.read_value(), challenge.get())>
                {text::ladder_challenge()}
            </a>
        }
        .into_any(),
    };
    view! {
        <tr class:boss=is_boss>
            <td>{position.map(|it| it.rank.to_string())}</td>
            <th scope="row">
                <a href=profile_path>
                    {name.get_value()}" "
                    {online.then(|| view! { <span class="online-dot" role="img" aria-label=text::ladder_online()></span> })}" "
                    {when(is_boss, || view! { <span class="boss-tag">{text::scoreboard_boss()}</span> })}" "
                    <small>{detail}</small>
                </a>
            </th>
            <td>{position.map(|it| format_rating(it.rating))}</td>
            <td>{action}</td>
        </tr>
    }
    .into_any()
}
