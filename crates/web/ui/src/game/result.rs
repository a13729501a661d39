use crowncap_play::link::GameLink;
use crowncap_rules::{Game, Outcome, Side, WinReason};
use crowncap_text::{
    self as text,
    game::{Players, format_reason, format_verdict},
};
use leptos::prelude::*;

use crate::{
    icon::Icon, preferences::Preferences, reactive::live, sheet::Sheet, sound::Sound, time::Timer,
};

/// How long the last move has to play out, for each square of its route.
const PAUSE_PER_SQUARE_MS: u64 = 300;

/// Says who won and why. It opens itself when `game` ends; `children` are what to do next.
#[component]
pub fn ResultSheet(
    #[prop(into)] game: Signal<Game>,
    /// The side that the person at this screen played, if just one.
    #[prop(into)]
    viewer: Signal<Option<Side>>,
    open: RwSignal<bool>,
    /// Cream's name and Red's, if the sides are not to be called by their colours.
    #[prop(optional)]
    names: Option<[String; 2]>,
    children: ChildrenFn,
) -> impl IntoView {
    let preferences = Preferences::get();
    let outcome = Memo::new(move |_| game.read().outcome());
    let timer = Timer::default();
    Effect::new(move |ran_before: Option<()>| {
        timer.cancel();
        let Some(outcome) = outcome.get() else { return open.set(false) };
        if ran_before.is_none() {
            return open.set(true);
        }
        let squares = match outcome {
            Outcome::Win(_, WinReason::GaveUp) => 0,
            _ => game.read_untracked().history().last().map_or(0, |route| route.squares().len()),
        };
        timer.set(PAUSE_PER_SQUARE_MS * squares as u64, move || {
            open.set(true);
            let winner = outcome.winner();
            let cheer =
                winner.is_some() && viewer.get_untracked().is_none_or(|side| winner == Some(side));
            if cheer { Sound::Win } else { Sound::Loss }.play(preferences.peek());
        });
    });

    let names = StoredValue::new(names);
    let sentences = Memo::new(move |_| {
        let (outcome, names) = (outcome.get()?, names.read_value());
        let players = Players { viewer: viewer.get(), names: names.as_ref() };
        Some((format_verdict(outcome, players), format_reason(&game.read(), outcome, players)))
    });
    let title = Signal::derive(move || sentences.get().unwrap_or_default().0);
    let tokens = move || match outcome.get().and_then(Outcome::winner) {
        Some(side) => vec![format!("token king {}", side.id())],
        None => Side::BOTH.map(|side| format!("token {}", side.id())).to_vec(),
    };
    let has_lost = move || {
        viewer.get().is_some_and(|side| outcome.get().and_then(Outcome::winner) == Some(!side))
    };
    let review = move || {
        let names = names.get_value().unwrap_or_default();
        GameLink { game: game.get(), names, player: viewer.get() }.format_address("/review")
    };
    view! {
        <Sheet open title class="result">
            <div class="podium" class:lost=has_lost>
                {live(move || tokens().into_iter().map(|class| view! { <span class=class></span> }).collect_view())}
            </div>
            <p>{move || sentences.get().unwrap_or_default().1}</p>
            {children()}
            <a class="button review" href=review>
                {Icon::Graph.view()}{text::button_review()}
            </a>
        </Sheet>
    }
}
