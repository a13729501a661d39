//! Set `SCREENSHOTS` to a directory to keep the images.

use std::{io::Cursor, path::Path};

use crowncap_picture::{Figure, Picture, Row, color};
use crowncap_raster::{render_gif, render_png};
use crowncap_rules::{DrawRule, Game, Position, RuleSet, Side};

fn play_random_game(rules: &str, max_ply_count: usize) -> Game {
    let mut game = Game::new(rules.parse().unwrap(), DrawRule::default());
    let mut rng = fastrand::Rng::with_seed(7);
    while game.history().len() < max_ply_count && game.outcome().is_none() {
        game.play(rng.choice(game.routes()).unwrap()).unwrap();
    }
    game
}

fn save_image(file_name: &str, bytes: &[u8]) {
    if let Some(directory) = std::env::var_os("SCREENSHOTS") {
        std::fs::write(Path::new(&directory).join(file_name), bytes).unwrap();
    }
}

#[test]
fn every_kind_of_preview_is_a_png_under_100_kb() {
    let names = ["Ọláṣẹ̀índé", "Светлана"].map(str::to_owned);
    let long_names = ["W@§".repeat(14), "Ж%&".repeat(14)];
    let create_row =
        |rank| Row { rank, name: format!("Chịọma {rank}"), score: "12–3–4".into() };
    let create_table = |figure| Picture {
        title: "Chịọma is the boss".into(),
        subtitle: "Friends scoreboard".into(),
        caption: "Won, drawn, lost".into(),
        figure,
    };
    let pictures = [
        Picture::from_game(&play_random_game("english", 500), &names, Side::Red),
        Picture::from_game(&play_random_game("street", 6), &long_names, Side::Cream),
        Picture::from_puzzle("Puzzle".into(), RuleSet::NAIJA, Position::start(RuleSet::NAIJA)),
        create_table(Figure::Ranking((1..=20).map(create_row).collect())),
        create_table(Figure::Podium((1..=20).map(create_row).collect())),
    ];
    for (index, picture) in pictures.iter().enumerate() {
        let bytes = render_png(picture);
        save_image(&format!("preview-{index}.png"), &bytes);
        assert!(bytes.len() < 100_000, "picture {index} has {} bytes", bytes.len());
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::EXPAND);
        let mut reader = decoder.read_info().unwrap();
        assert_eq!(reader.info().size(), (1_200, 630));
        let first_row = reader.next_row().unwrap().unwrap();
        assert_eq!(first_row.data()[..3], color::YELLOW.to_be_bytes()[1..]);
    }
}

/// The frame count of a GIF, and the palette indices that its last frame leaves on the screen.
fn decode_gif(bytes: &[u8]) -> (usize, Vec<u8>) {
    let mut decoder = gif::Decoder::new(bytes).unwrap();
    let width = usize::from(decoder.width());
    let (mut screen, mut frame_count) = (vec![0; width * usize::from(decoder.height())], 0);
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        frame_count += 1;
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            for (x, &pixel) in (usize::from(frame.left)..).zip(row) {
                if Some(pixel) != frame.transparent {
                    screen[y * width + x] = pixel;
                }
            }
        }
    }
    (frame_count, screen)
}

#[test]
fn a_gif_shows_every_move_and_ends_on_the_last_position() {
    let (game, names) = (play_random_game("english", 500), ["Ada", "Tunde"].map(str::to_owned));
    let bytes = render_gif(&game, &names, Side::Cream);
    save_image("game.gif", &bytes);
    let (frame_count, screen) = decode_gif(&bytes);
    assert!(frame_count > 3 * game.history().len(), "{frame_count} frames");
    assert!(bytes.len() < 8_000 * game.history().len(), "{} bytes", bytes.len());

    // The same last move from the position before it gives the same board, in other frames.
    let before_last = game.positions().nth(game.history().len() - 1).unwrap();
    let mut last_move = Game::from_position(game.rule_set(), game.draw_rule(), before_last);
    last_move.play(*game.history().last().unwrap()).unwrap();
    let expected = decode_gif(&render_gif(&last_move, &names, Side::Cream)).1;
    let board_rows = 540 * 150..540 * 585;
    assert!(screen[board_rows.clone()] == expected[board_rows]);
}
