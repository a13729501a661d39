//! The choice of caps and of a board, each shown as a sample.

use crowncap_play::settings::{BoardDesign, CapDesign, Settings};
use crowncap_text as text;
use crowncap_ui::{controls::Choice, preferences::Preferences};
use leptos::prelude::*;

/// One option of the group `legend`. Its sample shows the settings after `apply`.
fn render_option(
    legend: &'static str,
    name: &'static str,
    apply: impl Fn(&mut Settings) + Copy + Send + Sync + 'static,
) -> AnyView {
    let preferences = Preferences::get();
    let sample = Memo::new(move |_| {
        let mut settings = preferences.read();
        apply(&mut settings);
        settings
    });
    let chosen = Signal::derive(move || sample.get() == preferences.read());
    view! {
        <Choice group=legend chosen choose=move |()| preferences.change(apply)>
            <i class="sample" data-caps=move || sample.read().caps.id() data-board=move || sample.read().board.id()>
                <i class="token red"></i><i class="token cream"></i>
            </i>
            {name}
        </Choice>
    }
    .into_any()
}

fn render_group(legend: &'static str, options: Vec<AnyView>) -> AnyView {
    view! { <fieldset><legend>{legend}</legend><div class="segments designs">{options}</div></fieldset> }
        .into_any()
}

pub fn render_design_choices() -> impl IntoView {
    let caps = [
        (CapDesign::Star, text::settings_caps_star()),
        (CapDesign::Sun, text::settings_caps_sun()),
        (CapDesign::Bolt, text::settings_caps_bolt()),
    ]
    .map(|(design, name)| render_option(text::settings_caps(), name, move |it| it.caps = design));
    let boards = [
        (BoardDesign::Palm, text::settings_board_palm()),
        (BoardDesign::Danfo, text::settings_board_danfo()),
        (BoardDesign::Adire, text::settings_board_adire()),
        (BoardDesign::Iroko, text::settings_board_iroko()),
    ]
    .map(|(design, name)| render_option(text::settings_board(), name, move |it| it.board = design));
    (
        render_group(text::settings_caps(), caps.into()),
        render_group(text::settings_board(), boards.into()),
    )
}
