//! The Share buttons of a game and of the scoreboard.

use crowncap_picture::{Figure, Picture, Row};
use crowncap_play::link::GameLink;
use crowncap_protocol::{Standing, Tally};
use crowncap_share::{Post, render_share_button};
use crowncap_text as text;
use leptos::prelude::*;

use crate::{
    auth::{Auth, AuthStatus},
    paths::HOME,
};

pub fn render_game_share_button(
    class: &'static str,
    create_link: Callback<(), GameLink>,
) -> AnyView {
    let create_post = move |()| Post::from_game(create_link.run(()), &get_site());
    render_share_button(class, Callback::new(create_post))
}

pub fn render_scoreboard_share_button(standings: Memo<Option<Vec<Standing>>>) -> AnyView {
    let create_post =
        move |()| create_scoreboard_post(standings.get_untracked().unwrap_or_default());
    render_share_button("button", Callback::new(create_post))
}

fn create_scoreboard_post(standings: Vec<Standing>) -> Post {
    let title = match &standings[..] {
        [first, second, ..] if second.rank > 1 => {
            text::picture_scoreboard_boss(text::format_account_name(&first.name))
        }
        _ => text::picture_scoreboard_level().to_owned(),
    };
    let to_row = |Standing { rank, name, tally: Tally { wins, draws, losses }, .. }| Row {
        rank,
        name: text::format_account_name(&name),
        score: text::picture_tally(draws, losses, wins),
    };
    Post {
        message: text::share_scoreboard_message(&title),
        picture: Picture {
            title,
            subtitle: text::scoreboard_heading().to_owned(),
            caption: text::picture_scoreboard_caption().to_owned(),
            figure: Figure::Ranking(standings.into_iter().map(to_row).collect()),
        },
        address: format!("{}{HOME}", get_site()),
        animation: None,
    }
}

/// The origin at which other people reach the server, or else an empty string.
fn get_site() -> String {
    match &*Auth::get().status.read_untracked() {
        AuthStatus::SignedIn(me) => me.site.clone(),
        _ => String::new(),
    }
}
