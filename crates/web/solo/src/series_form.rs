//! The names and the clock of pass and play, which begin as those of the latest such game.

use crowncap_play::series::{CLOCK_MINUTES, MAX_NAME_CHARS, Series};
use crowncap_rules::Side;
use crowncap_text::{self as text, game::get_side_name};
use crowncap_ui::{controls::Segments, store::Store};
use leptos::prelude::*;

#[derive(Clone, Copy)]
pub struct SeriesForm {
    names: StoredValue<[String; 2]>,
    clock_minutes: RwSignal<u8>,
}

impl SeriesForm {
    pub fn new(store: Store) -> Self {
        let latest = store.list_recent().into_iter().find(|saved| saved.computer.is_none());
        let Series { names, clock_minutes, .. } = latest.map(|it| it.series).unwrap_or_default();
        Self { names: StoredValue::new(names), clock_minutes: RwSignal::new(clock_minutes) }
    }

    pub fn create_series(self) -> Series {
        let names = self.names.get_value();
        Series::new([&names[0], &names[1]], self.clock_minutes.get_untracked())
    }

    pub fn render_names(self) -> AnyView {
        let render_name = move |side: Side| {
            view! {
                <input
                    class=side.id()
                    aria-label=text::set_up_name_label(side.id())
                    placeholder=get_side_name(side)
                    maxlength=MAX_NAME_CHARS.to_string()
                    autocomplete="off"
                    autocapitalize="words"
                    value=self.names.read_value()[side as usize].clone()
                    on:input:target=move |event| self.names.write_value()[side as usize] = event.target().value()
                />
            }
        };
        view! {
            <fieldset>
                <legend>{text::set_up_names()}</legend>
                <div class="entry names">{render_name(Side::Cream)}{render_name(Side::Red)}</div>
            </fieldset>
        }
        .into_any()
    }

    pub fn render_clock(self) -> AnyView {
        let mut options = vec![(0, text::clock_none().to_owned())];
        options.extend(CLOCK_MINUTES.map(|minutes| (minutes, text::clock_minutes(minutes))));
        let detail = Signal::derive(move || match self.clock_minutes.get() {
            0 => String::new(),
            minutes => text::clock_detail(minutes, minutes),
        });
        view! {
            <Segments
                legend=text::clock_legend()
                options
                chosen=self.clock_minutes
                choose=move |minutes| self.clock_minutes.set(minutes)
                detail
            />
        }
        .into_any()
    }
}
