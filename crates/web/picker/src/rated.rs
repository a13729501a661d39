//! The switch that makes a private game rated.

use crowncap_protocol::{GameSettings, Kind};
use crowncap_text as text;
use crowncap_ui::{controls::Switch, live};
use leptos::prelude::*;

/// With house rules, which are never rated, it says so instead.
pub fn render_rated_switch(
    settings: Signal<GameSettings>,
    choose: Callback<GameSettings>,
) -> AnyView {
    let has_house_rules = Memo::new(move |_| settings.get().rules.has_house_rules());
    live(move || match has_house_rules.get() {
        true => view! { <p class="detail">{text::rated_house_rules()}</p> }.into_any(),
        false => view! {
            <div class="rows">
                <Switch
                    label=text::rated_label()
                    detail=Some(text::rated_detail())
                    on=Signal::derive(move || settings.get().is_rated_at(Kind::Private))
                    set=move |rated| choose.run(GameSettings { rated, ..settings.get_untracked() })
                />
            </div>
        }
        .into_any(),
    })
}
