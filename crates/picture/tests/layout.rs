use crowncap_picture::{Art, Figure, Format, Picture, Rect, Row, Shape, lay_out_picture};
use crowncap_rules::{DrawRule, Game, Outcome, RuleSet, Side, WinReason};

fn measure_text(text: &str) -> f32 {
    text.chars().count() as f32 * 0.6
}

/// Each line of text, with the box from its cap height to its baseline.
fn list_lines(picture: &Picture, format: Format) -> Vec<(String, Rect)> {
    let to_line = |shape| {
        let Shape::Text { text, x, baseline, font_size, .. } = shape else { return None };
        let (width, height) = (measure_text(&text) * font_size, 0.7 * font_size);
        Some((text, Rect::new(x, baseline - height, width, height)))
    };
    lay_out_picture(picture, format, &measure_text).into_iter().filter_map(to_line).collect()
}

#[test]
fn a_result_shows_the_names_the_verdict_and_every_cap() {
    let mut game = Game::new(RuleSet::NAIJA, DrawRule::default());
    game.play_text("c3-d4").unwrap();
    game.end(Outcome::Win(Side::Cream, WinReason::GaveUp)).unwrap();
    let picture = Picture::from_game(&game, &["Ada".into(), String::new()], Side::Cream);
    let lines: Vec<_> = list_lines(&picture, Format::Portrait).into_iter().map(|it| it.0).collect();
    assert_eq!(lines, ["Ada wins", "Red gave up.", "Naija Draughts · 1 move", "Ada", "Red"]);
    let shapes = lay_out_picture(&picture, Format::Portrait, &measure_text);
    let is_red_cap = |it: &&Shape| matches!(it, Shape::Image { art: Art::Cap(Side::Red), .. });
    assert_eq!(shapes.iter().filter(is_red_cap).count(), 12 + 1);
}

#[test]
fn any_text_stays_inside_the_picture_and_overlaps_no_other() {
    let mut rng = fastrand::Rng::with_seed(1);
    let game = Game::new(RuleSet::NAIJA, DrawRule::default());
    for case in 0..300 {
        let row_count = rng.u32(0..12);
        let mut generate_text = || -> String {
            let alphabet = ['a', 'W', 'ọ', 'Ж', '😀', '<', ' ', '\n', '\0', '\u{202e}'];
            let length = rng.choice([0, 3, 12, 40, 500]).unwrap();
            (0..length).map(|_| rng.choice(alphabet).unwrap()).collect()
        };
        let create_row = |rank| Row { rank, name: generate_text(), score: generate_text() };
        let rows = (1..=row_count).map(create_row).collect();
        let names = [generate_text(), generate_text()];
        let figure = match case % 3 {
            0 => Figure::Ranking(rows),
            1 => Figure::Podium(rows),
            _ => Picture::from_game(&game, &names, Side::Red).figure,
        };
        let [title, subtitle, caption] = [(); 3].map(|()| generate_text());
        let picture = Picture { title, subtitle, caption, figure };
        for format in [Format::Landscape, Format::Portrait] {
            let (lines, (width, height)) = (list_lines(&picture, format), format.get_size());
            for (index, (text, a)) in lines.iter().enumerate() {
                assert!(!text.contains(['\n', '\0', '\u{202e}']), "case {case}: {text:?}");
                assert!(a.x > 0.0 && a.get_right() < width as f32, "case {case}: {a:?}");
                assert!(a.y > 0.0 && a.get_bottom() < height as f32, "case {case}: {a:?}");
                for (_, b) in &lines[..index] {
                    let overlaps_x = a.x < b.get_right() && b.x < a.get_right();
                    let overlaps_y = a.y < b.get_bottom() && b.y < a.get_bottom();
                    assert!(!(overlaps_x && overlaps_y), "case {case}: {a:?} overlaps {b:?}");
                }
            }
        }
    }
}
