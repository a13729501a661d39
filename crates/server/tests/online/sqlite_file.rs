//! What happens to a SQLite file under a running server.
#![cfg(unix)]

use std::fs;

use crowncap_protocol::*;
use serde_json::json;

use crate::support::*;

#[test]
fn nothing_is_acknowledged_once_the_database_is_moved_deleted_or_replaced() {
    for change in ["move", "delete", "replace", "delete the WAL"] {
        let site = Site::start(&[]);
        let ada = site.user("Ada");
        let [mut mover, _opponent] = begun(&ada, &site.user("Bola"), Kind::Private);
        let (path, other_path) = (database(&site.folder), site.folder.path().join("other.db"));
        assert_eq!(ada.fetch("/readyz", None).status(), 200);
        match change {
            "move" => fs::rename(&path, &other_path),
            "delete" => fs::remove_file(&path),
            "replace" => fs::write(&other_path, "").and_then(|()| fs::rename(&other_path, &path)),
            _ => fs::remove_file(path.with_extension("db-wal")),
        }
        .unwrap();

        assert_eq!(ada.fetch("/readyz", None).status(), 503, "{change}");
        let game = mover.table().game().unwrap();
        let route = game.routes()[0].text(game.notation());
        mover.play(Play::Move { ply: 2, route, think_ms: 0 });
        assert_eq!((mover.refusal(), mover.plies()), (ApiError::Busy, 2), "{change}");
        assert_eq!(site.visitor("Chi").enter("sign-up", PASSWORD), Err(ApiError::Busy), "{change}");
        if change == "move" {
            fs::rename(&other_path, &path).unwrap();
            site.user("Chi");
        }
    }
}

#[test]
fn a_deleted_name_is_in_no_file_while_the_server_runs() {
    let site = Site::start(&[]);
    let (remaining, mut deleted) = (site.user("Bolanle"), site.user("Chukwuemeka"));
    beat(&remaining, &deleted, Kind::Private);
    deleted.post("delete-account", json!({ "password": PASSWORD })).unwrap();
    let stored = site.stored();
    assert!(stored.contains("Bolanle") && !stored.contains("Chukwuemeka"));
}
