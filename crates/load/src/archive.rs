//! Fills a database with finished games, far faster than they could be played.

use anyhow::Result;
use crowncap_rules::{DrawRule, Game, GameRecord, RuleSet};
use fastrand::Rng;
use sqlx::{AnyConnection, AssertSqlSafe, Connection};

use crate::watch;

/// Different games, which are stored over and over.
const RECORDS: u64 = 256;
/// Each account hosts this many others and visits as many, which fills its scoreboard.
const RIVALS: u64 = 50;

/// Stores `games` games among the accounts, each with its closed table but not that table's log.
pub async fn fill(db: &mut AnyConnection, games: u64, rng: &mut Rng) -> Result<()> {
    let mut db = db.begin().await?;
    sqlx::query("CREATE TEMPORARY TABLE records (nth BIGINT PRIMARY KEY, record TEXT)")
        .execute(&mut *db)
        .await?;
    for nth in 0..RECORDS {
        let mut game = Game::new(RuleSet::default(), DrawRule::default());
        while let Some(route) = rng.choice(game.routes()) {
            game.play(route)?;
        }
        let record = serde_json::to_string(&GameRecord::from(&game))?;
        let insert = sqlx::query("INSERT INTO records VALUES ($1, $2)");
        insert.bind(nth as i64).bind(record).execute(&mut *db).await?;
    }

    // Seeded accounts have consecutive ids.
    let census = sqlx::query_as("SELECT MIN(id), COUNT(*), MAX(created_at) FROM accounts");
    let (first, people, now): (i64, i64, i64) = census.fetch_one(&mut *db).await?;
    let rivals = RIVALS.min(people as u64 - 1);
    let steps = [
        format!(
            "CREATE TEMPORARY TABLE pairings AS
             WITH RECURSIVE counter (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counter WHERE n < {games})
             SELECT n, CAST(n AS TEXT) || '-1' AS game, {now} - n AS ended_at,
               {first} + n % {people} AS host,
               {first} + (n + 1 + n / {people} % {rivals}) % {people} AS guest
             FROM counter"
        ),
        "INSERT INTO tables (id, kind, phase, fresh, host_id, guest_id, changed_at)
         SELECT n, 'private', 'closed', 0, host, guest, ended_at FROM pairings"
            .into(),
        format!(
            "INSERT INTO games (id, record)
             SELECT game, record FROM pairings JOIN records ON nth = n % {RECORDS}"
        ),
        "INSERT INTO played (account_id, game_id, ended_at, side, opponent_id)
         SELECT host, game, ended_at, 'cream', guest FROM pairings
         UNION ALL SELECT guest, game, ended_at, 'red', host FROM pairings ORDER BY 1, 2"
            .into(),
        "INSERT INTO scores (account_id, rival_id, wins, draws, losses, played_at)
         SELECT account_id, opponent_id, COUNT(*) FILTER (WHERE side = 'cream'), 0,
           COUNT(*) FILTER (WHERE side = 'red'), MAX(ended_at)
         FROM played GROUP BY account_id, opponent_id"
            .into(),
    ];
    for step in watch::bar("steps of storing games", steps.len()).wrap_iter(steps.into_iter()) {
        sqlx::query(AssertSqlSafe(step)).execute(&mut *db).await?;
    }
    Ok(db.commit().await?)
}
