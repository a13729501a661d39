//! The two tools under the move list, the engine and the opening explorer, and their settings.

use crowncap_text as text;
use crowncap_ui::{controls::Choice, local, router, when};
use leptos::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    engine_lines::{Effort, EngineLines},
    state::Analysis,
};
use crate::explorer::{Source, render_explorer};

const STORAGE_KEY: &str = "crowncap.analysis";

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct ToolSettings {
    is_engine_off: bool,
    is_explorer_shown: bool,
    explores_file: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Tools {
    pub lines: EngineLines,
    analysis: Analysis,
    settings: RwSignal<ToolSettings>,
    /// Not stored, since it drains the battery.
    thinks_longer: RwSignal<bool>,
}

impl Tools {
    pub fn start(analysis: Analysis) -> Self {
        let settings = RwSignal::new(local::read(STORAGE_KEY).ok().flatten().unwrap_or_default());
        let thinks_longer = RwSignal::new(false);
        let effort = Memo::new(move |_| match settings.get() {
            ToolSettings { is_engine_off: true, .. }
            | ToolSettings { is_explorer_shown: true, .. } => Effort::Off,
            _ if thinks_longer.get() => Effort::Long,
            _ => Effort::Brief,
        });
        let tools =
            Self { lines: EngineLines::start(analysis, effort), analysis, settings, thinks_longer };
        if router::query("explore").is_some() {
            tools.change_settings(&|it| (it.is_explorer_shown, it.explores_file) = (true, true));
        }
        tools
    }

    fn change_settings(self, change: &dyn Fn(&mut ToolSettings)) {
        self.settings.update(change);
        // The store itself tells the player of a failure.
        let _ = local::write(STORAGE_KEY, &self.settings.get_untracked());
    }

    pub fn render_tools(self) -> AnyView {
        let is_explorer_shown = move || self.settings.get().is_explorer_shown;
        let render_tab = move |is_explorer: bool, label: &'static str| {
            let chosen = Signal::derive(move || is_explorer_shown() == is_explorer);
            let choose = move |()| self.change_settings(&|it| it.is_explorer_shown = is_explorer);
            view! { <Choice group="tool" chosen choose>{label}</Choice> }
        };
        let source = Memo::new(move |_| {
            if self.settings.get().explores_file { Source::File } else { Source::OwnGames }
        });
        view! {
            <div class="tool-bar">
                <div class="segments" role="radiogroup" aria-label=text::analysis_tools()>
                    {render_tab(false, text::analysis_engine())}{render_tab(true, text::explorer_title())}
                </div>
                {when(move || !is_explorer_shown(), move || self.render_engine_controls())}
                {when(is_explorer_shown, move || self.render_source_choice())}
            </div>
            {when(move || !is_explorer_shown() && !self.settings.get().is_engine_off, move || self.lines.render_lines())}
            {when(is_explorer_shown, move || render_explorer(self.analysis.shown, source, Callback::new(move |route| self.analysis.play_move(route))))}
        }
        .into_any()
    }

    fn render_engine_controls(self) -> AnyView {
        let is_on = move || !self.settings.get().is_engine_off;
        let format_depth =
            move || self.lines.depth.get().map(text::analysis_depth).unwrap_or_default();
        view! {
            <small class="depth">{format_depth}</small>
            {when(is_on, move || view! {
                <button class="button small" aria-pressed=move || self.thinks_longer.get().to_string() on:click=move |_| self.thinks_longer.update(|it| *it = !*it)>
                    {text::analysis_think_longer()}
                </button>
            })}
            <label class="switch">
                <input type="checkbox" role="switch" aria-label=text::analysis_engine_switch() prop:checked=is_on on:change:target=move |event| self.change_settings(&|it| it.is_engine_off = !event.target().checked()) />
            </label>
        }
        .into_any()
    }

    fn render_source_choice(self) -> AnyView {
        let explores_file = self.settings.get_untracked().explores_file;
        view! {
            <select aria-label=text::explorer_source() on:change:target=move |event| self.change_settings(&|it| it.explores_file = event.target().value() == "file")>
                <option value="own" selected=!explores_file>{text::explorer_own_games()}</option>
                <option value="file" selected=explores_file>{text::explorer_file()}</option>
            </select>
        }
        .into_any()
    }
}
