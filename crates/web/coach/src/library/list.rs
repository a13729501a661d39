//! The opened file's diagnostics and its list of games.

use crowncap_pdn::{Listing, Summary};
use crowncap_rules::RuleSet;
use crowncap_text as text;
use crowncap_ui::{
    each, router,
    row_limit::{MAX_LOCAL_ROW_COUNT, bind_row_limit},
    time::format_day,
    when,
};
use leptos::{attr::custom::custom_attribute, prelude::*, task::spawn_local};

use super::{messages, state::Library};

const PAGE_SIZE: usize = 20;
/// A list of up to this many diagnostics starts expanded.
const MAX_EXPANDED_COUNT: usize = 3;

pub fn view_contents(library: Library, summary: Summary) -> AnyView {
    if summary.has_ambiguous_rules {
        return view_rule_choice(library, summary.inferred_rules);
    }
    let inferred = summary.inferred_rules.iter().map(|&it| text::game::format_rule_set_name(it));
    let errors = summary.errors.iter().map(messages::format_error).collect();
    let warnings = summary.warnings.iter().map(messages::format_warning).collect();
    let close_file = move |_| {
        router::rename("/pdn");
        library.close_file();
    };
    view! {
        {inferred.reduce(text::pdn_rule_set_list).map(|names| view! { <p class="detail">{text::pdn_read_as(names)}</p> })}
        {library.is_unsaved.get_untracked().then(|| view! { <p class="detail">{text::pdn_not_stored()}</p> })}
        {view_diagnostics("card faults", text::pdn_errors_title().to_owned(), errors, summary.error_count)}
        {view_diagnostics("card faults warnings", text::pdn_warnings_title(summary.warning_count), warnings, summary.warning_count)}
        {summary.first_rules.filter(|_| summary.game_count > 1).map(|rules| view! {
            <a class="button" href=format!("/analysis?rules={rules}&explore=file")>{text::explorer_open()}</a>
        })}
        {view_games(library, summary.game_count)}
        <button class="button" on:click=close_file>{text::pdn_close_file()}</button>
    }
    .into_any()
}

fn view_rule_choice(library: Library, rule_sets: Vec<RuleSet>) -> AnyView {
    let view_choice = move |rule_set| {
        view! {
            <button on:click=move |_| library.choose_rules(rule_set)>
                <span><b>{text::game::format_rule_set_name(rule_set)}</b>" "<small>{text::game::get_rule_set_summary(rule_set)}</small></span>
            </button>
        }
    };
    view! {
        <section class="stack">
            <h2>{text::pdn_rules_question()}</h2>
            <p class="detail">{text::pdn_rules_detail()}</p>
            <div class="rows">{rule_sets.into_iter().map(view_choice).collect_view()}</div>
        </section>
    }
    .into_any()
}

fn view_diagnostics(
    class: &'static str,
    title: String,
    mut lines: Vec<String>,
    total_count: usize,
) -> Option<AnyView> {
    if total_count > lines.len() {
        lines.push(text::pdn_unlisted_count(total_count - lines.len()));
    }
    (total_count > 0).then(|| {
        view! {
            <details class=class open={total_count <= MAX_EXPANDED_COUNT}>
                <summary>{title}</summary>
                <ul>{lines.into_iter().map(|line| view! { <li>{line}</li> }).collect_view()}</ul>
            </details>
        }
        .into_any()
    })
}

/// The search and the row count are in the address, so that Back and a reload restore them.
fn view_games(library: Library, game_count: usize) -> AnyView {
    let search = RwSignal::new(router::query("search").unwrap_or_default());
    let row_count = bind_row_limit("rows", PAGE_SIZE, MAX_LOCAL_ROW_COUNT);
    let (listings, has_more) = (RwSignal::new(Vec::new()), RwSignal::new(false));
    let has_no_match = RwSignal::new(false);
    Effect::new(move || {
        let (search, row_count) = (search.get(), row_count.get());
        spawn_local(async move {
            // One extra row shows whether there are more.
            let mut found = library.fetch_listings(search, row_count + 1).await;
            has_more.try_set(found.len() > row_count);
            has_no_match.try_set(found.is_empty() && game_count > 0);
            found.truncate(row_count);
            listings.try_set(found);
        });
    });
    let set_search = move |value: String| {
        router::set_query_parameter("search", &value);
        search.set(value);
    };
    let show_more = move |_| *row_count.write() += 2 * PAGE_SIZE;
    view! {
        {(game_count > PAGE_SIZE || !search.read_untracked().is_empty()).then(|| view! {
            <label class="entry">{text::pdn_search_label()}
                <input type="search" {..custom_attribute("autocorrect", "off")} prop:value=search.get_untracked() on:input:target=move |event| set_search(event.target().value()) />
            </label>
        })}
        {when(move || has_no_match.get(), || view! { <p class="detail">{text::pdn_no_match()}</p> })}
        {when(move || !listings.read().is_empty(), move || view! {
            <div class="rows">{each(move || listings.get(), |listing| listing.number.to_string(), |listing| render_listing(listing, None))}</div>
        })}
        {when(move || has_more.get(), move || view! {
            <button class="button" on:click=show_more>{text::pdn_show_more()}</button>
        })}
    }
    .into_any()
}

/// A whole PDN `date` in the page's language. Any other loses only its unknown parts.
fn format_date(date: String) -> String {
    let fields: Option<Vec<u16>> = date.split('.').map(|field| field.parse().ok()).collect();
    if let Some(&[year @ 1000..=9999, month @ 1..=12, day_of_month @ 1..=31]) = fields.as_deref() {
        let (month_index, day_of_month) = (i32::from(month) - 1, day_of_month.into());
        let start = js_sys::Date::new_with_year_month_day(year.into(), month_index, day_of_month);
        if start.get_date() as i32 == day_of_month {
            return format_day(start.get_time());
        }
    }
    date.trim_end_matches(['?', '.']).to_owned()
}

/// A row that opens the game of `listing`, after `ply` plies if that is given.
pub fn render_listing(listing: Listing, ply: Option<usize>) -> AnyView {
    let Listing { number, players, event, date, rule_set, result } = listing;
    let join_present = |values: [String; 2], join: fn(String, String) -> String| {
        values.into_iter().filter(|value| !value.is_empty()).reduce(join)
    };
    let title =
        join_present(players, text::pdn_players).unwrap_or_else(|| text::pdn_game_number(number));
    let detail = join_present([format_date(date), event], text::pdn_event_and_date)
        .unwrap_or_else(|| text::game::format_rule_set_name(rule_set));
    // A result that was not understood can be any text, so it is cut to the width of a score.
    let result: String = result.replace("1/2", "½").replace('*', "").chars().take(9).collect();
    let query = ply.map(|ply| format!("?ply={ply}")).unwrap_or_default();
    view! {
        <a href=format!("/pdn/{number}{query}")>
            <span><b>{title}</b>" "<small>{detail}</small></span>" "<span class="tag">{result}</span>
        </a>
    }
    .into_any()
}
