use std::{fs, sync::Arc, thread, time::Duration};

use crowncap_protocol::*;
use crowncap_rules::Side;
use crowncap_server::StoreError;
use sqlx::{AssertSqlSafe, Connection, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use crate::support::*;

#[test]
fn everything_acknowledged_outlives_the_server_and_the_outage_costs_no_clock_time() {
    let site = Site::start(&[]);
    let (ada, bola) = (site.user("Ada"), site.user("Bola"));
    beat(&ada, &bola, Kind::Private);
    let waiting = ada.open(Kind::Private).unwrap();
    let [first, _second] = begun(&ada, &bola, Kind::Open);
    let folder = site.stop();
    thread::sleep(Duration::from_secs(1));

    let site = Site::on(folder, &[]).unwrap();
    let (ada, bola) = (ada.at(site.address), bola.at(site.address));
    let back = bola.attend(first.table().view().code);
    assert_eq!(back.table().game(), first.table().game());
    assert_eq!(back.table().left_ms(Side::Cream, 0), Some(300_000));
    assert_eq!(scoreboard(&ada), ["1 Ada 1-0-0", "2 Bola 0-0-1"]);
    assert_eq!(bola.join(waiting), Ok(waiting));
}

#[test]
fn a_sqlite_file_is_for_one_server_alone() {
    let site = Site::start(&[]);
    assert!(matches!(Site::on(site.folder.clone(), &[]), Err(StoreError::InUse)));
    let redis = ["--redis=redis://127.0.0.1:1"];
    assert!(matches!(Site::on(site.stop(), &redis), Err(StoreError::NotShared)));
}

#[test]
fn a_database_from_a_newer_release_is_refused_untouched() {
    let folder = Site::start(&[]).stop();
    let future = "INSERT INTO _sqlx_migrations (version, description, success, checksum, \
                  execution_time) VALUES (999, 'later', 1, x'00', 0); PRAGMA wal_checkpoint(TRUNCATE)";
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let options = SqliteConnectOptions::new().filename(database(&folder));
        let mut db = SqliteConnection::connect_with(&options).await.unwrap();
        sqlx::raw_sql(AssertSqlSafe(future)).execute(&mut db).await.unwrap();
        db.close().await.unwrap();
    });
    let before = fs::read(database(&folder)).unwrap();
    assert!(matches!(Site::on(folder.clone(), &[]), Err(StoreError::Newer)));
    assert!(fs::read(database(&folder)).unwrap() == before);
}

#[test]
fn a_file_that_is_no_database_is_refused_by_name_and_left_alone() {
    let (folder, text) = (Arc::new(TempDir::new().unwrap()), "A shopping list: yam, pepper, oil.");
    fs::create_dir(database(&folder).parent().unwrap()).unwrap();
    fs::write(database(&folder), text).unwrap();
    let error = Site::on(folder.clone(), &[]).err().unwrap().to_string();
    assert!(error.contains("file is not a database"), "{error}");
    assert_eq!(fs::read_to_string(database(&folder)).unwrap(), text);
}
