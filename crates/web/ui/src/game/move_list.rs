use std::ops::Range;

use crowncap_play::move_list::{AROUND, window};
use crowncap_rules::{Game, Route};
use crowncap_text as text;
use leptos::{ev, html, prelude::*};
use web_sys::Element;

use crate::{
    reactive::{each, when},
    time::{Timer, first_frame_drawn},
};

/// Long enough for a frame to be drawn.
const GROW_DELAY_MS: u64 = 30;

/// The moves of a game, which keeps the one on the board in view.
#[component]
pub fn MoveList(
    #[prop(into)] game: Signal<Game>,
    /// How many plies the board shows, if the player can pick. Otherwise it shows them all.
    #[prop(optional)]
    ply: Option<RwSignal<usize>>,
) -> impl IntoView {
    let count = Memo::new(move |_| game.read().history().len());
    let current = Signal::derive(move || {
        let length = game.read().history().len();
        ply.map_or(length, |ply| ply.get()).checked_sub(1)
    });
    let render_item = move |(index, route): (usize, Route)| {
        let game = game.read_untracked();
        let text = route.text(game.notation());
        let (number, is_second) = game.move_number(index);
        let number = (!is_second || index == 0).then_some(number);
        view! {
            <li data-ply=index + 1 data-number=number class=is_second.then_some("second")>
                {match ply {
                    Some(ply) => view! { <button tabindex="-1" on:click=move |_| ply.set(index + 1)>{text}</button> }.into_any(),
                    None => view! { <span>{text}</span> }.into_any(),
                }}
            </li>
        }
        .into_any()
    };
    render_move_window("", count, current, &|window| {
        let list_routes = move || {
            let (range, game) = (window.get(), game.read());
            let routes = range.clone().zip(&game.history()[range]);
            routes.map(|(index, &route)| (index, route, route.text(game.notation()))).collect()
        };
        each(
            list_routes,
            |(index, _, text)| format!("{index} {text}"),
            move |(index, route, _)| render_item((index, route)),
        )
    })
}

/// A list of `count` moves that holds a range of them at a time, and keeps the one at the index
/// `current` marked and in view. `render_items` builds an `<li>` for each index in the range.
pub fn render_move_window(
    class: &'static str,
    count: Memo<usize>,
    current: Signal<Option<usize>>,
    render_items: &dyn Fn(Memo<Range<usize>>) -> AnyView,
) -> AnyView {
    let list = NodeRef::<html::Ol>::new();
    let current_index = Memo::new(move |_| current.get().unwrap_or_default());
    // An index that the player has paged to, until the board next changes.
    let paged = RwSignal::new(None::<usize>);
    Effect::watch(move || current_index.get(), move |_, _, _| paged.set(None), false);
    let in_view = Memo::new(move |_| {
        paged.get().filter(|&index| index < count.get()).unwrap_or(current_index.get())
    });
    let (grow, timer, drawn) = (Trigger::new(), Timer::default(), first_frame_drawn());
    let listed = Memo::new(move |before: Option<&Range<usize>>| {
        grow.track();
        if !drawn.get() {
            return 0..0;
        }
        window(before.cloned().unwrap_or_default(), in_view.get(), count.get())
    });
    Effect::new(move || {
        if window(listed.get(), in_view.get(), count.get()) != listed.get() {
            timer.set(GROW_DELAY_MS, move || grow.notify());
        }
    });
    let render_pager = move |label: &'static str, find_next: fn(Range<usize>) -> Option<usize>| {
        let find_next = move || find_next(listed.get()).filter(|&index| index < count.get());
        let turn_page = move |_| paged.set(untrack(find_next));
        when(
            move || count.get() > AROUND && !listed.read().is_empty() && find_next().is_some(),
            move || view! { <li class="more"><button on:click=turn_page>{label}</button></li> },
        )
    };

    // Turning the phone turns the list from a row into a column.
    let resized = Trigger::new();
    let listener = window_event_listener(ev::resize, move |_| resized.notify());
    on_cleanup(move || listener.remove());
    Effect::new(move || {
        resized.track();
        let (current, in_view, first) = (current.get(), in_view.get(), listed.read().start);
        request_animation_frame(move || {
            if let Some(list) = list.try_get_untracked().flatten() {
                mark_and_scroll(&list, first, current, in_view);
            }
        });
    });
    view! {
        <ol class=format!("moves {class}") node_ref=list aria-label=text::moves_label() data-empty=text::moves_empty() data-repeat tabindex="0">
            {render_pager(text::moves_earlier(), |listed| listed.start.checked_sub(1))}
            {render_items(listed)}
            {render_pager(text::moves_later(), |listed| Some(listed.end))}
        </ol>
    }
    .into_any()
}

/// Marks the move at `current` and scrolls to the one at `in_view`, in a `list` whose moves begin
/// at the index `first`.
fn mark_and_scroll(list: &Element, first: usize, current: Option<usize>, in_view: usize) {
    let find = |selector: &str| list.query_selector(selector).ok().flatten();
    let pager_count = usize::from(find(".more:first-child").is_some());
    let find_item = |index: usize| {
        find(&format!("[data-ply]:nth-child({})", index.checked_sub(first)? + pager_count + 1))
    };
    find("[aria-current]").map(|item| item.remove_attribute("aria-current"));
    current.and_then(find_item).map(|item| item.set_attribute("aria-current", "step"));
    if let Some(item) = find_item(in_view) {
        let (area, item) = (list.get_bounding_client_rect(), item.get_bounding_client_rect());
        let (x, y) = (item.right() - area.right(), item.bottom() - area.bottom());
        list.scroll_by_with_x_and_y(x + area.width() / 4.0, y + area.height() / 4.0);
    }
}
