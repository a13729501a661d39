//! An endgame lesson, in which the engine's tables defend and check each move.

use crowncap_play::job::{EndingAnswer, Question};
use crowncap_rules::{Game, Outcome, Route, Side};
use crowncap_text as text;
use crowncap_ui::{board::Board, engine::Engine, time::sleep};
use leptos::{prelude::*, task::spawn_local};

use super::Exercise;
use crate::drill::PAUSE_MS;

/// The side that the reader plays.
const READER: Side = Side::Cream;

#[derive(Clone, Copy, PartialEq)]
enum Feedback {
    None,
    /// The reader's move is on the board, and the tables have not yet answered.
    Waiting,
    /// The win takes at most this many more moves.
    Winning(u16),
    /// The last move gave the win away, and was taken back.
    WinLost,
    /// The last move left too few moves on a draw count, and was taken back.
    TooSlow,
}

#[derive(Clone, Copy)]
struct Endgame {
    game: RwSignal<Game>,
    feedback: RwSignal<Feedback>,
    hint: RwSignal<Option<Route>>,
    engine: Engine,
    /// Incremented by each move and restart, so that an earlier answer is discarded.
    generation: StoredValue<u32>,
}

impl Endgame {
    /// The best route in `game` and its result. `None` if the game is over or the screen closes.
    async fn solve_position(self, game: &Game) -> Option<(Route, EndingAnswer)> {
        game.outcome().is_none().then_some(())?;
        let answer: Option<EndingAnswer> = self.engine.consult(game, Question::Ending).await?;
        let answer = answer?;
        Some((game.position().read_route(game.rules(), &answer.route).ok()?, answer))
    }

    fn set_game(self, game: Game, feedback: Feedback) {
        *self.generation.write_value() += 1;
        self.game.set(game);
        self.feedback.set(feedback);
        self.hint.set(None);
    }

    fn play_move(self, route: Route) {
        let before = self.game.get_untracked();
        let after = before.extended(&[route]);
        self.set_game(after.clone(), Feedback::Waiting);
        if after.outcome().is_some() {
            return;
        }
        let generation = self.generation.get_value();
        spawn_local(async move {
            let solution = self.solve_position(&after).await;
            sleep(PAUSE_MS).await;
            match solution {
                _ if self.generation.try_get_value() != Some(generation) => {}
                Some((_, EndingAnswer { is_too_slow: true, .. })) => {
                    self.set_game(before, Feedback::TooSlow)
                }
                Some((reply, EndingAnswer { win: Some((READER, ply_count)), .. })) => {
                    self.set_game(after.extended(&[reply]), Feedback::Winning(ply_count / 2));
                }
                _ => self.set_game(before, Feedback::WinLost),
            }
        });
    }

    fn show_hint(self) {
        let (game, generation) = (self.game.get_untracked(), self.generation.get_value());
        spawn_local(async move {
            if game.turn() == READER
                && let Some((route, _)) = self.solve_position(&game).await
                && self.generation.try_get_value() == Some(generation)
            {
                self.hint.set(Some(route));
            }
        });
    }
}

pub(super) fn create_exercise(start: Game, task: String, conclusion: String) -> Exercise {
    let (game, hint, feedback) =
        (RwSignal::new(start.clone()), RwSignal::new(None), RwSignal::new(Feedback::None));
    let endgame =
        Endgame { game, feedback, hint, engine: Engine::get(), generation: StoredValue::new(0) };
    // The tables are built while the reader reads.
    spawn_local(async move { _ = endgame.solve_position(&start).await });
    let status =
        Signal::derive(move || match (game.read().outcome().map(Outcome::winner), hint.get()) {
            (Some(Some(READER)), _) => conclusion.clone(),
            (Some(_), _) => text::learn_endgame_drawn().to_owned(),
            (None, Some(route)) => text::learn_follow_arrow(route.text(game.read().notation())),
            (None, None) => endgame.engine.trouble().unwrap_or_else(|| match feedback.get() {
                Feedback::None => task.clone(),
                Feedback::Waiting => text::learn_endgame_waiting().to_owned(),
                Feedback::Winning(move_count) => text::learn_endgame_winning(move_count),
                Feedback::WinLost => text::learn_endgame_win_lost().to_owned(),
                Feedback::TooSlow => text::learn_endgame_too_slow().to_owned(),
            }),
        });
    let playable = Signal::derive(move || game.read().turn() == READER);
    Exercise {
        board: view! { <Board game bottom=READER playable on_move=move |route| endgame.play_move(route) status hint /> }.into_any(),
        is_done: Memo::new(move |_| game.read().outcome().and_then(Outcome::winner) == Some(READER)),
        restart: Callback::new(move |()| endgame.set_game(game.get_untracked().rewound(0), Feedback::None)),
        show_hint: Some(Callback::new(move |()| endgame.show_hint())),
    }
}
