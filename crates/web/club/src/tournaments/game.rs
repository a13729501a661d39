//! One game of a tournament: a redirect to its table while it runs, and its replay afterwards.

use crowncap_online::{
    sharing::render_game_share_button,
    widgets::{render_error_page, render_loading_page},
};
use crowncap_play::link::GameLink;
use crowncap_protocol::tournament::{GameLocation, get_tournament_path};
use crowncap_text as text;
use crowncap_ui::{game::Replay, router};
use leptos::prelude::*;

use super::{LIST_PATH, labels::format_name};
use crate::resource::Resource;

pub fn render_screen(token: String, number: u32) -> AnyView {
    let location = Resource::<GameLocation>::fetch(format!("tournaments/{token}/games/{number}"));
    let back = get_tournament_path(&token);
    location.render_screen(text::tournament_title(), back.clone(), move |location| {
        match location.get() {
            GameLocation::Table(path) => {
                router::go_instead(&path);
                render_loading_page(text::tournament_title(), LIST_PATH)
            }
            GameLocation::Record(record, names) => match record.replay() {
                Ok(game) => {
                    let (bottom, names) =
                        (record.rules.first_to_move(), names.each_ref().map(format_name));
                    let link = GameLink { game: game.clone(), names: names.clone(), player: None };
                    let share_button = render_game_share_button(
                        "icon-button",
                        Callback::new(move |()| link.clone()),
                    );
                    view! { <Replay game names bottom back=back.clone()>{share_button}</Replay> }
                        .into_any()
                }
                Err(_) => {
                    render_error_page(text::tournament_title(), text::api_error_no_game_record())
                }
            },
        }
    })
}
