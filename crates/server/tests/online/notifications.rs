//! Web Push, against the rig's push service on loopback.

use std::time::{Duration, Instant};

use crowncap_protocol::{
    ApiError, ClientMessage, NotificationKind, Phase, Play, PushStatus, client::Replica,
};
use crowncap_rig::{PushDevice, PushResponse, PushService};
use serde_json::{Value, json};

use super::{
    challenges::{accept_challenge, answer_challenge, send_challenge},
    support::*,
};

fn start_site() -> (Site, PushService) {
    let service = PushService::start().unwrap();
    (Site::start(&["--push-service", &service.get_origin()]), service)
}

fn count_rows(site: &Site, rows: &str) -> usize {
    site.query(&format!("SELECT COUNT(*) FROM {rows}")).trim().parse().unwrap()
}

/// After this, no further message can arrive.
fn wait_for_empty_outbox(site: &Site) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while count_rows(site, "outbox WHERE topic = 'push'") > 0 {
        assert!(Instant::now() < deadline, "the outbox still has notices");
        std::thread::sleep(Duration::from_millis(200));
    }
}

fn list_bodies(device: &PushDevice) -> Vec<Value> {
    device.list_messages().into_iter().map(|message| message.payload["body"].clone()).collect()
}

/// The sockets of a slow game in which each side has moved, the side to move first.
fn begin_slow_game(challenger: &User, recipient: &User) -> [Socket; 2] {
    let code =
        accept_challenge(recipient, &send_challenge(challenger, &recipient.name, "1d").unwrap().id);
    let mut sockets = [challenger.attend(code), recipient.attend(code)];
    sockets.sort_by_key(|socket| !socket.table().is_my_turn());
    sockets.iter_mut().for_each(|socket| socket.step(0));
    sockets[0].until(Replica::is_my_turn);
    sockets
}

/// Plays on until it is the turn of the player called `name`, by a move that has just been made.
fn pass_turn_to(name: &str, sockets: &mut [Socket; 2]) {
    loop {
        sockets[0].step(0);
        sockets.swap(0, 1);
        if sockets[0].name == name {
            return;
        }
    }
}

#[test]
fn each_notice_of_a_game_opens_it_and_replaces_the_one_before() {
    let (site, service) = start_site();
    let [ada, bola] = ["Ada", "Bola"].map(|name| site.user(name));
    let [ada_device, bola_device] = [&ada, &bola].map(|user| service.subscribe_user(user));
    let id = send_challenge(&ada, "Bola", "1d").unwrap().id;
    let challenge = bola_device.wait_for_messages(1).remove(0);
    assert_eq!(challenge.payload["body"], "Ada wants to play you.");
    assert_eq!(challenge.payload["path"], format!("/online/challenges/{id}"));

    let code = accept_challenge(&bola, &id);
    assert_eq!(ada_device.wait_for_messages(1)[0].payload["title"], "Challenge accepted");
    let mut sockets = [ada.attend(code), bola.attend(code)];
    sockets.sort_by_key(|socket| !socket.table().is_my_turn());
    pass_turn_to("Ada", &mut sockets);
    let turn = ada_device.wait_for_messages(2).remove(1);
    assert_eq!(turn.payload["title"], "Your move");
    assert_eq!(turn.payload["body"], "Bola is waiting for you.");
    assert_eq!(
        (&turn.payload["path"], &turn.payload["turn_count"]),
        (&json!(format!("/t/{code}")), &json!(1))
    );
    assert!(turn.body_size < 400, "{} bytes", turn.body_size);

    // The notice of this move is replaced in the outbox, and never sent.
    pass_turn_to("Bola", &mut sockets);
    pass_turn_to("Ada", &mut sockets);
    sockets[1].play(Play::GiveUp);
    sockets[1].until_phase(Phase::Over);
    wait_for_empty_outbox(&site);
    let messages = ada_device.list_messages();
    assert_eq!(list_bodies(&ada_device)[2..], ["You beat Bola."]);
    assert_eq!(
        messages[2].payload["replay_path"],
        format!("/online/games/{}", history(&ada)[0].id)
    );
    assert_eq!(list_bodies(&bola_device).last().unwrap(), "Ada won your game.");
    assert!(
        messages
            .iter()
            .all(|it| it.payload["tag"] == id && it.headers["topic"] == turn.headers["topic"])
    );
    assert_ne!(challenge.headers["topic"], turn.headers["topic"]);
}

#[test]
fn nothing_is_sent_that_was_seen_switched_off_or_overtaken() {
    let (site, service) = start_site();
    let [mut ada, bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    let mut tablet = site.visitor("Ada");
    tablet.enter("sign-in", PASSWORD).unwrap();
    let (mut seen_game, mut answered_game) =
        (begin_slow_game(&bola, &ada), begin_slow_game(&chi, &ada));
    let [phone_device, tablet_device] = [&ada, &tablet].map(|user| service.subscribe_user(user));
    let switches = [NotificationKind::Challenge, NotificationKind::Result];
    run_concurrently(switches, |kind| {
        ada.clone().post("push/switch", json!({ "kind": kind, "enabled": false })).unwrap()
    });
    ada.post("push/switch", json!({ "kind": "result", "enabled": true })).unwrap();
    assert_eq!(ada.get::<PushStatus>("push").unwrap().disabled_kinds, switches[..1]);

    pass_turn_to("Ada", &mut seen_game);
    let code = seen_game[0].table().view().code;
    let mut tablet_socket = tablet.attend(code);
    tablet_socket.send(&ClientMessage::Seen(code));
    pass_turn_to("Ada", &mut answered_game);
    answered_game[0].step(0);
    answer_challenge(&bola, &send_challenge(&bola, "Ada", "3d").unwrap().id, "close").unwrap();
    send_challenge(&chi, "Ada", "3d").unwrap();
    wait_for_empty_outbox(&site);
    assert_eq!(list_bodies(&tablet_device), ["Chi wants to play you."]);
    assert!(phone_device.list_messages().is_empty());
}

#[test]
fn a_410_ends_the_subscription_a_429_is_retried_and_a_redirect_is_not_followed() {
    let (site, service) = start_site();
    let users = ["Bola", "Chi", "Dayo"].map(|name| site.user(name));
    let [gone, throttled, redirected] = users.each_ref().map(|user| service.subscribe_user(user));
    gone.queue_responses(&[PushResponse::Gone]);
    throttled.queue_responses(&[PushResponse::TooManyRequests(7)]);
    // To itself, so that a followed redirect would be decrypted and counted.
    redirected.queue_responses(&[PushResponse::Redirect(redirected.index)]);
    let ada = site.user("Ada");
    for user in &users {
        send_challenge(&ada, &user.name, "1d").unwrap();
    }
    wait_for_empty_outbox(&site);
    assert_eq!([&gone, &throttled, &redirected].map(|it| it.list_messages().len()), [1, 2, 1]);
    let attempts = throttled.list_messages();
    assert!(attempts[1].received_at - attempts[0].received_at >= Duration::from_secs(7));
    let is_subscribed =
        users.map(|user| user.get::<PushStatus>("push").unwrap().endpoint.is_some());
    assert_eq!(is_subscribed, [false, true, true]);
}

#[test]
fn a_silent_push_service_delays_no_move_and_no_other_notice_and_is_tried_again() {
    let (site, service) = start_site();
    let [ada, bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    let mut sockets = begin_slow_game(&ada, &bola);
    let [silent, other] = [&chi, &bola].map(|user| service.subscribe_user(user));
    silent.queue_responses(&[PushResponse::Silence]);
    send_challenge(&ada, "Chi", "1d").unwrap();
    let first_attempt = silent.wait_for_messages(1).remove(0);

    pass_turn_to("Bola", &mut sockets);
    let delay = other.wait_for_messages(1)[0].received_at - first_attempt.received_at;
    assert!(delay < Duration::from_secs(10), "it waited {delay:?}, for the request's timeout");
    assert_eq!(silent.wait_for_messages(2)[1].payload, first_attempt.payload);
}

#[test]
fn a_notice_is_dropped_after_its_last_attempt() {
    let (site, service) = start_site();
    let [ada, bola] = ["Ada", "Bola"].map(|name| site.user(name));
    let device = service.subscribe_user(&bola);
    device.queue_responses(&[PushResponse::TooManyRequests(0); 2]);
    send_challenge(&ada, "Bola", "1d").unwrap();
    site.query("UPDATE outbox SET attempt_count = 8");
    wait_for_empty_outbox(&site);
    assert_eq!(device.list_messages().len(), 1);
}

#[test]
fn a_subscription_ends_with_its_session_and_moves_with_its_browser() {
    let (site, service) = start_site();
    let [mut ada, mut bola, mut chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    let mut tablet = site.visitor("Ada");
    tablet.enter("sign-in", PASSWORD).unwrap();
    let [phone, kept, _] = [&ada, &tablet, &bola].map(|user| service.subscribe_user(user));
    send_challenge(&chi, "Ada", "1d").unwrap();
    ada.post("sign-out", json!(null)).unwrap();
    bola.post("delete-account", json!({ "password": PASSWORD })).unwrap();
    wait_for_empty_outbox(&site);
    assert_eq!([&phone, &kept].map(|device| device.list_messages().len()), [0, 1]);
    assert_eq!(count_rows(&site, "push_subscriptions"), 1);

    let subscribe = |_| chi.clone().post("push/subscribe", json!(kept.subscription)).map(drop);
    assert_eq!(run_concurrently(0..4, subscribe), [Ok(()); 4]);
    assert_eq!(tablet.get::<PushStatus>("push").unwrap().endpoint, None);
    chi.post("push/unsubscribe", json!(null)).unwrap();
    assert_eq!(count_rows(&site, "push_subscriptions"), 0);
}

#[test]
fn an_unlisted_endpoint_or_an_invalid_key_is_rejected() {
    let (site, service) = start_site();
    let (mut ada, unlisted_service) = (site.user("Ada"), PushService::start().unwrap());
    let unlisted = json!(unlisted_service.add_device("").subscription);
    assert_eq!(ada.post("push/subscribe", unlisted), Err(ApiError::UnknownPushService));
    for (key, value) in [("auth", "short".to_owned()), ("p256dh", format!("B{}", "A".repeat(86)))] {
        let mut subscription = json!(service.add_device("").subscription);
        subscription["keys"][key] = value.into();
        assert_eq!(ada.post("push/subscribe", subscription), Err(ApiError::BadPushKeys));
    }
    assert_eq!(site.visitor("Bola").get::<PushStatus>("push"), Err(ApiError::SignedOut));
    assert_eq!(count_rows(&site, "push_subscriptions"), 0);
}

#[test]
fn each_device_is_notified_in_its_own_language() {
    let (site, service) = start_site();
    let (ada, mut ivan) = (site.user("Ada"), site.user("Иван"));
    let (adas_device, ivans_device) = (service.subscribe_user(&ada), service.subscribe_user(&ivan));
    ivan.post("push/subscribe?lang=ru", json!(ivans_device.subscription)).unwrap();
    ivan.post("push/subscribe", json!(ivans_device.subscription)).unwrap();
    assert_eq!(ivan.get::<PushStatus>("push").unwrap().language.as_deref(), Some("ru"));

    let challenge = send_challenge(&ada, "иван", "1d").unwrap();
    let title = ivans_device.wait_for_messages(1)[0].payload["title"].clone();
    assert!(title.as_str().unwrap().contains(|it| ('а'..='я').contains(&it)), "{title}");
    accept_challenge(&ivan, &challenge.id);
    let body = adas_device.wait_for_messages(1)[0].payload["body"].clone();
    assert!(
        ["Your game with Иван has begun.", "Иван is waiting for you."]
            .contains(&body.as_str().unwrap())
    );
}
