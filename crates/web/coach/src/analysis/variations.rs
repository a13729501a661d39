//! The tree of moves on screen, and the ways to go from one variation to another.

use crowncap_study::{Annotation, ListItem, NodeId, Placement, Study};
use crowncap_text as text;
use crowncap_ui::{
    each,
    game::{listen_for_page_keys, render_move_window},
    live, when,
};
use leptos::prelude::*;

use super::state::Analysis;
use crate::study::format_move_number;

/// The list shows at most this much of a comment.
const MAX_EXCERPT_CHARS: usize = 140;

/// The up and down arrows go through the alternatives to the selected move.
pub(super) fn listen_for_keys(analysis: Analysis) {
    listen_for_page_keys(move |key| {
        let offset = match key {
            "ArrowUp" => -1,
            "ArrowDown" => 1,
            _ => return false,
        };
        let before = analysis.selected.get_untracked();
        analysis.select_relative(|tree, id| tree.find_sibling(id, offset));
        analysis.selected.get_untracked() != before
    });
}

/// Every move in PDN's order, a window of them at a time, and a button that leaves a variation.
pub(super) fn render_list(analysis: Analysis) -> AnyView {
    let items = Memo::new(move |_| analysis.study.read().list_moves());
    let count = Memo::new(move |_| items.read().len());
    let current = Signal::derive(move || {
        let selected = analysis.selected.get();
        items.read().iter().position(|item| item.node == selected)
    });
    let list = render_move_window("tree", count, current, &|window| {
        // An edit can give a node's id to another move, so the key holds all that an item shows.
        let list_items = move || {
            let study = analysis.study.read();
            let add_key = |item: &ListItem| (format_item_key(&study, item), item.clone());
            items
                .read()
                .iter()
                .skip(window.get().start)
                .take(window.get().len())
                .map(add_key)
                .collect()
        };
        each(list_items, |(key, _)| key.clone(), move |(_, item)| render_item(analysis, &item))
    });
    let is_in_variation = move || analysis.with_selected(|node| node.depth > 0);
    let leave_variation = move |_| analysis.select_relative(|tree, id| tree.find_branch_point(id));
    view! {
        <div class="notation">
            {list}
            {when(is_in_variation, move || view! {
                <button class="button small" on:click=leave_variation>{text::analysis_back_to_game()}</button>
            })}
        </div>
    }
    .into_any()
}

fn format_item_key(study: &Study, item: &ListItem) -> String {
    let (id, tree) = (item.node, study.tree());
    let flags = [item.starts_row, item.opens_variation].map(usize::from);
    let shape = [tree[id].ply, tree[id].depth, item.closed_variations.len(), flags[0], flags[1]];
    format!("{id:?} {shape:?} {} {}", format_move(study, id), tree.list_comments(id).join(" "))
}

/// The move of `id` and its marks: "c3-d4!".
pub(super) fn format_move(study: &Study, id: NodeId) -> String {
    let node = &study.tree()[id];
    let mut written =
        node.route.map(|it| it.text(study.main_line().notation())).unwrap_or_default();
    written.extend(node.annotations_at(Placement::AfterMove).filter_map(Annotation::to_symbol));
    written
}

/// Punctuation or a comment. The CSS draws `value`, so that an item's own text is only its move.
fn render_decoration(class: &'static str, mut value: String) -> Option<AnyView> {
    if let Some((end, _)) = value.char_indices().nth(MAX_EXCERPT_CHARS) {
        value.replace_range(end.., "…");
    }
    (!value.is_empty()).then(|| view! { <span class=class data-text=value></span> }.into_any())
}

fn render_item(analysis: Analysis, item: &ListItem) -> AnyView {
    let study = analysis.study.read_untracked();
    let (id, tree) = (item.node, study.tree());
    let node = &tree[id];
    let render_bracket = |bracket: &str| render_decoration("bracket", bracket.to_owned());
    let render_excerpt = |id: NodeId, at| render_decoration("excerpt", tree[id].join_comments(at));
    let introduction = render_excerpt(id, Placement::BeforeMove);
    // Inside the button, a bracket cannot be left alone at the end of a line.
    let mut prefix = if item.opens_variation { "(" } else { "" }.to_owned();
    let before = introduction.map(|it| (render_bracket(&std::mem::take(&mut prefix)), it));
    let closings = item.closed_variations.iter().flat_map(|&first| {
        render_bracket(")").into_iter().chain(render_excerpt(first, Placement::AfterVariation))
    });
    let after: Vec<_> =
        render_excerpt(id, Placement::AfterMove).into_iter().chain(closings).collect();

    let (_, is_second) = study.main_line().move_number(node.ply - 1);
    if item.starts_row || !is_second {
        prefix += &format_move_number(study.main_line(), node.ply - 1);
    }
    let classes = [
        ("variation", node.depth > 0),
        ("row", item.starts_row && node.depth == usize::from(item.opens_variation)),
        ("commented", !tree.list_comments(id).is_empty()),
    ];
    let classes: Vec<_> = classes.iter().filter(|class| class.1).map(|class| class.0).collect();
    view! {
        <li class=classes.join(" ") data-ply=node.ply>
            {before}
            <button tabindex="-1" data-text=prefix on:click=move |_| analysis.select_node(id)>{format_move(&study, id)}</button>
            {after}
        </li>
    }
    .into_any()
}

/// A button for each next move, where there are several.
pub(super) fn render_choices(analysis: Analysis) -> AnyView {
    let choices = Memo::new(move |_| {
        let study = analysis.study.read();
        let children = &study.tree()[analysis.selected.get()].children;
        let describe = |&id: &NodeId| (id, format_move(&study, id), study.tree()[id].depth);
        children.iter().filter(|_| children.len() > 1).map(describe).collect::<Vec<_>>()
    });
    let render_choice = move |(id, written, depth): (NodeId, String, usize)| {
        let (class, label) = match depth {
            0 => ("button small primary", text::analysis_main_move(&written)),
            _ => ("button small", text::analysis_variation_move(&written)),
        };
        view! { <button class=class aria-label=label on:click=move |_| analysis.select_node(id)>{written}</button> }
    };
    when(
        move || !choices.read().is_empty(),
        move || {
            view! {
                <div class="choices" role="group" aria-label=text::analysis_next_moves()>
                    {live(move || choices.get().into_iter().map(render_choice).collect_view())}
                </div>
            }
        },
    )
}
