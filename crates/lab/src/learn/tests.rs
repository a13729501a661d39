use clap::Parser;
use crowncap_engine::{Engine, Limits};
use indicatif::ProgressBar;

use super::{example::Example, *};

fn learn(folder: &Path, rounds: &str) -> Result<()> {
    learn_with(folder, rounds, &[])
}

fn learn_with(folder: &Path, rounds: &str, flags: &[&str]) -> Result<()> {
    let folder = folder.to_str().unwrap();
    let words = [
        "lab",
        "learn",
        "--rules=english",
        "--positions=2000",
        "--nodes=20",
        "--draws=6000",
        "--folder",
        folder,
        "--rounds",
        rounds,
    ];
    let words = words.iter().chain(flags);
    let crate::Command::Learn(command) = crate::Command::parse_from(words) else { unreachable!() };
    command.run()
}

#[test]
fn a_run_that_is_stopped_and_resumed_ends_with_the_same_network() {
    let [whole, broken] = [(); 2].map(|()| tempfile::tempdir().unwrap());
    learn(whole.path(), "2").unwrap();
    learn(broken.path(), "1").unwrap();
    learn(broken.path(), "2").unwrap();
    let network =
        |folder: &Path, round| fs::read(folder.join(format!("english/00{round}.bin"))).unwrap();
    assert!(network(whole.path(), 2) == network(broken.path(), 2));
    assert!(network(whole.path(), 2) != network(whole.path(), 1));

    fs::write(broken.path().join("english/002.bin"), "junk").unwrap();
    let error = format!("{:#}", learn(broken.path(), "3").unwrap_err());
    assert!(error.contains("002.bin: this is not a Crowncap network"), "{error}");
}

#[test]
fn a_run_is_not_carried_on_from_another_network_than_it_began_from() {
    let folder = tempfile::tempdir().unwrap();
    let from = |name| format!("--from={}/../engine/weights/{name}.bin", env!("CARGO_MANIFEST_DIR"));
    for _ in 0..2 {
        learn_with(folder.path(), "1", &[&from("english")]).unwrap();
    }
    let error = learn_with(folder.path(), "1", &[&from("classic")]).unwrap_err();
    assert!(error.to_string().contains("did not begin from"), "{error}");
    let error = learn_with(folder.path(), "1", &[&from("street")]).unwrap_err();
    assert!(error.to_string().contains("10×10, which is not the board of english"), "{error}");
}

/// Stages of random games from which a search to depth 1 follows no capture or threat.
fn calm_games(rule_set: RuleSet, rng: &mut Rng) -> Vec<Game> {
    let mut games = Vec::new();
    while games.len() < 300 {
        let mut game = Game::new(rule_set, DrawRule::Forty);
        while let Some(route) = rng.choice(game.routes()) {
            let (position, rules) = (game.position(), game.rules());
            let calm = |played| {
                position.is_progress(played)
                    && !position.after(played).can_capture(rules)
                    && !position.after(played).passed().can_capture(rules)
                    && position.after(played).can_step()
            };
            if position.moves(rules).into_iter().all(calm) && rng.bool() {
                games.push(game.clone());
            }
            game.play(route).unwrap();
        }
    }
    games
}

fn label_by_parity(games: &[Game]) -> Vec<Sample> {
    let label_position = |game: &Game| {
        let position = game.position();
        Sample { position, target: if position.ours().len().is_multiple_of(2) { 0.8 } else { 0.3 } }
    };
    games.iter().map(label_position).collect()
}

#[test]
fn training_fits_its_targets_and_the_engine_agrees_with_the_trained_model() {
    for rule_set in [RuleSet::ENGLISH, RuleSet::STREET] {
        let (mut rng, rules) = (Rng::with_seed(3), rule_set.rules());
        let games = calm_games(rule_set, &mut rng);
        let samples = label_by_parity(&games);
        let untrained = Model::random(Shape::of(rule_set.board()), &mut rng);
        let (mut model, bar) = (untrained.clone(), ProgressBar::hidden());
        train::train_model(&mut model, std::slice::from_ref(&samples), rules, 80_000, 1, &bar);
        assert!(
            model.measure_error(&samples, rules) < untrained.measure_error(&samples, rules) / 2.0
        );

        let (mut engine, file) = (Engine::new(), model.write());
        engine.set_evaluation(Evaluation::Network(Arc::new(Network::read(&file).unwrap())));
        let model = Model::read(&file).unwrap();
        for game in games {
            let report = engine.search(&game, &Limits::depth(1), &|| 0, &mut |_| {}).unwrap();
            let position = game.position().after(report.best().as_move());
            let logit = model.get_logit(&Example::encode(&Sample { position, target: 0.0 }, rules));
            let expected = -logit * crowncap_engine::network::POINTS_PER_LOGIT as f32;
            let actual = report.score().estimate().unwrap() as f32;
            assert!((actual - expected).abs() < 2.0, "{report:?} {expected}");
        }
    }
}
