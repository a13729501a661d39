//! What else can be done with the game or the position on the analysis board.

use crowncap_play::link::{GameLink, MAX_QUERY_BYTES};
use crowncap_rules::Game;
use crowncap_text as text;
use crowncap_ui::{
    clipboard::copy_button, download::download_file, icon::Icon, sheet::Sheet, when,
};
use leptos::{prelude::*, task::spawn_local};

use super::state::Analysis;
use crate::study::address::{AddressWriter, format_play_address};

/// A field lays out all of its text, so it holds only this much until it is focused.
const MAX_PREVIEW_CHARS: usize = 1_000;

pub(super) fn render_menu(
    analysis: Analysis,
    writer: AddressWriter,
    open: RwSignal<bool>,
) -> AnyView {
    // One sheet with two pages, since each opening or closing restyles all that is behind it.
    let is_sharing = RwSignal::new(false);
    Effect::new(move || is_sharing.set(open.get() && is_sharing.get_untracked()));
    let title = Signal::derive(move || {
        if is_sharing.get() { text::analysis_share() } else { text::analysis_title() }.to_owned()
    });
    let render_item = move |label: &'static str, action: Box<dyn Fn() + Send>| {
        let on_click = move |_| {
            action();
            open.set(is_sharing.try_get_untracked() == Some(true));
        };
        view! { <button on:click=on_click><b>{label}</b>{Icon::Forward.view()}</button> }
    };
    let render_link = move |label: &'static str, format_address: fn(Analysis) -> String| {
        render_item(label, Box::new(move || writer.navigate(&format_address(analysis))))
    };
    view! {
        <Sheet open title>
            {when(move || !is_sharing.get(), move || view! { <div class="rows">
                {render_item(text::analysis_turn_board(), Box::new(move || analysis.bottom.update(|side| *side = !*side)))}
                {analysis.autosave.get_id().is_none().then(|| render_item(text::studies_save(), Box::new(move || analysis.save_study())))}
                {render_link(text::editor_title(), |it| get_position(it).format_address("/position"))}
                {render_link(text::analysis_play_from_here(), |it| format_play_address(&get_position(it).game))}
                {render_link(text::analysis_review_game(), format_review_address)}
                {render_item(text::analysis_share(), Box::new(move || is_sharing.set(true)))}
                {render_link(text::studies_title(), |_| "/studies".to_owned())}
                {render_link(text::analysis_open_file(), |_| "/pdn".to_owned())}
            </div> })}
            {when(move || is_sharing.get(), move || render_sharing(analysis))}
        </Sheet>
    }
    .into_any()
}

/// The position on the board, as a game with no moves.
fn get_position(analysis: Analysis) -> GameLink {
    let game = analysis.shown.read_untracked();
    GameLink::anonymous(Game::from_position(game.rule_set(), game.draw_rule(), game.position()))
}

fn format_review_address(analysis: Analysis) -> String {
    analysis.study.read_untracked().to_link().with_truncated_names().format_address("/review")
}

fn render_sharing(analysis: Analysis) -> AnyView {
    let (study, position) = (analysis.study.read_untracked(), get_position(analysis));
    let origin = window().location().origin().unwrap_or_default();
    let query = format!("{}&ply={}", study.to_query(), analysis.get_selected_number());
    let game_link = match query.len() {
        ..=MAX_QUERY_BYTES => {
            render_copyable(text::analysis_game_link(), format!("{origin}/analysis?{query}"))
        }
        size => {
            let message = text::analysis_game_link_too_long(MAX_QUERY_BYTES, size);
            view! { <p class="note">{message}</p> }.into_any()
        }
    };
    let pdn = study.to_pdn().to_string();
    let pdn_field = render_copyable(text::analysis_pdn(), pdn.clone());
    let save = move |_| spawn_local(download_file("crowncap-game.pdn", [pdn.clone()].into_iter()));
    view! {
        {game_link}
        {render_copyable(text::analysis_position_link(), origin + &position.format_address("/analysis"))}
        {render_copyable(text::editor_fen(), position.game.position().fen(position.game.notation()))}
        {pdn_field}
        <button class="button primary" on:click=save>{text::analysis_save_file()}</button>
    }
    .into_any()
}

fn render_copyable(label: &'static str, value: String) -> AnyView {
    let one_line = value.replace('\n', " ");
    let preview: String = one_line.chars().take(MAX_PREVIEW_CHARS).collect();
    view! {
        <div class="copyable" role="group" aria-label=label>
            <label class="entry">{label}<input readonly prop:value=preview on:focus:target=move |event| event.target().set_value(&one_line) /></label>
            {copy_button(text::analysis_copy(), value)}
        </div>
    }
    .into_any()
}
