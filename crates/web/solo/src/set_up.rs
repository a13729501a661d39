//! The choices before a game.

use crowncap_play::{saved::Level, settings::Settings};
use crowncap_rules::{Board, Position, RuleSet, Side};
use crowncap_text::{
    self as text,
    game::{
        format_character_name, format_fen_error, get_level_name, get_level_summary, get_side_name,
    },
};
use crowncap_ui::{
    controls::{Segments, Switch},
    diagram::Diagram,
    page::{Missing, Page},
    preferences::Preferences,
    router::{go_instead, query},
    rules::RuleChooser,
    settings_form,
    store::Store,
};
use leptos::prelude::*;

use crate::{
    new_game::{Plan, start_game},
    series_form::SeriesForm,
};

pub fn against_computer(_: &str) -> AnyView {
    render_screen(text::set_up_computer_title(), true)
}

pub fn pass_and_play(_: &str) -> AnyView {
    render_screen(text::set_up_pass_and_play_title(), false)
}

/// The choices on screen, which begin as the stored ones overridden by the address.
#[derive(Clone, Copy)]
struct Draft {
    settings: RwSignal<Settings>,
    /// Where the choices are saved for Play now. A game from a link's position has nowhere.
    destination: Option<Preferences>,
}

impl Draft {
    fn update(self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(change);
        self.save();
    }

    fn save(self) {
        if let Some(preferences) = self.destination {
            preferences.change(|stored| stored.copy_set_up(&self.settings.get_untracked()));
        }
    }
}

/// Applies `?rules=ID&fen=FEN&side=SIDE` to `settings`, and returns the position if there is one.
fn apply_query(settings: &mut Settings) -> Result<Option<Position>, String> {
    let fen = query("fen");
    match query("rules") {
        Some(id) => settings.choose(id.parse().map_err(|_| text::rules_unknown_id(&id))?),
        // A FEN does not name its board, so one without rules is of the default board.
        None if fen.is_some() && settings.rule_set().board() != Board::Eight => {
            settings.choose(RuleSet::default());
        }
        None => {}
    }
    let rule_set = settings.rule_set();
    let position = fen.map(|fen| Position::from_fen(&fen, rule_set.board())).transpose();
    let position = position.map_err(|error| format_fen_error(&error))?;
    if let Some(side) = query("side") {
        settings.move_first = side == position.unwrap_or(Position::start(rule_set)).turn().id();
    }
    Ok(position)
}

fn render_screen(title: &'static str, has_computer: bool) -> AnyView {
    let preferences = Preferences::get();
    let mut settings = preferences.peek();
    let position = match apply_query(&mut settings) {
        Ok(position) => position,
        Err(reason) => {
            let text = text::set_up_faulty_link_reason(reason);
            return view! { <Missing title=text::set_up_faulty_link() text /> }.into_any();
        }
    };
    let is_from_link = position.is_some() || query("side").is_some();
    let draft = Draft {
        settings: RwSignal::new(settings),
        destination: (!is_from_link).then_some(preferences),
    };
    let rule_set = Memo::new(move |_| draft.settings.read().rule_set());
    let first_position = move || position.unwrap_or_else(|| Position::start(rule_set.get()));
    let first_side = Memo::new(move |_| first_position().turn());

    let store = Store::get();
    let series_form = (!has_computer).then(|| SeriesForm::new(store));
    let start = move |_| {
        draft.save();
        let settings = draft.settings.get_untracked();
        let plan = Plan::new(&settings, untrack(first_position), has_computer);
        let series = series_form.map(SeriesForm::create_series).unwrap_or_default();
        start_game(store, Plan { series, ..plan }, go_instead);
    };
    let set_practice = move |is_on| {
        draft.update(|settings| match has_computer {
            true => settings.practice = is_on,
            false => settings.pass_and_play_practice = is_on,
        });
    };
    let render_preview = move |position| {
        view! {
            <div class="card preview">
                <Diagram position bottom=Side::Cream />
                <p>{text::set_up_from_position()}</p>
            </div>
        }
    };
    view! {
        <Page title class="set-up">
            {position.map(render_preview)}
            <div class="opponents">{series_form.map_or_else(|| render_levels(draft), SeriesForm::render_names)}</div>
            <RuleChooser
                chosen=rule_set
                choose=move |chosen| draft.update(|settings| settings.choose(chosen))
                board=position.map(|position| position.board())
            />
            <div class="stack">
                {series_form.map_or_else(|| render_sides(draft, first_side), SeriesForm::render_clock)}
                <div class="rows">
                    {(!has_computer).then(settings_form::turn_board)}
                    <Switch
                        label=text::set_up_practice()
                        detail=Some(text::set_up_practice_detail())
                        on=Signal::derive(move || draft.settings.read().is_practice(has_computer))
                        set=set_practice
                    />
                </div>
            </div>
            <div class="foot"><button class="button big primary" on:click=start>{text::button_start_game()}</button></div>
        </Page>
    }
    .into_any()
}

fn render_levels(draft: Draft) -> AnyView {
    let format_summary = move || {
        let level = draft.settings.read().level;
        text::character_summary(format_character_name(level), get_level_summary(level))
    };
    view! {
        <Segments
            legend=text::set_up_level()
            options=Level::ALL.map(|level| (level, get_level_name(level).to_owned())).to_vec()
            chosen=Signal::derive(move || draft.settings.read().level)
            choose=move |level| draft.update(|settings| settings.level = level)
            detail=Signal::derive(format_summary)
        />
    }
    .into_any()
}

fn render_sides(draft: Draft, first_side: Memo<Side>) -> AnyView {
    view! {
        <Segments
            legend=text::set_up_side()
            options=Side::BOTH.map(|side| (side, get_side_name(side).to_owned())).to_vec()
            chosen=Signal::derive(move || draft.settings.read().side(first_side.get()))
            choose=move |side| draft.update(|settings| settings.move_first = side == first_side.get_untracked())
            detail=Signal::derive(move || text::set_up_first_move(first_side.get().id()))
        />
    }
    .into_any()
}
