//! One puzzle on its board.

use crowncap_picture::Picture;
use crowncap_play::{
    link::GameLink,
    puzzles::{Card, Collection, Day, Progress, get_day, parse_card_id},
};
use crowncap_review::puzzle::{Puzzle, Theme};
use crowncap_rules::Game;
use crowncap_share::{Post, render_share_button};
use crowncap_text::{
    self as text,
    game::{format_rule_set_name, get_rule_set_summary},
};
use crowncap_ui::{
    engine::Engine,
    live,
    page::{Bar, Missing, Page},
    router,
    time::now,
};
use leptos::prelude::*;

use super::{
    download::render_with_collection,
    paths::{format_card_address, format_hub_address},
    themes::get_theme_name,
};
use crate::{
    drill::{Drill, Phase},
    progress::Tracker,
    study::address::render_with_rules,
};

/// What differs between the kinds of puzzle.
struct PuzzleScreen {
    title: String,
    task: String,
    back: String,
    post: Option<Post>,
    /// What the status line says once the puzzle is solved.
    conclusion: Signal<String>,
    find_next_address: Callback<(), String>,
}

pub(super) fn create_drill(puzzle: Puzzle, judge: Option<Engine>) -> Drill {
    let start = puzzle.solution.rewound(0);
    Drill::new(start, Callback::new(move |game: Game| puzzle.list_accepted_routes(&game)), judge)
}

pub(super) fn format_status(drill: Drill) -> String {
    match drill.phase.get() {
        Phase::Asking if drill.game.read().history().is_empty() => {
            text::side_to_move(drill.game.read().turn().id())
        }
        Phase::Asking => text::puzzle_keep_going().to_owned(),
        Phase::Checking => text::puzzle_checking().to_owned(),
        Phase::Missed(why) => why,
        Phase::Done => text::puzzle_solved().to_owned(),
    }
}

/// Runs `change` on the stored progress, the first time that `condition` holds.
fn record_once(condition: impl Fn() -> bool + 'static, change: impl Fn(&mut Progress) + 'static) {
    let tracker = Tracker::get();
    Effect::new(move |is_recorded: Option<bool>| {
        is_recorded == Some(true) || condition().then(|| tracker.change(&change)).is_some()
    });
}

pub fn render_daily(_: &str) -> AnyView {
    render_with_rules(|rule_set| {
        render_with_collection(rule_set, |collection| {
            let today = get_day(now());
            render_card(
                collection,
                collection.get_daily(today),
                text::puzzles_daily().to_owned(),
                today,
            )
        })
    })
}

/// `id` is a rule set and a number, as in `naija/12`.
pub fn render_numbered(id: &str) -> AnyView {
    let render_missing = || {
        view! { <Missing title=text::puzzle_missing_title() text=text::puzzle_missing() /> }
            .into_any()
    };
    let Some((rule_set, number)) = parse_card_id(id) else { return render_missing() };
    render_with_collection(rule_set, move |collection| match collection.get_card(number) {
        Some(card) => render_card(collection, card, text::puzzle_title(number), get_day(now())),
        None => render_missing(),
    })
}

fn render_card(collection: &'static Collection, card: Card, title: String, today: Day) -> AnyView {
    let (tracker, puzzle) = (Tracker::get(), card.read_puzzle());
    let drill = create_drill(puzzle.clone(), None);
    // A link that a friend shares names today's puzzle by its number, and counts for the streak.
    let is_daily = collection.get_daily(today) == card;
    record_once(move || drill.has_failed(), move |progress| progress.record_failure(card, now()));
    record_once(
        move || drill.is_done(),
        move |progress| {
            progress.record_success(card, now());
            if is_daily {
                progress.record_daily(today);
            }
        },
    );
    let first_rating = tracker.progress.read_untracked().rating.value;
    let conclusion = Signal::derive(move || {
        let (progress, theme) = (tracker.progress.read(), get_theme_name(card.theme));
        match i32::from(progress.rating.value) - i32::from(first_rating) {
            _ if is_daily => text::puzzle_solved_daily(progress.count_streak(today), theme),
            0 => text::puzzle_solved_theme(theme),
            change => text::puzzle_solved_rated(
                format!("{change:+}").replace('-', "−"),
                progress.rating.value.to_string(),
                theme,
            ),
        }
    });
    let theme = router::query("theme").and_then(|id| Theme::from_id(&id));
    let find_next_address = Callback::new(move |()| {
        let next =
            tracker.progress.read_untracked().select_next(collection, theme, Some(card), now());
        next.map_or_else(|| format_hub_address(collection), |next| format_card_address(next, theme))
    });
    let (task, back) = (text::puzzle_task(puzzle.count_moves()), format_hub_address(collection));
    let post = Some(create_post(title.clone(), card));
    render_puzzle(
        &puzzle,
        drill,
        PuzzleScreen { title, task, back, post, conclusion, find_next_address },
    )
}

/// The link names the puzzle by its number, so a daily puzzle's link outlasts the day.
fn create_post(title: String, card: Card) -> Post {
    let picture = Picture::from_puzzle(title, card.rule_set, card.read_puzzle().solution.start());
    let message = text::share_puzzle_message(&picture.subtitle, &picture.title);
    Post { picture, message, address: card.format_path(), animation: None }
}

pub fn render_missed_win(_: &str) -> AnyView {
    let tracker = Tracker::get();
    let waiting = tracker.progress.read_untracked().missed_wins().to_vec();
    let skipped_count =
        router::query("skip").and_then(|count| count.parse().ok()).unwrap_or(0usize);
    let index = skipped_count % waiting.len().max(1);
    let win = waiting.into_iter().rev().nth(index);
    let Some((puzzle, win)) = win.and_then(|win| Some((win.read_puzzle()?, StoredValue::new(win))))
    else {
        return view! {
            <Page title=text::puzzles_missed_wins() back="/puzzles">
                <div class="empty">
                    <span class="token king cream"></span>
                    <p>{text::puzzles_missed_empty()}</p>
                    <a class="button primary" href="/computer">{text::home_play_computer()}</a>
                </div>
            </Page>
        }
        .into_any();
    };
    let drill = create_drill(puzzle.clone(), Some(Engine::get()));
    record_once(
        move || drill.is_done(),
        move |progress| progress.solve_missed_win(&win.read_value()),
    );
    let screen = PuzzleScreen {
        title: text::puzzle_missed_title().to_owned(),
        task: text::puzzle_missed_task().to_owned(),
        back: "/puzzles".to_owned(),
        post: None,
        conclusion: text::puzzle_solved().to_owned().into(),
        find_next_address: Callback::new(move |()| {
            let is_waiting =
                tracker.progress.read_untracked().missed_wins().contains(&win.read_value());
            format!("/puzzles/missed?skip={}", index + usize::from(is_waiting))
        }),
    };
    render_puzzle(&puzzle, drill, screen)
}

fn render_puzzle(puzzle: &Puzzle, drill: Drill, screen: PuzzleScreen) -> AnyView {
    let PuzzleScreen { title, task, back, post, conclusion, find_next_address } = screen;
    let rules = puzzle.solution.rule_set();
    let analysis = GameLink::anonymous(puzzle.solution.clone()).format_address("/analysis");
    let is_done = Memo::new(move |_| drill.is_done());
    let status =
        Signal::derive(move || if is_done.get() { conclusion.get() } else { format_status(drill) });
    view! {
        <Bar title back>
            {post.map(|post| render_share_button("icon-button", Callback::new(move |()| post.clone())))}
        </Bar>
        <main class="lesson puzzle" class:done=is_done>
            <p>{task}" "<small>{text::puzzle_rules(format_rule_set_name(rules), get_rule_set_summary(rules))}</small></p>
            {drill.board(status)}
            <div class="buttons">
                {live(move || match is_done.get() {
                    true => view! { <a class="button" href=analysis.clone()>{text::puzzle_analyse()}</a> }.into_any(),
                    false => view! { <button class="button" on:click=move |_| drill.show_hint()>{text::button_hint()}</button> }.into_any(),
                })}
                <button class="button" class:primary=is_done on:click=move |_| router::go_instead(&find_next_address.run(()))>{text::puzzle_next()}</button>
            </div>
        </main>
    }
    .into_any()
}
