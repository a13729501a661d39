//! Messages about the device, such as full storage, shown over any screen until dismissed.

use crowncap_text as text;
use leptos::prelude::*;

use crate::{icon::Icon, local, reactive::when};

#[derive(Clone, Copy)]
pub struct Notices {
    shown: RwSignal<Vec<&'static str>>,
    told: StoredValue<Vec<&'static str>>,
}

pub(crate) fn provide() {
    let notices = Notices { shown: RwSignal::default(), told: StoredValue::default() };
    provide_context(notices);
    Effect::new(move || {
        local::list_unsaved().iter().for_each(|(_, fault)| notices.tell(fault.advice()));
    });
}

impl Notices {
    pub fn get() -> Self {
        expect_context()
    }

    /// Shows `text`, once per visit.
    pub fn tell(self, text: &'static str) {
        if !self.told.read_value().contains(&text) {
            self.told.write_value().push(text);
            self.shown.write().push(text);
        }
    }
}

pub(crate) fn bar() -> AnyView {
    let shown = Notices::get().shown;
    when(
        move || !shown.read().is_empty(),
        move || {
            view! {
                <aside class="notice" aria-label=text::notice_label()>
                    <p role="alert">{move || shown.read().first().copied().unwrap_or_default().to_owned()}</p>
                    <button class="icon-button" aria-label=text::notice_dismiss() on:click=move |_| shown.update(|shown| drop(shown.drain(..1)))>
                        {Icon::Close.view()}
                    </button>
                </aside>
            }
        },
    )
}
