//! The board's state: the move being entered, and what to tell the player about it.

use crowncap_play::{
    hit_test::Point,
    move_input::{MoveInput, PickResult, Rejection},
};
use crowncap_rules::{Bitboard, Board, Game, Route, Side, Square};
use crowncap_text::{
    self as text,
    game::{format_route, get_side_name},
};
use leptos::{html, prelude::*};

use super::{motion::Motion, snapshot::Snapshot};
use crate::sound::Sound;

/// The inputs and callbacks of the screen that shows the board.
#[derive(Clone, Copy)]
pub(super) struct Host {
    pub game: Signal<Game>,
    pub bottom: Signal<Side>,
    pub playable: Signal<bool>,
    pub on_move: Callback<Route>,
    pub on_swipe: Option<Callback<isize>>,
    pub on_square: Option<Callback<Square>>,
    pub hint: Signal<Option<Route>>,
    pub premoves: Signal<Vec<Route>>,
    pub on_premove: Option<Callback<Option<Route>>>,
}

/// The board's own reply to a pick, which replaces the host's status until that changes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Feedback {
    KeepJumping,
    /// The reason, and the pieces that have to move.
    Rejected(Rejection, Bitboard),
}

/// A pointer that is down on the board.
#[derive(Clone, Copy)]
pub(super) struct Press {
    pub pointer_id: i32,
    pub origin: Point,
    /// The square that the press was aimed at.
    pub square: Option<Square>,
    pub holds_cap: bool,
    /// `square` was picked on the way down, so the release must not pick it again.
    pub is_picked: bool,
    pub has_left_square: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Drag {
    pub point: Point,
    /// A finger hides what is under it, unlike a mouse.
    pub is_touch: bool,
    /// The legal square on which a release would put the cap.
    pub target: Option<Square>,
}

#[derive(Clone, Copy)]
pub(super) struct BoardState {
    pub geometry: Board,
    pub element: NodeRef<html::Div>,
    pub snapshot: Memo<Snapshot>,
    pub input: RwSignal<MoveInput>,
    pub feedback: RwSignal<Option<Feedback>>,
    /// Moves that share both ends, for the player to pick from while `is_choosing`.
    pub choices: RwSignal<Vec<Route>>,
    pub is_choosing: RwSignal<bool>,
    /// For screen readers.
    pub announcement: RwSignal<String>,
    /// The square that Tab stops on, indexed along the rows of the screen.
    pub focus_index: RwSignal<u8>,
    pub press: StoredValue<Option<Press>>,
    pub drag: RwSignal<Option<Drag>>,
    pub motion: Motion,
    pub host: Host,
}

impl BoardState {
    pub fn new(geometry: Board, host: Host) -> Self {
        let Host { game, bottom, playable, .. } = host;
        // A game on another board disposes of this state, whose effects may run once before that.
        let is_current = move || game.read().board() == geometry;
        let snapshot = Memo::new(move |previous: Option<&Snapshot>| match previous {
            Some(&previous) if !is_current() => previous,
            _ => Snapshot::from(&*game.read()),
        });
        let motion = Motion::new(snapshot, bottom);
        let empty_input = Memo::new(move |_| {
            // A board that is about to turn would move under the player's finger.
            let is_still = motion.facing.get() == bottom.get();
            match host.premoves.get() {
                premoves if !premoves.is_empty() => MoveInput::for_premoves(&game.read(), premoves),
                _ => MoveInput::new(&game.read(), playable.get() && is_still && is_current()),
            }
        });
        let first_own_index = geometry.square_count() - geometry.pieces_per_side() as u8;
        let board = Self {
            geometry,
            element: NodeRef::new(),
            snapshot,
            input: RwSignal::new(empty_input.get_untracked()),
            feedback: RwSignal::default(),
            choices: RwSignal::default(),
            is_choosing: RwSignal::default(),
            announcement: RwSignal::default(),
            focus_index: RwSignal::new(first_own_index),
            press: StoredValue::default(),
            drag: RwSignal::default(),
            motion,
            host,
        };
        Effect::new(move || {
            let mut input = empty_input.get();
            // The opponent's move must not take a cap out of the player's hand.
            if !input.inherit_selection(&board.input.read_untracked()) {
                board.end_press();
            }
            board.input.set(input);
            board.feedback.set(None);
            board.is_choosing.set(false);
        });
        Effect::watch(move || snapshot.get(), move |&it, _, _| board.announce_move(it), false);
        board
    }

    /// Picks `square`, by tap or key, or by dropping the held cap on it if `is_drop`.
    pub fn pick_square(self, square: Square, is_drop: bool) {
        if let Some(on_square) = self.host.on_square {
            return on_square.run(square);
        }
        self.motion.finish_flight();
        let result = self.input.write().pick_square(square);
        if let Some(on_premove) = self.host.on_premove
            && self.input.read_untracked().is_premove()
        {
            if let PickResult::Played(route) = result {
                self.cancel_move();
                return on_premove.run(Some(route));
            }
            // The second half of a double tap on the premove's last square must not cancel it.
            let last_square = self.host.hint.get_untracked().map(|route| route.as_move().to);
            if last_square != Some(square) {
                on_premove.run(None);
            }
        }
        match result {
            PickResult::Ignored => {}
            PickResult::Deselected => {
                self.feedback.set(None);
                self.announcement.set(text::board_put_down().to_owned());
            }
            PickResult::Selected => {
                self.feedback.set(None);
                self.announce_targets();
            }
            PickResult::Hopped => {
                self.feedback.set(Some(Feedback::KeepJumping));
                self.motion.schedule_sound(Sound::Capture);
                self.announce_targets();
            }
            PickResult::Played(route) => self.play_route(route, is_drop),
            PickResult::Ambiguous(routes) => {
                self.feedback.set(None);
                self.choices.set(routes);
                self.is_choosing.set(true);
            }
            PickResult::Rejected(rejection, culprits) => {
                self.feedback.set(Some(Feedback::Rejected(rejection, culprits)));
                self.motion.schedule_sound(Sound::Refused);
            }
        }
    }

    pub fn play_route(self, route: Route, is_drop: bool) {
        let entered_count = self.input.read_untracked().path().len();
        let first_hop = if is_drop { route.squares().len() - 1 } else { entered_count };
        self.motion.set_first_hop(route, first_hop);
        self.cancel_move();
        self.host.on_move.run(route);
    }

    pub fn cancel_move(self) {
        self.host.on_premove.inspect(|on_premove| on_premove.run(None));
        self.input.write().clear();
        self.feedback.set(None);
        self.is_choosing.set(false);
    }

    pub fn end_press(self) {
        self.press.set_value(None);
        self.drag.maybe_update(|drag| drag.take().is_some());
    }

    fn announce_targets(self) {
        let notation = self.snapshot.get_untracked().notation;
        let targets = self.input.read_untracked().next_squares();
        let names = targets.map(|square| notation.name(square)).reduce(text::board_target_list);
        self.announcement.set(text::board_targets(names.unwrap_or_default()));
    }

    fn announce_move(self, Snapshot { position, last_route, notation }: Snapshot) {
        self.announcement.set(match last_route {
            Some(route) => {
                text::board_move(format_route(&route, notation), get_side_name(!position.turn()))
            }
            None => text::board_first_position().to_owned(),
        });
    }
}
