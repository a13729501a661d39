//! The settings, as a form.

use crowncap_play::settings::{Settings, Theme};
use crowncap_rules::DrawRule;
use crowncap_text as text;
use leptos::prelude::*;

use crate::{
    controls::{Segments, Switch},
    preferences::Preferences,
    reactive::when,
};

/// A switch for the setting that `field` picks out.
pub fn switch(
    label: &'static str,
    detail: Option<&'static str>,
    field: fn(&mut Settings) -> &mut bool,
) -> AnyView {
    let preferences = Preferences::get();
    let on = Signal::derive(move || *field(&mut preferences.read()));
    let set = move |on| preferences.change(|settings| *field(settings) = on);
    view! { <Switch label detail on set /> }.into_any()
}

pub fn take_the_most() -> AnyView {
    switch(
        text::settings_take_the_most(),
        Some(text::settings_take_the_most_detail()),
        |settings| &mut settings.take_the_most,
    )
}

pub fn turn_board() -> AnyView {
    switch(text::settings_turn_board(), Some(text::settings_turn_board_detail()), |settings| {
        &mut settings.turn_board
    })
}

/// The settings that take effect at once, even in the middle of a game.
#[component]
pub fn LookAndFeel() -> impl IntoView {
    let preferences = Preferences::get();
    let themes = [
        (Theme::Auto, text::settings_theme_auto()),
        (Theme::Light, text::settings_theme_light()),
        (Theme::Dark, text::settings_theme_dark()),
    ];
    view! {
        {when(move || preferences.are_unreadable(), move || view! {
            <div class="card">
                <p>{text::settings_unreadable()}</p>
                <button class="button" on:click=move |_| preferences.replace_stored()>{text::settings_replace()}</button>
            </div>
        })}
        <Segments
            legend=text::settings_appearance()
            options=themes.map(|(theme, name)| (theme, name.to_owned())).to_vec()
            chosen=Signal::derive(move || preferences.read().theme)
            choose=move |theme| preferences.change(|settings| settings.theme = theme)
        />
        <div class="rows">
            {switch(text::settings_sound(), None, |settings| &mut settings.sound)}
            {switch(text::settings_vibration(), None, |settings| &mut settings.vibration)}
            {switch(text::settings_coordinates(), None, |settings| &mut settings.coordinates)}
            {switch(text::settings_flat_board(), None, |settings| &mut settings.flat_board)}
            {switch(text::settings_mute_banter(), None, |settings| &mut settings.mutes_banter)}
            {turn_board()}
        </div>
    }
}

/// The settings that a game takes when it begins, and then keeps.
#[component]
pub fn NewGameRules() -> impl IntoView {
    let preferences = Preferences::get();
    view! {
        <Segments
            legend=text::settings_slow_draw()
            options=DrawRule::ALL.map(|rule| (rule, text::settings_slow_draw_moves(u16::from(rule)))).to_vec()
            chosen=Signal::derive(move || preferences.read().draw_rule)
            choose=move |rule| preferences.change(|settings| settings.draw_rule = rule)
            detail=text::settings_slow_draw_detail()
        />
        <div class="rows">{take_the_most()}</div>
        <p class="detail">{text::settings_rules_kept()}</p>
    }
}
