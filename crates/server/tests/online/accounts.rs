use crowncap_protocol::*;
use serde_json::json;

use super::support::*;

const NEW_PASSWORD: &str = "zobo at noon, ọ̀gá";

#[test]
fn names_ignore_case_and_spaces_and_cannot_be_imitated() {
    let site = Site::start(&[]);
    site.user("Mama Put");
    let signed_in = site.visitor("  mama   PUT ").enter("sign-in", &format!("{PASSWORD} "));
    assert_eq!(signed_in.unwrap()["name"], "Mama Put");
    for name in ["MAMA PUT", "Marna_Put", "Computer"] {
        assert_eq!(site.visitor(name).enter("sign-up", PASSWORD), Err(ApiError::NameTaken));
    }
    assert_eq!(site.visitor("Marna Put").enter("sign-in", PASSWORD), Err(ApiError::WrongSignIn));
}

#[test]
fn short_common_and_endless_passwords_are_refused() {
    let site = Site::start(&[]);
    let mut user = site.visitor("Adaeze Obi");
    for common in ["password", "Password123", "12345678", "QwertyUiop", "crowncap1", "adaeze obi"] {
        assert_eq!(user.enter("sign-up", common), Err(ApiError::PasswordCommon), "{common}");
    }
    assert_eq!(user.enter("sign-up", "k3!xq9z"), Err(ApiError::PasswordShort));
    assert_eq!(user.enter("sign-up", &"ab".repeat(200)), Err(ApiError::PasswordLong));
    assert_eq!(user.enter("sign-up", &"ab".repeat(9_000)), Err(ApiError::TooLong));
}

#[test]
fn the_database_holds_no_secret_in_the_clear() {
    let site = Site::start(&[]);
    let mut ada = site.visitor("Ada");
    let welcome = ada.enter("sign-up", PASSWORD).unwrap();
    let session = ada.cookies.iter().find_map(|it| it.strip_prefix("crowncap_session=")).unwrap();
    let stored = site.stored();
    assert!(stored.contains("$argon2id$v=19$m=19456,t=2,p=1$"));
    for secret in [PASSWORD, &session[..32], welcome["recovery_code"].as_str().unwrap()] {
        assert!(!stored.contains(secret), "{secret}");
    }
}

#[test]
fn signing_out_ends_that_sign_in_and_its_sockets_alone() {
    let site = Site::start(&[]);
    let (phone, mut laptop) = (site.user("Ada"), site.visitor("Ada"));
    laptop.enter("sign-in", PASSWORD).unwrap();
    let mut socket = phone.attend(phone.open(Kind::Private).unwrap());
    phone.clone().post("sign-out", json!(null)).unwrap();
    assert_eq!(socket.refusal(), ApiError::SignedOut);
    assert!(!phone.is_signed_in() && laptop.is_signed_in());
}

#[test]
fn a_new_password_ends_every_other_sign_in_and_its_sockets() {
    let site = Site::start(&[]);
    let (phone, mut laptop) = (site.user("Ada"), site.visitor("Ada"));
    laptop.enter("sign-in", PASSWORD).unwrap();
    let mut socket = phone.attend(phone.open(Kind::Private).unwrap());
    let change = |old| json!({ "password": old, "new_password": NEW_PASSWORD });
    assert_eq!(laptop.post("password", change("a guess")), Err(ApiError::WrongPassword));
    laptop.post("password", change(PASSWORD)).unwrap();

    assert_eq!(socket.refusal(), ApiError::SignedOut);
    assert!(!phone.is_signed_in() && laptop.is_signed_in());
    assert_eq!(site.visitor("Ada").enter("sign-in", PASSWORD), Err(ApiError::WrongSignIn));
    site.visitor("Ada").enter("sign-in", NEW_PASSWORD).unwrap();
}

#[test]
fn a_recovery_code_works_once_however_it_is_typed() {
    let site = Site::start(&[]);
    let mut lost = site.visitor("Ada");
    let code = lost.enter("sign-up", PASSWORD).unwrap()["recovery_code"].clone();
    let code = code.as_str().unwrap().to_lowercase().replace('-', " ").replace('0', "o");
    let form = json!({ "username": "ada", "recovery_code": code, "password": NEW_PASSWORD });
    let mut found = site.visitor("Ada");
    found.post("recover", form.clone()).unwrap();
    assert!(found.is_signed_in() && !lost.is_signed_in());
    assert_eq!(lost.post("recover", form), Err(ApiError::WrongRecovery));

    let code = found.post("recovery-code", json!({ "password": NEW_PASSWORD })).unwrap();
    let form = json!({ "username": "Ada", "recovery_code": code, "password": PASSWORD });
    lost.post("recover", form).unwrap();
}

#[test]
fn deleting_an_account_gives_up_its_game_and_leaves_no_name() {
    let site = Site::start(&[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    let [socket, _other] = begun(&ada, &bola, Kind::Private);
    let delete = |password| bola.clone().post("delete-account", json!({ "password": password }));
    assert_eq!(delete("a guess"), Err(ApiError::WrongPassword));
    delete(PASSWORD).unwrap();

    assert!(!bola.is_signed_in());
    let game = &history(&ada)[0];
    assert_eq!(game.opponent, Player::Former);
    assert_eq!(game.record.outcome.unwrap().winner(), Some(game.side));
    assert_eq!(scoreboard(&ada), [""; 0]);
    let heir = site.user("Bola");
    assert_eq!(history(&heir), []);
    assert_eq!(heir.attend(socket.table().view().code).table().role(), None);
}
