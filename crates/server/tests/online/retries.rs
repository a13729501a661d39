//! Account requests whose response is lost, and tabs that share a cookie.

use crowncap_protocol::*;
use serde_json::{Value, json};

use super::support::*;

const NEW_PASSWORD: &str = "zobo at noon";

/// The same browser, with an idempotency key made of `digit`.
fn add_key(user: &User, digit: char) -> User {
    user.with(IDEMPOTENCY_KEY_HEADER, &digit.to_string().repeat(32))
}

fn recover_account(user: &mut User, code: &Value, password: &str) -> Result<Value, ApiError> {
    let form = json!({ "username": user.name, "recovery_code": code, "password": password });
    user.post("recover", form).map(|welcome| welcome["recovery_code"].clone())
}

fn get_unconfirmed_code(user: &User) -> Value {
    user.get::<Me>("me").unwrap().recovery_code.into()
}

fn confirm_code(user: &mut User) {
    user.post("recovery-code/confirm", json!(null)).unwrap();
}

#[test]
fn concurrent_duplicates_of_a_sign_up_or_a_recovery_all_get_the_same_working_code() {
    let site = Site::start(&[]);
    let run_duplicates = |digit, request: &(dyn Fn(&mut User) -> Value + Sync)| {
        let results =
            run_concurrently((0..4).map(|_| add_key(&site.visitor("Ada"), digit)), |mut user| {
                (request(&mut user), user)
            });
        assert!(results.iter().all(|(code, user)| *code == results[0].0 && user.is_signed_in()));
        results[0].0.clone()
    };
    let first = run_duplicates('a', &|user| {
        user.enter("sign-up", PASSWORD).unwrap()["recovery_code"].clone()
    });
    let second = run_duplicates('b', &|user| recover_account(user, &first, NEW_PASSWORD).unwrap());
    assert_ne!(first, second);
    recover_account(&mut site.visitor("Ada"), &second, PASSWORD).unwrap();
}

#[test]
fn a_lost_sign_up_is_completed_after_a_reload_by_either_button_but_only_with_its_password() {
    let site = Site::start(&[]);
    for (name, path) in [("Ada", "sign-up"), ("Bola", "sign-in")] {
        add_key(&site.visitor(name), 'a').enter("sign-up", PASSWORD).unwrap();
        let mut reloaded = add_key(&site.visitor(name), 'b');
        assert_eq!(reloaded.enter("sign-up", NEW_PASSWORD), Err(ApiError::NameTaken));
        let code = reloaded.enter(path, PASSWORD).unwrap()["recovery_code"].clone();
        confirm_code(&mut reloaded);

        let mut later = add_key(&site.visitor(name), 'c');
        assert_eq!(later.enter("sign-up", PASSWORD), Err(ApiError::NameTaken));
        assert_eq!(later.enter("sign-in", PASSWORD).unwrap().get("recovery_code"), None);
        recover_account(&mut later, &code, NEW_PASSWORD).unwrap();
    }
}

#[test]
fn a_redeemed_code_works_until_its_replacement_is_confirmed() {
    let site = Site::start(&[]);
    let old = site.visitor("Ada").enter("sign-up", PASSWORD).unwrap()["recovery_code"].clone();
    recover_account(&mut add_key(&site.visitor("Ada"), 'a'), &old, NEW_PASSWORD).unwrap();
    let mut reloaded = add_key(&site.visitor("Ada"), 'b');
    let new = recover_account(&mut reloaded, &old, "another few words").unwrap();
    confirm_code(&mut reloaded);

    let mut later = add_key(&site.visitor("Ada"), 'c');
    assert_eq!(recover_account(&mut later, &old, PASSWORD), Err(ApiError::WrongRecovery));
    later.enter("sign-in", "another few words").unwrap();
    recover_account(&mut later, &new, PASSWORD).unwrap();
}

#[test]
fn only_its_own_session_can_read_an_unconfirmed_code_again() {
    let site = Site::start(&[]);
    let (mut phone, mut laptop) = (add_key(&site.visitor("Ada"), 'a'), site.visitor("Ada"));
    let first = phone.enter("sign-up", PASSWORD).unwrap()["recovery_code"].clone();
    laptop.enter("sign-in", PASSWORD).unwrap();
    confirm_code(&mut laptop);
    assert_eq!([&phone, &laptop].map(get_unconfirmed_code), [first.clone(), Value::Null]);
    assert!(!site.stored().contains(first.as_str().unwrap()));
    confirm_code(&mut phone);
    assert_eq!(get_unconfirmed_code(&phone), Value::Null);

    let renew_code =
        || add_key(&laptop, 'b').post("recovery-code", json!({ "password": PASSWORD }));
    let renewed = renew_code().unwrap();
    assert_eq!(renew_code().as_ref(), Ok(&renewed));
    assert_eq!([&phone, &laptop].map(get_unconfirmed_code), [Value::Null, renewed.clone()]);
    assert_eq!(recover_account(&mut phone, &first, PASSWORD), Err(ApiError::WrongRecovery));
    recover_account(&mut phone, &renewed, PASSWORD).unwrap();
}

#[test]
fn a_password_change_revokes_a_code_that_was_renewed_with_the_old_password() {
    let site = Site::start(&[]);
    let (owner, mut intruder) = (add_key(&site.user("Ada"), 'a'), site.visitor("Ada"));
    intruder.enter("sign-in", PASSWORD).unwrap();
    let stolen_code = intruder.post("recovery-code", json!({ "password": PASSWORD })).unwrap();

    let form = json!({ "password": PASSWORD, "new_password": NEW_PASSWORD });
    let change_password = |mut user: User| user.post("password", form.clone()).unwrap();
    let codes = run_concurrently((0..3).map(|_| owner.clone()), change_password);
    let code = get_unconfirmed_code(&owner);
    assert!(code.is_string() && codes.iter().all(|it| *it == code), "{code} is not all {codes:?}");
    let mut intruder = add_key(&intruder, 'b');
    assert_eq!(
        recover_account(&mut intruder, &stolen_code, PASSWORD),
        Err(ApiError::WrongRecovery)
    );
    recover_account(&mut site.visitor("Ada"), &code, PASSWORD).unwrap();
}

#[test]
fn a_duplicate_that_arrives_after_the_confirmation_leaves_the_code_confirmed() {
    let site = Site::start(&[]);
    let form = json!({ "password": PASSWORD, "new_password": NEW_PASSWORD });
    for (name, path, form, password) in [
        ("Ada", "password", form, NEW_PASSWORD),
        ("Bola", "recovery-code", json!({ "password": PASSWORD }), PASSWORD),
    ] {
        let mut user = add_key(&site.user(name), 'a');
        let code = user.post(path, form.clone()).unwrap();
        confirm_code(&mut user);
        assert_eq!(user.post(path, form), Ok(code), "{path}");
        let me = add_key(&site.visitor(name), 'b').enter("sign-in", password).unwrap();
        assert_eq!(me.get("recovery_code"), None, "{path}");
    }
}

#[test]
fn a_malformed_idempotency_key_is_rejected() {
    let site = Site::start(&[]);
    for key in ["abc", &"g".repeat(32), &"a".repeat(129)] {
        let mut user = site.visitor("Ada").with(IDEMPOTENCY_KEY_HEADER, key);
        assert_eq!(user.enter("sign-up", PASSWORD), Err(ApiError::Malformed), "{key}");
    }
}

#[test]
fn a_password_change_a_sign_out_and_a_deletion_succeed_when_repeated() {
    let site = Site::start(&[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    for (user, path, body) in [
        (&ada, "password", json!({ "password": PASSWORD, "new_password": NEW_PASSWORD })),
        (&ada, "delete-account?account=Ada", json!({ "password": NEW_PASSWORD })),
        (&bola, "sign-out", json!(null)),
    ] {
        for _ in 0..2 {
            assert_eq!(user.clone().post(path, body.clone()), Ok(Value::Null), "{path}");
        }
    }
    let deletion =
        bola.clone().post("delete-account?account=Bola", json!({ "password": PASSWORD }));
    assert_eq!(deletion, Err(ApiError::SignedOut));
}

#[test]
fn a_tab_cannot_act_under_an_account_that_another_tab_signed_in_to() {
    let site = Site::start(&[]);
    let mut browser = site.user("Mama Put");
    for (path, body) in [
        ("tables", json!({ "kind": "private" })),
        ("sign-out", json!(null)),
        ("delete-account", json!({ "password": PASSWORD })),
    ] {
        assert_eq!(
            browser.post(&format!("{path}?account=Ada"), body),
            Err(ApiError::AccountChanged)
        );
    }
    assert_eq!(browser.dial("account=Ada").unwrap().refusal(), ApiError::AccountChanged);
    assert_eq!(browser.get::<Me>("me?account=Ada").unwrap().name, "Mama Put");
    assert_eq!(browser.get::<Vec<OwnTable>>("tables?account=Mama%20Put"), Ok(vec![]));
}
