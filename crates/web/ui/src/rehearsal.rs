//! A browser compiles each wasm function when it is first called, which would double the wait for
//! the first board. So the parts of a game are built once, unseen, while the first screen is read.

use crowncap_play::move_input::MoveInput;
use crowncap_rules::{DrawRule, Game, GameRecord, RuleSet, Side};
use leptos::{prelude::*, task::spawn_local};

use crate::{
    board::Board,
    engine,
    game::{Action, MoveList, Seat},
    icon::Icon,
    preferences::Preferences,
    sheet::Confirm,
    sound,
    time::sleep,
};

/// Before each part, so that a tap never waits behind more than one.
const PAUSE_MS: u64 = 40;

/// Builds a view round a game. It has an engine of its own, which must not be asked anything.
pub type Part = fn(Game) -> AnyView;

const PARTS: [Part; 4] = [
    |game| {
        view! { <Seat game side=Side::Red name="" /><Action icon=Icon::Hint label="" on_press=|()| () /> }.into_any()
    },
    |game| view! { <MoveList game /> }.into_any(),
    |_| {
        view! { <Confirm open=RwSignal::new(false) title="" text="" yes="" no="" on_yes=|()| () /> }
            .into_any()
    },
    |game| {
        view! { <Board game bottom=Side::Cream playable=true on_move=|_| () status="" /> }
            .into_any()
    },
];

/// Rehearses the parts of every game, and then a bundle's `own` screens.
pub fn start(own: &'static [Part]) {
    let (owner, preferences) = (Owner::new(), Preferences::get());
    spawn_local(async move {
        sleep(PAUSE_MS).await;
        let game = opened_game();
        for (nth, part) in PARTS.iter().chain(own).enumerate() {
            sleep(PAUSE_MS).await;
            let stage = owner.child();
            let built = stage.with(|| {
                engine::provide();
                part(game.clone()).build()
            });
            // The effects of a whole screen would act on the page, but those of a part can run.
            if nth < PARTS.len() {
                sleep(PAUSE_MS).await;
            }
            drop(built);
            stage.cleanup();
        }
        sleep(PAUSE_MS).await;
        if preferences.peek().sound {
            sound::prepare();
        }
    });
}

fn opened_game() -> Game {
    let game = Game::new(RuleSet::default(), DrawRule::default());
    let (route, mut input) = (game.routes()[0], MoveInput::new(&game, true));
    route.squares().iter().for_each(|&square| drop(input.pick_square(square)));
    GameRecord::from(&game.extended(&[route])).replay().unwrap_or(game)
}
