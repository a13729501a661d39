//! A board on which either side can be moved, with a tree of variations and the engine's moves.

mod autosave;
mod editing;
mod engine_lines;
mod menu;
mod notes;
mod state;
mod tools;
mod variations;

use crowncap_play::link::{GameLink, LinkError};
use crowncap_rules::Game;
use crowncap_study::{NodeId, Study};
use crowncap_text as text;
use crowncap_ui::{
    board::Board,
    game::{Action, GameBar, Stepper},
    icon::Icon,
    page::Missing,
    router,
};
use leptos::prelude::*;

use crate::{
    studies::storage::{self, format_address_prefix},
    study::address::{self, AddressWriter},
};
use autosave::{Autosave, fits_address};
use state::Analysis;
use tools::Tools;

/// `/analysis`: the study in the address, or the stored one that it names.
pub fn screen(_: &str) -> AnyView {
    address::render_query(|query| {
        let back = address::get_back_path();
        let Some(id) = query.get(storage::ID_FIELD) else {
            let (study, selected) = Study::from_query(query)?;
            return Ok(render_study(
                Analysis::new(study, selected, Autosave::new(None)),
                None,
                back,
            ));
        };
        let Some(saved) = id.parse().ok().and_then(storage::read_study) else {
            let (title, text) = (text::studies_missing_title(), text::studies_missing());
            return Ok(view! { <Missing title text /> }.into_any());
        };
        let (study, selected) = read_study(&saved.query)?;
        Ok(render_study(Analysis::new(study, selected, Autosave::new(Some(saved))), None, back))
    })
}

/// Shows the study that `Study::to_query` wrote as `query`, at the address's `ply`.
///
/// Until the study is edited, its address is `address_prefix` and then a `ply` field.
pub fn open_game(query: &str, back: &str, address_prefix: String) -> AnyView {
    match read_study(query) {
        Ok((study, selected)) => {
            let analysis = Analysis::new(study, selected, Autosave::new(None));
            render_study(analysis, Some(address_prefix), back.to_owned())
        }
        Err(error) => address::render_error(error),
    }
}

/// The study in `query`, and its node at the address's `ply`.
fn read_study(query: &str) -> Result<(Study, NodeId), LinkError> {
    let study = Study::parse_stored(query)?;
    let number = router::query("ply").and_then(|ply| ply.parse().ok());
    let selected = study.find_node_by_number(number.unwrap_or_default());
    Ok((study, selected))
}

pub fn rehearse(game: Game) -> AnyView {
    let study = GameLink::anonymous(game).into();
    render_study(Analysis::new(study, NodeId::ROOT, Autosave::new(None)), None, String::new())
}

/// Keeps the study and the selected node in the address.
fn start_address_writer(analysis: Analysis, original_prefix: Option<String>) -> AddressWriter {
    let prefix = Memo::new(move |_| {
        let study = analysis.study.read();
        let is_at_risk = analysis.autosave.get_error_message().is_some();
        match (analysis.autosave.get_id(), &original_prefix) {
            // An address that holds the whole study survives a reload even when storage fails.
            (Some(id), _) if !(is_at_risk && fits_address(&study.to_query())) => {
                format_address_prefix(id)
            }
            (None, Some(prefix)) if !analysis.is_edited.get_value() => prefix.clone(),
            _ => format!("/analysis?{}&", study.to_query()),
        }
    });
    let track = move || {
        analysis.autosave.get_error_message();
        analysis.study.track();
        analysis.selected.track();
    };
    let address = move || format!("{}ply={}", prefix.read(), analysis.get_selected_number());
    AddressWriter::new(track, Signal::derive(address))
}

fn render_study(analysis: Analysis, prefix: Option<String>, back: String) -> AnyView {
    let writer = start_address_writer(analysis, prefix);
    let tools = Tools::start(analysis);
    let lines = tools.lines;
    let stepper = Stepper::new(
        move |offset| analysis.step(offset),
        Signal::derive(move || analysis.selected.get() != NodeId::ROOT),
        Signal::derive(move || analysis.with_selected(|node| !node.children.is_empty())),
    );
    variations::listen_for_keys(analysis);
    let status = Signal::derive(move || notes::format_status(analysis));
    editing::listen_for_keys(analysis);
    let (is_editor_open, is_menu_open) = (RwSignal::new(false), RwSignal::new(false));
    view! {
        <GameBar game=analysis.shown back>{editing::render_undo_button(analysis)}</GameBar>
        <main class="study analysis">
            <Board
                game=analysis.shown
                bottom=analysis.bottom
                playable=true
                on_move=move |route| analysis.play_move(route)
                on_swipe=move |offset| analysis.step(offset)
                status
                hint=Signal::derive(move || lines.list_first_moves().first().copied())
                alternatives=Signal::derive(move || lines.list_first_moves().into_iter().skip(1).collect())
            />
            <div class="panel" tabindex="0" role="region" aria-label=text::analysis_title()>
                {notes::render_players(analysis)}
                {variations::render_list(analysis)}
                {notes::render_comments(analysis)}
                {variations::render_choices(analysis)}
                {tools.render_tools()}
            </div>
            <div class="actions">
                {stepper.render_all_buttons()}
                <Action icon=Icon::Chat label=text::analysis_edit() on_press=move |()| is_editor_open.set(true) />
                <Action icon=Icon::More label=text::analysis_more() on_press=move |()| is_menu_open.set(true) />
            </div>
        </main>
        {editing::render_editor(analysis, is_editor_open)}
        {menu::render_menu(analysis, writer, is_menu_open)}
    }
    .into_any()
}
