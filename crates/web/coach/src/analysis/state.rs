//! The study on the analysis board, and the node that is selected.

use crowncap_rules::{Game, Outcome, Route, Side};
use crowncap_study::{EditError, History, Node, NodeId, Snapshot, Study, Tree};
use crowncap_ui::{engine::Engine, local};
use leptos::prelude::*;

use super::autosave::Autosave;

#[derive(Clone, Copy)]
pub(super) struct Analysis {
    pub study: RwSignal<Study>,
    pub is_edited: StoredValue<bool>,
    pub selected: RwSignal<NodeId>,
    /// The game on the board, which can be played on past a draw.
    pub shown: Memo<Game>,
    /// How the line ends, if its last node is selected and the rules end it there.
    pub outcome: Memo<Option<(Game, Outcome)>>,
    pub bottom: RwSignal<Side>,
    pub history: RwSignal<History>,
    pub autosave: Autosave,
    /// Why the last edit was refused, until another node is selected.
    pub edit_error: RwSignal<Option<EditError>>,
    pub engine: Engine,
}

impl Analysis {
    pub fn new(study: Study, selected: NodeId, autosave: Autosave) -> Self {
        let bottom = RwSignal::new(study.player.unwrap_or(study.main_line().start().turn()));
        let (study, selected) = (RwSignal::new(study), RwSignal::new(selected));
        let game = Memo::new(move |_| study.read().get_game_at(selected.get()));
        let shown = Memo::new(move |_| {
            let mut game = game.get();
            game.reopen();
            game
        });
        let outcome = Memo::new(move |_| game.read().outcome().map(|it| (game.get(), it)));
        let (is_edited, edit_error, history) = Default::default();
        let engine = Engine::get();
        let analysis = Self {
            study,
            is_edited,
            selected,
            shown,
            outcome,
            bottom,
            history,
            autosave,
            edit_error,
            engine,
        };
        local::watch(move || analysis.follow_other_tab());
        analysis
    }

    /// Shows the stored study, if another tab has changed it.
    fn follow_other_tab(self) {
        if let Some(study) = self.autosave.read_external_change() {
            let selected = study.find_node_by_number(untrack(|| self.get_selected_number()));
            self.history.set(History::default());
            self.set_state((study, selected));
        }
    }

    fn get_state(self) -> Snapshot {
        (self.study.get_untracked(), self.selected.get_untracked())
    }

    fn set_state(self, (study, selected): Snapshot) {
        self.study.set(study);
        self.select_node(selected);
    }

    pub fn with_selected<T>(self, read: impl FnOnce(&Node) -> T) -> T {
        read(&self.study.read().tree()[self.selected.get()])
    }

    /// The selected node's number, for a link's `ply` field.
    pub fn get_selected_number(self) -> usize {
        self.study.read().get_node_number(self.selected.get())
    }

    pub fn select_node(self, id: NodeId) {
        self.edit_error.maybe_update(|error| error.take().is_some());
        self.selected.maybe_update(|selected| std::mem::replace(selected, id) != id);
    }

    /// Selects the node that `find` gives for the selected one.
    pub fn select_relative(self, find: impl FnOnce(&Tree, NodeId) -> NodeId) {
        let id = find(self.study.read_untracked().tree(), self.selected.get_untracked());
        self.select_node(id);
    }

    /// Moves `offset` plies along the selected node's line.
    pub fn step(self, offset: isize) {
        self.select_relative(|tree, id| tree.find_at_offset(id, offset));
    }

    /// Selects the node that `route` leads to, adding it if it is new.
    pub fn play_move(self, route: Route) {
        let parent = self.selected.get_untracked();
        let existing = self.study.read_untracked().find_move(parent, route);
        match existing {
            Some(id) => self.select_node(id),
            None => self.apply_edit(EditKind::Move, &|study, _| study.add_move(parent, route)),
        }
    }

    /// Runs `edit` on the study and its selected node, and selects the node that it returns.
    pub fn apply_edit(
        self,
        kind: EditKind,
        edit: &dyn Fn(&mut Study, NodeId) -> Result<NodeId, EditError>,
    ) {
        let (mut study, selected) = self.get_state();
        match edit(&mut study, selected) {
            Ok(edited_selected) => {
                let before = std::mem::replace(&mut *self.study.write(), study);
                if kind != EditKind::Continuation {
                    self.history.write().record_edit((before, selected));
                }
                self.select_node(edited_selected);
                self.finish_edit(kind != EditKind::Move);
            }
            Err(error) => self.edit_error.set(Some(error)),
        }
    }

    pub fn undo_edit(self) {
        self.restore_snapshot(History::undo);
    }

    pub fn redo_edit(self) {
        self.restore_snapshot(History::redo);
    }

    fn restore_snapshot(self, exchange: fn(&mut History, Snapshot) -> Option<Snapshot>) {
        let snapshot = exchange(&mut self.history.write(), self.get_state());
        if let Some(snapshot) = snapshot {
            self.set_state(snapshot);
            self.finish_edit(false);
        }
    }

    /// Keeps the study in the browser from now on.
    pub fn save_study(self) {
        self.finish_edit(true);
    }

    fn finish_edit(self, must_store: bool) {
        self.is_edited.set_value(true);
        self.autosave.store_study(
            &self.study.read_untracked(),
            self.selected.get_untracked(),
            must_store,
        );
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum EditKind {
    /// A move that is tried, which alone does not make the analysis a stored study.
    Move,
    Annotation,
    /// More typing in the same field, which is undone together with the edit before it.
    Continuation,
}
