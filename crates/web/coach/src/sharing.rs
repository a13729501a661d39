//! Sharing a game from this device, and replaying a game that somebody shared.

use crowncap_play::{link::GameLink, shared_game::read_shared_game};
use crowncap_rules::Side;
use crowncap_share::{Post, render_share_button, render_share_panel};
use crowncap_text::{
    self as text,
    game::{Players, get_side_name},
};
use crowncap_ui::{game::Replay, page::Page};
use leptos::prelude::*;

use crate::study::address::{get_back_path, render_query};

pub fn render_game_share_button(link: GameLink) -> AnyView {
    render_share_button("icon-button", Callback::new(move |()| Post::from_game(link.clone(), "")))
}

/// The Share page of the game in the query, with a field for each name that the query lacks.
pub fn render_share_screen(_: &str) -> AnyView {
    render_query(|query| GameLink::try_from(query).map(render_share_page))
}

fn render_share_page(link: GameLink) -> AnyView {
    let is_unnamed = |side: &Side| link.names[*side as usize].is_empty();
    let unnamed_sides: Vec<_> = Side::BOTH.into_iter().filter(is_unnamed).collect();
    let link = RwSignal::new(link);
    let render_name_field = |&side: &Side| {
        let label = match unnamed_sides.len() {
            1 => text::share_own_name().to_owned(),
            _ => text::share_side_name(side.id()),
        };
        view! {
            <div class="field">
                <label for=side.id()>{label}</label>
                <input id=side.id() maxlength="40" autocomplete="nickname" placeholder=get_side_name(side) on:input:target=move |event| link.write().names[side as usize] = event.target().value() />
            </div>
        }
    };
    let fields = unnamed_sides.iter().map(render_name_field).collect_view();
    view! {
        <Page title=text::share_button() back=get_back_path() class="share-page">
            <div class="share-names">{fields}</div>
            {render_share_panel(Signal::derive(move || Post::from_game(link.get(), "")))}
        </Page>
    }
    .into_any()
}

pub fn render_shared_game(_: &str) -> AnyView {
    render_query(|query| {
        let link = read_shared_game(query)?;
        let names = Players { viewer: None, names: Some(&link.names) }.list_names();
        let (game, bottom) = (link.game.clone(), link.get_bottom_side());
        Ok(view! {
            <Replay game names bottom back="/" starts_at_end=true>{render_game_share_button(link)}</Replay>
        }
        .into_any())
    })
}
