//! The player's settings, kept in step with storage and with other tabs.

use crowncap_play::settings::{Settings, Theme};
use leptos::prelude::*;

use crate::{
    local::{self, Fault},
    notices::Notices,
};

const KEY: &str = "crowncap.settings";

#[derive(Clone, Copy)]
pub struct Preferences {
    settings: RwSignal<Settings>,
    unreadable: RwSignal<bool>,
    notices: Notices,
}

pub(crate) fn provide() {
    let preferences = Preferences {
        settings: RwSignal::default(),
        unreadable: RwSignal::default(),
        notices: Notices::get(),
    };
    preferences.load();
    local::watch(move || preferences.load());
    provide_context(preferences);

    Effect::new(move || {
        let settings = preferences.read();
        let Some(root) = document().document_element() else { return };
        for (class, on) in [
            ("light", settings.theme == Theme::Light),
            ("dark", settings.theme == Theme::Dark),
            ("flat", settings.flat_board),
            ("coordinates", settings.coordinates),
        ] {
            let _ = root.class_list().toggle_with_force(class, on);
        }
        let _ = root.set_attribute("data-caps", settings.caps.id());
        let _ = root.set_attribute("data-board", settings.board.id());
    });
}

impl Preferences {
    pub fn get() -> Self {
        expect_context()
    }

    pub fn read(self) -> Settings {
        self.settings.get()
    }

    /// The settings, without following their changes.
    pub fn peek(self) -> Settings {
        self.settings.get_untracked()
    }

    pub fn change(self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(change);
        self.save();
    }

    /// Whether stored settings could not be read, so that changes last only for this visit.
    pub fn are_unreadable(self) -> bool {
        self.unreadable.get()
    }

    /// Overwrites unreadable stored settings with the present ones.
    pub fn replace_stored(self) {
        local::remove(KEY);
        self.unreadable.set(false);
        self.save();
    }

    fn save(self) {
        if let Err(fault) = local::write(KEY, &self.peek()) {
            self.notices.tell(fault.advice());
        }
    }

    fn load(self) {
        match local::read(KEY) {
            Ok(Some(stored)) if stored != self.peek() => self.settings.set(stored),
            Ok(_) => {}
            Err(fault) => {
                self.unreadable.set(matches!(fault, Fault::Unreadable(_)));
                self.notices.tell(fault.advice());
            }
        }
    }
}
