//! Checks that each rated game has changed each of its ratings once, or is still in the outbox.

use std::collections::BTreeMap;

use anyhow::Result;
use crowncap_protocol::{Kind, Player, Role, is_anonymous_name};
use sqlx::AnyConnection;

use super::{
    breach::{Breach, Promise},
    differences,
    table::Table,
};

const INITIAL_RATING: i64 = 1_500;

#[derive(Default)]
pub struct StoredRatings {
    /// An account, a pool, a game, and the rating before and after it, in each rating's order.
    pub changes: Vec<(i64, String, String, i64, i64)>,
    /// An account, a pool, the number of its games, and its rating in millionths.
    pub ratings: Vec<(i64, String, i64, i64)>,
    /// The keys of the outbox rows that have yet to be applied.
    pub pending: Vec<String>,
    /// The group of each table that has one.
    pub groups: BTreeMap<i64, i64>,
}

impl StoredRatings {
    pub async fn read(db: &mut AnyConnection) -> Result<Self> {
        const CHANGES: &str = "SELECT account_id, pool, game_id, rating_before, rating_after
            FROM rating_changes ORDER BY account_id, pool, game_number";
        const RATINGS: &str = "SELECT account_id, pool, wins + draws + losses, rating FROM ratings";
        const PENDING: &str = "SELECT id FROM outbox WHERE topic = 'ratings'";
        const GROUPS: &str = "SELECT id, group_id FROM tables WHERE group_id IS NOT NULL";
        Ok(Self {
            changes: sqlx::query_as(CHANGES).fetch_all(&mut *db).await?,
            ratings: sqlx::query_as(RATINGS).fetch_all(&mut *db).await?,
            pending: sqlx::query_scalar(PENDING).fetch_all(&mut *db).await?,
            groups: sqlx::query_as(GROUPS).fetch_all(db).await?.into_iter().collect(),
        })
    }

    pub(super) fn check<'a>(&self, tables: impl Iterator<Item = &'a Table>) -> Vec<Breach> {
        let found: Vec<_> =
            self.changes.iter().map(|it| (it.0, it.1.clone(), it.2.clone())).collect();
        let mut breaches =
            differences("rating_changes", &self.list_expected_changes(tables), &found);

        let mut expected_ratings = Vec::new();
        for changes in self.changes.chunk_by(|a, b| (a.0, &a.1) == (b.0, &b.1)) {
            let mut rating = INITIAL_RATING;
            for (account, pool, game, before, after) in changes {
                if *before != rating {
                    let what = format!(
                        "{game} rated account {account} in {pool} from {before}, not {rating}"
                    );
                    breaches.push(Breach(Promise::CountedOnce, what));
                }
                rating = *after;
            }
            expected_ratings.push((
                changes[0].0,
                changes[0].1.clone(),
                changes.len() as i64,
                rating,
            ));
        }
        let to_points =
            |it: &(i64, String, i64, i64)| (it.0, it.1.clone(), it.2, (it.3 + 500_000) / 1_000_000);
        let found: Vec<_> = self.ratings.iter().map(to_points).collect();
        breaches.extend(differences("ratings", &expected_ratings, &found));
        breaches
    }

    /// The account, pool and game of each change that the logs call for and the outbox does not hold.
    fn list_expected_changes<'a>(
        &self,
        tables: impl Iterator<Item = &'a Table>,
    ) -> Vec<(i64, String, String)> {
        let mut changes = Vec::new();
        for table in tables {
            for round in table.rounds.iter().filter(|it| it.game.outcome().is_some()) {
                let accounts = Role::BOTH.map(|role| match round.get_player(role) {
                    Player::Person(name) if !is_anonymous_name(name) => round.get_account(role),
                    _ => None,
                });
                let [Some(host), Some(guest)] = accounts else { continue };
                let (game, rules) =
                    (format!("{:x}-{}", table.id, round.number), round.game.rule_set());
                let is_rated =
                    (table.kind != Kind::Private || table.terms.rated) && !rules.has_house_rules();
                let group = self.groups.get(&table.id).map(|id| format!("group:{id}"));
                for pool in is_rated.then(|| rules.to_string()).into_iter().chain(group) {
                    if !self.pending.contains(&format!("ratings:{game}:{pool}")) {
                        changes.extend([host, guest].map(|it| (it, pool.clone(), game.clone())));
                    }
                }
            }
        }
        changes
    }
}
