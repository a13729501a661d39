//! Home. `site/static/home.html` is a first visitor's copy of it, shown before the wasm arrives.

use crowncap_play::{
    puzzles::{self, DailyProgress},
    saved::Saved,
    studies,
};
use crowncap_rules::Position;
use crowncap_text::{
    self as text,
    game::{format_rule_set_name, get_level_name},
};
use crowncap_ui::{
    ACCOUNT_STORAGE_KEY, HOME_EVENT, HOME_SLOT_ID, eviction,
    icon::Icon,
    live, local,
    offline::{self, OfflineStatus},
    page::set_title,
    preferences::Preferences,
    router::go,
    saved_game::format_game_path,
    sheet::Sheet,
    store::Store,
    time::now,
    when,
};
use leptos::prelude::*;

use crate::new_game::{Plan, start_game};

pub fn screen(_: &str) -> AnyView {
    set_title(text::home_title());
    request_slow_games();
    let store = Store::get();
    let unfinished = Memo::new(move |_| {
        store.changed.track();
        let mut games = store.list_recent();
        games.retain(|saved| !saved.is_finished());
        // Only the game that is offered is replayed, to see that it is undamaged.
        let is_playable =
            |saved: &Saved| store.resume(saved.clone()).is_some_and(|it| !it.is_over());
        let index = games.iter().position(is_playable)?;
        Some((games.swap_remove(index), games.len() - index))
    });
    let is_reminder_due = RwSignal::new(eviction::is_reminder_due() && has_progress(store));
    let link = |href: &'static str, icon: Icon, label: &'static str| {
        view! { <a href=href>{icon.view()}{label}</a> }
    };
    view! {
        <div class="home" class:with-reminder=is_reminder_due>
            <header class="hero">
                <h1 class="wordmark"><span class="unseen">{text::app_name()}</span></h1>
                <p>{text::home_tagline()}</p>
                <div class="danfo"><span class="token cream"></span><span class="token red"></span></div>
            </header>
            <main>
                {render_eviction_reminder(is_reminder_due)}
                <div id=HOME_SLOT_ID></div>
                {live(move || unfinished.get().map_or_else(render_play_now, render_carry_on))}
                <a class="button big" href="/computer">{Icon::Computer.view()}{text::home_play_computer()}</a>
                <a class="button big" href="/pass-and-play">{Icon::People.view()}{text::home_pass_and_play()}</a>
                <a class="button big" href="/online">{Icon::Globe.view()}{text::home_play_online()}</a>
                {when(move || !has_solved_daily_puzzle(store), render_daily_puzzle)}
                <nav class="tiles" aria-label=text::home_more()>
                    {link("/learn", Icon::Book, text::home_learn())}
                    {link("/puzzles", Icon::Target, text::puzzles_title())}
                    {link("/analysis", Icon::Graph, text::home_analysis())}
                    {link("/records", Icon::Trophy, text::records_title())}
                    {link("/settings", Icon::Settings, text::button_settings())}
                </nav>
                <p class="offline-status">{live(render_offline_status)}</p>
            </main>
        </div>
    }
    .into_any()
}

/// The list is drawn by the `lobby` bundle, so only a player who has signed in loads its code.
fn request_slow_games() {
    if local::keys(ACCOUNT_STORAGE_KEY).is_ok_and(|keys| !keys.is_empty())
        && let Ok(event) = web_sys::Event::new(HOME_EVENT)
    {
        window().dispatch_event(&event).ok();
    }
}

/// The computer, with the choices of the last set-up.
fn render_play_now() -> AnyView {
    let (settings, store) = (Preferences::get().read(), Store::get());
    let plan = Plan::new(&settings, Position::start(settings.rule_set()), true);
    let (level, rules) =
        (get_level_name(settings.level), format_rule_set_name(settings.rule_set()));
    let detail = match plan.practice {
        true => text::home_practice_detail(level, rules),
        false => text::home_game_detail(level, rules),
    };
    let play = move |_| start_game(store, plan.clone(), go);
    view! {
        <button class="button big primary" aria-description=detail.clone() on:click=play>
            {Icon::Play.view()}
            <span>{text::home_play_now()}" "<small aria-hidden="true">{detail.clone()}</small></span>
        </button>
    }
    .into_any()
}

/// The `latest` unfinished game, and the way to the `other_count` older ones.
fn render_carry_on((latest, other_count): (Saved, usize)) -> AnyView {
    let opponent = latest.computer.map_or(text::home_two_players(), |it| get_level_name(it.level));
    let detail = text::home_game_detail(opponent, format_rule_set_name(latest.game.rules));
    view! {
        <div class="carry-on">
            <a class="button big primary" href=format_game_path(&latest) aria-description=detail.clone()>
                {Icon::Play.view()}
                <span>{text::home_carry_on()}" "<small aria-hidden="true">{detail.clone()}</small></span>
            </a>
            {(other_count > 0).then(|| view! {
                <a class="button others" href="/records" aria-description=text::records_unfinished()>
                    {text::home_other_games(other_count)}
                </a>
            })}
        </div>
    }
    .into_any()
}

/// Reactive.
fn has_solved_daily_puzzle(store: Store) -> bool {
    store.changed.track();
    let progress = local::read::<DailyProgress>(puzzles::STORAGE_KEY).ok().flatten();
    progress.is_some_and(|it| it.daily_days.contains(&puzzles::get_day(now())))
}

fn render_daily_puzzle() -> impl IntoView {
    view! {
        <a class="reminder" href="/puzzles/daily">
            {Icon::Target.view()}<span>{text::home_daily_puzzle()}</span>{Icon::Forward.view()}
        </a>
    }
}

fn render_offline_status() -> AnyView {
    let (class, label) = match offline::get_status() {
        OfflineStatus::Unknown => return ().into_any(),
        OfflineStatus::Partial => ("partial", text::offline_partial()),
        OfflineStatus::Ready => ("ready", text::offline_ready()),
    };
    view! { <span class=class>{label}</span> }.into_any()
}

/// Whether the player has moved in a game or has any puzzle progress or study.
fn has_progress(store: Store) -> bool {
    store.list_recent().iter().any(Saved::is_begun)
        || [puzzles::STORAGE_KEY, studies::KEY_PREFIX]
            .iter()
            .any(|prefix| local::keys(prefix).is_ok_and(|keys| !keys.is_empty()))
}

fn render_eviction_reminder(is_due: RwSignal<bool>) -> AnyView {
    let open = RwSignal::new(false);
    let postpone = move |_| {
        eviction::postpone_reminder();
        is_due.set(false);
    };
    when(
        move || is_due.get(),
        move || {
            view! {
                <button class="reminder" on:click=move |_| open.set(true)>
                    {Icon::Info.view()}<span>{text::eviction_reminder()}</span>{Icon::Forward.view()}
                </button>
                <Sheet open title=text::eviction_title()>
                    {eviction::render_advice()}
                    <div class="buttons">
                        <button class="button" on:click=postpone>{text::eviction_postpone()}</button>
                        <a class="button primary" href="/records?export=now">{text::backup_export()}</a>
                    </div>
                </Sheet>
            }
        },
    )
}
