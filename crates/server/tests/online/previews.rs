//! Link previews and GIFs, as a crawler fetches them.

use crowncap_protocol::{Command, Kind, Phase, Play};

use crate::support::{Site, run_concurrently};

const GAME_QUERY: &str = "rules=english&cream=Ada&red=Tunde&end=red-gave-up&m=kovr1ov";

struct Response {
    status: u16,
    content_type: String,
    body: Vec<u8>,
}

fn fetch_path(site: &Site, path: &str) -> Response {
    let agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build();
    let mut response =
        agent.new_agent().get(format!("http://{}{path}", site.address)).call().unwrap();
    Response {
        status: response.status().as_u16(),
        content_type: response.body().mime_type().unwrap_or_default().to_owned(),
        body: response.body_mut().read_to_vec().unwrap(),
    }
}

struct Preview {
    page: String,
    title: String,
    description: String,
    image_path: String,
}

/// Also checks that the image's URL is absolute.
fn fetch_preview(site: &Site, path: &str) -> Preview {
    let page = String::from_utf8(fetch_path(site, path).body).unwrap();
    let [title, description, image] = ["title", "description", "image"].map(|property| {
        let content = page.split_once(&format!("og:{property}\" content=\"")).unwrap().1;
        html_escape::decode_html_entities(content.split_once('"').unwrap().0).into_owned()
    });
    let image_path = image.strip_prefix(&format!("http://{}", site.address)).unwrap().to_owned();
    Preview { page, title, description, image_path }
}

fn fetch_image(site: &Site, page_path: &str) -> Vec<u8> {
    let image = fetch_path(site, &fetch_preview(site, page_path).image_path);
    assert_eq!((image.status, image.content_type.as_str()), (200, "image/png"), "{page_path}");
    assert!(image.body.len() < 100_000, "{page_path}: {} bytes", image.body.len());
    image.body
}

#[test]
fn each_game_and_puzzle_link_has_a_picture_of_its_own() {
    let site = Site::start(&[]);
    let game_path = format!("/shared?{GAME_QUERY}");
    let game = fetch_preview(&site, &game_path);
    assert_eq!(game.title, "Ada wins");
    assert_eq!(game.description, "Tunde gave up. · Classic, forced jumps · 2 moves");
    let review = "/review?moves=c3-d4+f6-e5";
    let paths = ["/online", &game_path, "/puzzles/naija/1", "/puzzles/naija/2", review];
    let mut images = paths.map(|path| fetch_image(&site, path)).to_vec();
    images.push(fetch_image(&site, &format!("{review}&ply=1")));
    for (index, image) in images.iter().enumerate() {
        assert!(!images[..index].contains(image), "image {index} repeats an earlier one");
    }
}

#[test]
fn the_daily_puzzles_image_outlasts_the_day_and_no_move_is_named() {
    let preview = fetch_preview(&Site::start(&[]), "/puzzles/daily");
    assert_eq!(preview.title, "Daily puzzle");
    assert!(!preview.image_path.contains("daily"), "{}", preview.image_path);
    assert!(!preview.description.contains(|it: char| it.is_ascii_digit()));
}

#[test]
fn an_invitations_preview_follows_its_table() {
    let site = Site::start(&[]);
    let (host, mut guest) = (site.user("Ada"), site.visitor("Tunde"));
    let mut socket = host.attend(host.open(Kind::Private).unwrap());
    let token = socket.table().view().token;
    let path = token.to_invitation_path();
    let preview = fetch_preview(&site, &path);
    assert_eq!(preview.title, "Ada invites you to play");
    assert!(preview.description.contains("Naija Draughts"), "{}", preview.description);
    let invitation_image = fetch_image(&site, &path);

    let mut guest_socket = guest.accept_invitation(token).map(|code| guest.attend(code)).unwrap();
    assert_eq!(fetch_preview(&site, &path).title, "Ada v Tunde (guest)");
    socket.command(Command::Start);
    socket.until_phase(Phase::Playing);
    guest_socket.until_phase(Phase::Playing);
    let mut sockets = [socket, guest_socket];
    let first = usize::from(sockets[1].table().is_my_turn());
    sockets[first].step(0);
    sockets[1 - first].step(0);
    sockets[1].play(Play::GiveUp);
    sockets[1].until_phase(Phase::Over);
    assert_eq!(fetch_preview(&site, &token.to_watch_path()).title, "Ada wins");
    assert!(fetch_image(&site, &path) != invitation_image);

    let (prefix, last_symbol) = path.split_at(path.len() - 1);
    let wrong_path = format!("{prefix}{}", if last_symbol == "a" { "q" } else { "a" });
    let preview = fetch_preview(&site, &wrong_path);
    assert_eq!(preview.image_path, "/previews/site.png");
    assert!(!preview.page.contains("Ada"));
}

#[test]
fn a_bare_code_reveals_neither_names_nor_whether_it_is_in_use() {
    let site = Site::start(&[]);
    let code = site.user("Adaeze").open(Kind::Private).unwrap().to_string();
    let unused_code = if code == "KQQK" { "KQQX" } else { "KQQK" };
    let [used, unused] = [&code, unused_code].map(|code| {
        let path = format!("/t/{code}");
        (fetch_preview(&site, &path).page.replace(code, ""), fetch_image(&site, &path))
    });
    assert!(used == unused && !used.0.contains("Adaeze"));
}

#[test]
fn a_name_stays_text() {
    let query = GAME_QUERY.replace("Ada", "%22%3E%3Cb%3E%26amp;$1");
    let site = Site::start(&[]);
    let preview = fetch_preview(&site, &format!("/shared?{query}"));
    assert_eq!(preview.title, "\"><b>&amp;$1 wins");
    assert!(!preview.page.contains("<b>"));
    assert_eq!(fetch_path(&site, &preview.image_path).status, 200);
}

#[test]
fn a_link_that_cannot_be_read_still_opens_with_the_sites_picture() {
    let (site, long_query) = (Site::start(&[]), format!("m={}", "ko".repeat(5_000)));
    for path in
        ["/shared?m=!", "/shared?m=aX", "/puzzles/naija/0", &format!("/shared?{long_query}")]
    {
        assert_eq!(fetch_preview(&site, path).image_path, "/previews/site.png", "{path:.40}");
    }
    let get_status = |path: &str| fetch_path(&site, path).status;
    assert_eq!(get_status("/previews/shared.png?m=aX"), 404);
    assert_eq!(get_status("/previews/shared.gif?m=aX"), 400);
    assert_eq!(get_status(&format!("/previews/shared.gif?{long_query}")), 413);
}

#[test]
fn only_a_gif_that_is_not_cached_counts_against_the_rate_limit() {
    let site = Site::start(&[]);
    let fetch_gif =
        |index: u32| fetch_path(&site, &format!("/previews/shared.gif?{GAME_QUERY}&n={index}"));
    for gif in run_concurrently(0..30, |_| fetch_gif(0)) {
        assert_eq!((gif.status, &gif.body[..6]), (200, &b"GIF89a"[..]));
    }
    assert!((1..40).any(|index| fetch_gif(index).status == 429));
    assert_eq!(fetch_gif(0).status, 200);
}

#[test]
fn a_preview_and_its_picture_are_in_the_language_of_the_link() {
    let site = Site::start(&[]);
    for path in [format!("/shared?{GAME_QUERY}&"), "/puzzles/naija/1?".into(), "/online?".into()] {
        let [english, russian] = ["en", "ru"].map(|tag| format!("{path}lang={tag}"));
        let Preview { title, description, image_path, .. } = fetch_preview(&site, &russian);
        let has_cyrillic = |text: &str| text.contains(|it| ('а'..='я').contains(&it));
        assert!(has_cyrillic(&title) && has_cyrillic(&description), "{title}: {description}");
        assert_eq!(image_path.matches("lang=").count(), 1, "{image_path}");
        assert!(!has_cyrillic(&fetch_preview(&site, &english).description));
        assert_ne!(fetch_image(&site, &russian), fetch_image(&site, &english), "{path}");
    }
    let fetch_gif =
        |tag| fetch_path(&site, &format!("/previews/shared.gif?lang={tag}&{GAME_QUERY}"));
    assert_ne!(fetch_gif("fr").body, fetch_gif("en").body);
}
