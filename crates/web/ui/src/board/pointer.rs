//! Taps and drags, by finger or mouse.

use crowncap_play::hit_test::{self, Point};
use crowncap_rules::{Bitboard, Square};
use leptos::{
    ev::{MouseEvent, PointerEvent},
    prelude::*,
};

use super::state::{BoardState, Drag, Press};

/// How far a press moves, in squares, before it is a drag: about 3 px on a phone.
const DRAG_THRESHOLD: f64 = 0.07;
/// How far a drag moves, in squares, before its release can be a drop.
const DROP_THRESHOLD: f64 = 0.5;
/// How far a swipe goes, in squares.
const SWIPE_THRESHOLD: f64 = 1.2;
/// A click this soon after a release belongs to it.
const CLICK_DELAY_MS: f64 = 400.0;

#[derive(Clone, Copy)]
pub(super) struct PointerInput {
    board: BoardState,
    /// The time stamp of the last release.
    released_at: StoredValue<f64>,
}

impl PointerInput {
    pub fn new(board: BoardState) -> Self {
        Self { board, released_at: StoredValue::default() }
    }

    pub fn handle_down(self, event: &PointerEvent) {
        if !event.is_primary() || event.button() != 0 {
            return;
        }
        let (board, origin) = (self.board, self.get_point(event));
        let input = board.input.get_untracked();
        let square = self.find_square(origin, input.tap_targets());
        // Own caps and targets respond on the way down. The held cap may be about to be dragged,
        // and a press beside a cap may be the start of a swipe.
        let position = board.snapshot.get_untracked().position;
        let own = match input.is_mid_capture() || input.is_premove() {
            true => input.movers(),
            false => position.ours(),
        };
        let may_be_swipe =
            board.host.on_swipe.is_some() && square != self.find_square(origin, Bitboard::EMPTY);
        let picked = square.filter(|&square| {
            (own | input.drop_targets()).contains(square)
                && input.held() != Some(square)
                && !may_be_swipe
        });
        if let Some(square) = picked {
            board.pick_square(square, false);
        }
        board.press.set_value(Some(Press {
            pointer_id: event.pointer_id(),
            origin,
            square,
            holds_cap: square.is_some() && board.input.read_untracked().held() == square,
            is_picked: picked.is_some(),
            has_left_square: false,
        }));
        if let Some(element) = board.element.get_untracked() {
            let _ = element.set_pointer_capture(event.pointer_id());
        }
    }

    pub fn handle_move(self, event: &PointerEvent) {
        let Some(mut press) = self.get_press(event).filter(|press| press.holds_cap) else { return };
        let (board, point) = (self.board, self.get_point(event));
        press.has_left_square |= !point.is_within(DROP_THRESHOLD, press.origin)
            && self.find_square(point, Bitboard::EMPTY) != press.square;
        board.press.set_value(Some(press));
        if board.drag.get_untracked().is_some() || !point.is_within(DRAG_THRESHOLD, press.origin) {
            let targets = board.input.read_untracked().drop_targets();
            let target = self.find_drop_square(point).filter(|&square| targets.contains(square));
            let clamp = |coordinate: f64| coordinate.clamp(0.0, board.geometry.size().into());
            board.drag.set(Some(Drag {
                point: Point { x: clamp(point.x), y: clamp(point.y) },
                is_touch: event.pointer_type() == "touch",
                target,
            }));
        }
    }

    pub fn handle_up(self, event: &PointerEvent) {
        let board = self.board;
        self.released_at.set_value(event.time_stamp());
        board.motion.resume_audio();
        self.handle_move(event);
        let Some(press) = self.get_press(event) else { return };
        board.end_press();
        let point = self.get_point(event);
        let swipe = point.x - press.origin.x;
        if press.has_left_square {
            if let Some(square) = self.find_drop_square(point) {
                board.pick_square(square, true);
            }
        } else if let Some(on_swipe) = board.host.on_swipe.filter(|_| swipe.abs() > SWIPE_THRESHOLD)
        {
            on_swipe.run(if swipe < 0.0 { 1 } else { -1 });
        } else if let Some(square) =
            press.square.filter(|_| !press.is_picked && point.is_within(1.0, press.origin))
        {
            board.pick_square(square, false);
        }
    }

    /// Handles a click with no press behind it, from a key or a screen reader.
    pub fn handle_click(self, square: Square, event: &MouseEvent) {
        let since_release_ms = event.time_stamp() - self.released_at.get_value();
        if event.detail() == 0 || since_release_ms > CLICK_DELAY_MS {
            self.board.pick_square(square, false);
        }
    }

    fn get_press(self, event: &PointerEvent) -> Option<Press> {
        self.board.press.get_value().filter(|press| press.pointer_id == event.pointer_id())
    }

    fn get_point(self, event: &MouseEvent) -> Point {
        let Some(element) = self.board.element.get_untracked() else { return Point::default() };
        let area = element.get_bounding_client_rect();
        let square_px = area.width() / f64::from(self.board.geometry.size());
        Point {
            x: (f64::from(event.client_x()) - area.left()) / square_px,
            y: (f64::from(event.client_y()) - area.top()) / square_px,
        }
    }

    fn find_square(self, point: Point, targets: Bitboard) -> Option<Square> {
        let facing = self.board.motion.facing.get_untracked();
        hit_test::find_square(self.board.geometry, facing, point, targets)
    }

    /// The square that a drop at `point` picks. A drop on the held cap or another mover picks none.
    fn find_drop_square(self, point: Point) -> Option<Square> {
        let input = self.board.input.read_untracked();
        let held = input.held().map(Bitboard::from).unwrap_or_default();
        let square = self.find_square(point, input.drop_targets() | held);
        square.filter(|&square| !(input.movers() | held).contains(square))
    }
}
