//! What the result sheet offers after a game on this device.

use crowncap_play::{
    saved::{Computer, Level, Score},
    solo::{Command, Solo},
};
use crowncap_rules::Game;
use crowncap_text::{
    self as text,
    game::{format_character_name, get_level_name},
};
use crowncap_ui::{
    game::render_score,
    icon::Icon,
    page::UpLink,
    preferences::Preferences,
    router::go_instead,
    saved_game::{create_share_link, get_player_name},
    store::Store,
};
use leptos::prelude::*;

use crate::{
    new_game::{Plan, start_game},
    seat::format_banter,
    session::Session,
    unsaved,
};

/// A callback that starts the game after that of `session`: against the same opponent, or against
/// the level that it is given.
pub fn create_rematch(session: Session) -> Callback<Option<Level>> {
    let (store, preferences) = (Store::get(), Preferences::get());
    Callback::new(move |level: Option<Level>| {
        let solo = session.solo.get_untracked();
        let (saved, last) = (solo.saved(), solo.game());
        if let Some(level) = level {
            preferences.change(|settings| settings.level = level);
        }
        let computer =
            saved.computer.map(|it| Computer { level: level.unwrap_or(it.level), side: it.side });
        let series =
            saved.series.clone().for_next_game(last.outcome().filter(|_| computer.is_none()));
        let game = Game::from_position(last.rule_set(), preferences.peek().draw_rule, last.start());
        start_game(store, Plan { game, computer, practice: saved.practice, series }, go_instead);
    })
}

/// The level above the one that the player has just beaten.
fn find_next_level(solo: &Solo) -> Option<Level> {
    let beaten = solo.saved().computer.filter(|_| solo.saved().score() == Some(Score::Win))?;
    Level::ALL.get(beaten.level as usize + 1).copied()
}

/// The character's last word, or the running score of pass and play.
fn render_summary(solo: &Solo) -> AnyView {
    let saved = solo.saved();
    match (saved.computer, format_banter(solo)) {
        (Some(_), _) if !saved.is_begun() => {
            view! { <p class="detail">{text::solo_not_recorded()}</p> }.into_any()
        }
        (Some(computer), Some(line)) => {
            view! { <p class=format!("quote {}", computer.level.id())>{line}</p> }.into_any()
        }
        (Some(_), None) => ().into_any(),
        (None, _) => {
            let series = saved.series.clone().with_result(solo.game().outcome());
            let players = [solo.home_side(), !solo.home_side()]
                .map(|side| (side, get_player_name(saved, side), series.win_counts[side as usize]));
            render_score(players, series.draw_count)
        }
    }
}

pub fn render_result_options(session: Session, rematch: Callback<Option<Level>>) -> impl IntoView {
    let solo = session.solo.get_untracked();
    let next_level = find_next_level(&solo);
    let render_next = move |level: Level| {
        view! {
            <button class=format!("button big primary opponent {}", level.id()) on:click=move |_| rematch.run(Some(level))>
                <span>{text::character_next(format_character_name(level))}" "<small>{get_level_name(level)}</small></span>
            </button>
        }
    };
    let rescue = view! {
        <button class="button" on:click=move |_| session.apply(Command::Rescue)>
            {Icon::TakeBack.view()}{text::solo_rescue()}
        </button>
    };
    let (again_class, share_class) = match next_level {
        Some(_) => ("button half", "button half"),
        None => ("button big primary", "button"),
    };
    // The `coach` bundle has the Share page, which keeps its code out of the first load.
    let share_address = create_share_link(&solo).format_address("/share");
    view! {
        {render_summary(&solo)}
        {unsaved::render_result_question()}
        {next_level.map(render_next)}
        <button class=again_class on:click=move |_| rematch.run(None)>{text::solo_play_again()}</button>
        {solo.can_rescue().then_some(rescue)}
        <a class=share_class href=share_address>{Icon::Share.view()}{text::share_button()}</a>
        <UpLink to="/" class="button half">{text::solo_home()}</UpLink>
    }
}
