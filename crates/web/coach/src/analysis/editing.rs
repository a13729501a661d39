//! The sheet that annotates, promotes and deletes moves, and the controls that undo an edit.

use crowncap_study::{EditError, MARKS, MAX_COMMENT_BYTES, NodeId, Study};
use crowncap_text as text;
use crowncap_ui::{icon::Icon, live, sheet::Sheet, when};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;

use super::{
    notes::format_edit_error,
    state::{Analysis, EditKind},
    variations::format_move,
};
use crate::study::format_move_number;

/// Ctrl+Z undoes, and with Shift redoes. A text field keeps those keys for itself.
pub(super) fn listen_for_keys(analysis: Analysis) {
    let listener = window_event_listener(ev::keydown, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
        let is_in_dialog = target.is_some_and(|it| matches!(it.closest("dialog"), Ok(Some(_))));
        if (event.ctrl_key() || event.meta_key())
            && event.key().eq_ignore_ascii_case("z")
            && !is_in_dialog
        {
            event.prevent_default();
            if event.shift_key() { analysis.redo_edit() } else { analysis.undo_edit() }
        }
    });
    on_cleanup(move || listener.remove());
}

pub(super) fn render_undo_button(analysis: Analysis) -> AnyView {
    when(
        move || analysis.history.read().can_undo(),
        move || {
            view! {
                <button class="icon-button" aria-label=text::analysis_undo() on:click=move |_| analysis.undo_edit()>{Icon::TakeBack.view()}</button>
            }
        },
    )
}

pub(super) fn render_editor(analysis: Analysis, open: RwSignal<bool>) -> AnyView {
    let title = Signal::derive(move || {
        let (study, id) = (analysis.study.read(), analysis.selected.get());
        match study.tree()[id].ply.checked_sub(1) {
            Some(index) => format!(
                "{} {}",
                format_move_number(study.main_line(), index),
                format_move(&study, id)
            ),
            None => text::moves_first_position().to_owned(),
        }
    });
    view! {
        <Sheet open title class="move-editor">
            // The fields are filled again for another node, or after another tab's edit.
            {live(move || {
                analysis.selected.track();
                analysis.autosave.reloaded.track();
                untrack(|| render_form(analysis, open))
            })}
        </Sheet>
    }
    .into_any()
}

fn render_form(analysis: Analysis, open: RwSignal<bool>) -> AnyView {
    let (study, id) = (analysis.study.read(), analysis.selected.get());
    // The label of the field that was typed in last, so that a run of typing is undone as one.
    let typed_field = StoredValue::new("");
    let edit_field =
        move |field: &'static str,
              edit: &dyn Fn(&mut Study, NodeId) -> Result<NodeId, EditError>| {
            let kind = match typed_field.get_value() == field && !field.is_empty() {
                true => EditKind::Continuation,
                false => EditKind::Annotation,
            };
            analysis.apply_edit(kind, edit);
            // A refused edit leaves no snapshot for the next one to continue from.
            if analysis.edit_error.read_untracked().is_none() {
                typed_field.set_value(field);
            }
        };
    let set_comment = move |comment: String| {
        edit_field("comment", &|study, id| study.set_comment(id, &comment).map(|()| id));
    };
    let set_title = move |title: String| {
        edit_field("title", &|study, id| study.set_title(&title).map(|()| id));
    };
    let render_mark = move |(mark, label): (&'static str, &'static str)| {
        let is_set = move || {
            analysis.study.read().get_mark(analysis.selected.get()).as_deref() == Some(mark)
        };
        let toggle_mark = move |_| {
            let new_mark = (!untrack(is_set)).then_some(mark);
            edit_field("", &|study, id| {
                study.set_mark(id, new_mark);
                Ok(id)
            });
        };
        view! { <button class="button small" aria-label=label title=label aria-pressed=move || is_set().to_string() on:click=toggle_mark>{mark}</button> }
    };
    let mark_labels = [
        text::analysis_mark_brilliant(),
        text::analysis_mark_good(),
        text::analysis_mark_interesting(),
        text::analysis_mark_doubtful(),
        text::analysis_mark_mistake(),
        text::analysis_mark_blunder(),
    ];
    let render_command = move |label: &'static str, class: &'static str, command: fn(Analysis)| {
        let run_command = move |_| {
            open.set(false);
            command(analysis);
        };
        view! { <button class=class on:click=run_command>{label}</button> }
    };
    let promote = |it: Analysis| it.apply_edit(EditKind::Annotation, &Study::promote_variation);
    let delete = |it: Analysis| it.apply_edit(EditKind::Annotation, &Study::delete_move);
    let format_status =
        move || match (analysis.edit_error.get(), analysis.autosave.get_error_message()) {
            (Some(error), _) => format_edit_error(error),
            (None, Some(message)) => message,
            _ if analysis.autosave.get_id().is_some() => text::studies_saved().to_owned(),
            _ => text::studies_unsaved().to_owned(),
        };
    let is_move = id != NodeId::ROOT;
    view! {
        {is_move.then(|| view! {
            <div class="marks" role="group" aria-label=text::analysis_marks()>
                {MARKS.into_iter().zip(mark_labels).map(render_mark).collect_view()}
            </div>
        })}
        <label class="entry">{text::analysis_comment()}
            <textarea rows="2" maxlength=MAX_COMMENT_BYTES prop:value=study.get_comment(id) on:input:target=move |event| set_comment(event.target().value())></textarea>
        </label>
        <label class="entry">{text::studies_name()}
            <input maxlength="100" prop:value=study.get_title().unwrap_or_default().to_owned() on:input:target=move |event| set_title(event.target().value()) />
        </label>
        <div class="buttons">
            {(study.tree()[id].depth > 0).then(|| render_command(text::analysis_promote(), "button", promote))}
            {is_move.then(|| render_command(text::analysis_delete(), "button destructive", delete))}
            {when(move || analysis.history.read().can_redo(), move || render_command(text::analysis_redo(), "button", Analysis::redo_edit))}
        </div>
        <p class="detail" role="status">{format_status}</p>
        <button class="button primary" on:click=move |_| open.set(false)>{text::rules_done()}</button>
    }
    .into_any()
}
