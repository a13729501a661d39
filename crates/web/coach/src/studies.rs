//! The list of the player's studies.

pub mod storage;

use crowncap_play::studies::{SavedStudy, StudyPreview};
use crowncap_rules::Position;
use crowncap_text::{self as text, game::format_rule_set_name};
use crowncap_ui::{
    diagram::Diagram,
    each,
    icon::Icon,
    local,
    page::Page,
    row_limit::{MAX_LOCAL_ROW_COUNT, bind_row_limit},
    sheet::Confirm,
    time::day,
    when,
};
use leptos::prelude::*;

use crate::study::address::get_back_path;

const PAGE_SIZE: usize = 20;

fn get_title(study: &SavedStudy) -> String {
    Some(study.preview.title.as_str())
        .filter(|it| !it.is_empty())
        .unwrap_or(text::studies_untitled())
        .to_owned()
}

fn render_new_link() -> AnyView {
    view! { <a class="button primary" href="/analysis">{text::studies_new()}</a> }.into_any()
}

pub fn render_list(_: &str) -> AnyView {
    let studies = RwSignal::new(storage::list_studies());
    let reload = move || studies.set(storage::list_studies());
    local::watch(reload);
    let row_count = bind_row_limit("rows", PAGE_SIZE, MAX_LOCAL_ROW_COUNT);
    let show_more = move |_| *row_count.write() += PAGE_SIZE;
    let (is_confirming, target) = (RwSignal::new(false), RwSignal::new((0, String::new())));
    let delete = move |()| {
        storage::delete_study(target.get_untracked().0);
        reload();
    };
    let render_row = move |study: SavedStudy| {
        let (StudyPreview { rules, ref fen, .. }, title) =
            (study.preview.clone(), get_title(&study));
        let position = Position::from_fen(fen, rules.board()).unwrap_or(Position::start(rules));
        let (id, label, name) = (study.id, text::studies_delete_named(&title), title.clone());
        let confirm = move |_| {
            target.set((id, name.clone()));
            is_confirming.set(true);
        };
        view! {
            <div class="saved-study">
                <a href=storage::format_address_prefix(id) + "ply=0">
                    <Diagram position bottom=rules.first_to_move() />
                    <span><b>{title}</b>" "<small>{text::studies_detail(day(study.edited_at), format_rule_set_name(rules))}</small></span>
                </a>
                <button class="icon-button" aria-label=label on:click=confirm>{Icon::Close.view()}</button>
            </div>
        }
        .into_any()
    };
    let list_shown = move || studies.read().iter().take(row_count.get()).cloned().collect();
    view! {
        <Page title=text::studies_title() back=get_back_path()>
            {when(move || studies.read().is_empty(), || view! {
                <div class="empty"><span class="token king cream"></span><p>{text::studies_none()}</p>{render_new_link()}</div>
            })}
            {when(move || !studies.read().is_empty(), move || view! {
                {render_new_link()}
                <div class="rows">{each(list_shown, |it| format!("{} {}", it.id, it.edited_at), render_row)}</div>
            })}
            {when(move || row_count.get() < studies.read().len(), move || view! {
                <button class="button" on:click=show_more>{text::pdn_show_more()}</button>
            })}
            <Confirm
                open=is_confirming
                title=text::studies_delete_question().to_owned()
                text=Signal::derive(move || text::studies_delete_warning(target.get().1))
                yes=text::studies_delete()
                no=text::studies_keep()
                on_yes=delete
            />
        </Page>
    }
    .into_any()
}
