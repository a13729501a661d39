use std::time::{Duration, Instant};

use crowncap_protocol::{ApiError::*, GroupRole::*, *};
use crowncap_server::operator::ManagedAccount;
use serde_json::{Value, json};

use super::{
    challenges::accept_challenge,
    ratings::{finish_game, wait_for_ratings},
    support::*,
};

/// A group's id, and the API path of its link.
#[derive(Clone)]
struct Group {
    id: String,
    link: String,
}

impl Group {
    fn create(owner: &User, name: &str, members: &[&User]) -> Result<Self, ApiError> {
        let terms = json!({ "rules": "street.crown-stops", "clock": "5+5" });
        let id = owner.clone().post("groups", json!({ "name": name, "terms": terms }))?;
        let mut group = Self { id: id.as_str().unwrap().to_owned(), link: String::new() };
        group.read_link(owner);
        members.iter().for_each(|member| group.add_member(member).unwrap());
        Ok(group)
    }

    fn read_link(&mut self, member: &User) {
        self.link = self.get_view(member).unwrap().link.replace("/g/", "group-links/");
    }

    fn add_member(&self, user: &User) -> Result<(), ApiError> {
        user.clone().post(&self.link, Value::Null).map(|id| assert_eq!(id, self.id))
    }

    fn get_view(&self, reader: &User) -> Result<GroupView, ApiError> {
        Ok(reader.get::<Snapshot<GroupView>>(&format!("groups/{}", self.id))?.value.unwrap())
    }

    fn send_change(&self, caller: &User, change: GroupChange) -> Result<(), ApiError> {
        caller.clone().post(&format!("groups/{}", self.id), json!(change)).map(drop)
    }

    fn set_role(&self, caller: &User, target: &str, role: GroupRole) -> Result<(), ApiError> {
        self.send_change(caller, GroupChange::SetRole(target.into(), role))
    }

    fn list_roles(&self, reader: &User) -> Vec<String> {
        let ladder = self.get_view(reader).unwrap().ladder;
        ladder.iter().map(|row| format!("{} {}", row.name, row.role.id())).collect()
    }

    fn wait_for_view(&self, reader: &User, is_expected: impl Fn(&GroupView) -> bool) -> GroupView {
        let started_at = Instant::now();
        loop {
            let view = self.get_view(reader).unwrap();
            if is_expected(&view) {
                return view;
            }
            assert!(started_at.elapsed() < Duration::from_secs(30), "{view:?}");
            std::thread::sleep(Duration::from_millis(250));
        }
    }
}

#[test]
fn a_link_admits_accounts_and_only_members_see_inside() {
    let site = Site::start(&[]);
    let [ada, bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    let group = Group::create(&ada, "  <b>Ọjà</b>  '); -- ", &[]).unwrap();
    let invitation: GroupInvitation = site.visitor("").get(&group.link).unwrap();
    assert_eq!((invitation.name.as_str(), invitation.id), ("<b>Ọjà</b> '); --", None));
    assert_eq!(invitation.terms.rules.to_string(), "street.crown-stops");
    assert_eq!(group.add_member(&site.visitor("")), Err(SignedOut));

    let table = ada.attend(ada.open(Kind::Private).unwrap());
    let mut guest = site.visitor("Dayo");
    guest.accept_invitation(table.table().view().token).unwrap();
    assert_eq!(group.add_member(&guest), Err(NeedsAccount));
    assert_eq!(Group::create(&guest, "Mine", &[]).err(), Some(NeedsAccount));
    guest.name = "Dayo".into();
    guest.enter("sign-up", PASSWORD).unwrap();
    group.add_member(&guest).unwrap();

    let token = group.link.rsplit('/').next().unwrap().to_uppercase();
    let typed = Group { link: format!("group-links/{token})."), ..group.clone() };
    assert_eq!(run_concurrently(0..6, |_| typed.add_member(&bola)), [Ok(()); 6]);
    assert_eq!(group.list_roles(&bola), ["Ada owner", "Bola member", "Dayo member"]);
    assert_eq!(bola.get::<GroupInvitation>(&group.link).unwrap().id, Some(group.id.clone()));
    assert_eq!(bola.get::<Vec<GroupSummary>>("groups").unwrap()[0].member_count, 3);

    assert_eq!(group.get_view(&chi), Err(NoGroup));
    assert_eq!(group.send_change(&chi, GroupChange::Delete), Err(NoGroup));
    assert_eq!(chi.get::<Value>("groups/%00"), Err(NoGroup));
    assert_eq!(chi.get::<Value>("group-links/%00"), Err(NoGroupLink));
    for name in [" ", "L\u{430}gos"] {
        assert_eq!(Group::create(&chi, name, &[]).err(), Some(ApiError::GroupName));
    }
}

#[test]
fn each_role_can_do_only_what_it_is_allowed() {
    let site = Site::start(&[]);
    let [ada, bola, chi, dayo] = ["Ada", "Bola", "Chi", "Dayo"].map(|name| site.user(name));
    let mut group = Group::create(&ada, "Crew", &[&bola, &chi, &dayo]).unwrap();
    let remove = |name: &str| GroupChange::Remove(name.into());
    let terms = GameSettings::default_for(Kind::Open);
    let rename = GroupChange::SetDetails(GroupDetails { name: "Bosses".into(), terms });
    for change in [rename.clone(), GroupChange::ReplaceLink, remove("Dayo"), GroupChange::Delete] {
        assert_eq!(group.send_change(&bola, change), Err(NotGroupAdmin));
    }
    for name in [" bola", "CHI"] {
        group.set_role(&ada, name, Admin).unwrap();
    }
    for change in [remove("Ada"), remove("Chi"), GroupChange::Delete] {
        assert_eq!(group.send_change(&bola, change), Err(NotGroupAdmin));
    }
    assert_eq!(group.set_role(&bola, "Dayo", Admin), Err(NotGroupAdmin));
    assert_eq!(group.set_role(&ada, "Ada", Member), Err(NotGroupAdmin));
    group.send_change(&bola, rename).unwrap();
    let view = group.get_view(&dayo).unwrap();
    assert_eq!((view.name.as_str(), view.terms), ("Bosses", terms));

    for _ in 0..2 {
        group.send_change(&bola, remove("Dayo")).unwrap();
    }
    assert_eq!(group.get_view(&dayo), Err(NoGroup));
    assert_eq!(group.add_member(&dayo), Err(RemovedFromGroup));
    assert_eq!(group.set_role(&ada, "Dayo", Owner), Err(NoPlayer));
    group.send_change(&bola, GroupChange::ReplaceLink).unwrap();
    assert_eq!(group.add_member(&dayo), Err(NoGroupLink));
    group.read_link(&chi);
    group.add_member(&dayo).unwrap();

    for _ in 0..2 {
        group.set_role(&ada, "Dayo", Owner).unwrap();
    }
    assert_eq!(group.list_roles(&ada), ["Ada admin", "Bola admin", "Chi admin", "Dayo owner"]);
    group.send_change(&dayo, GroupChange::Delete).unwrap();
    assert_eq!(group.get_view(&ada), Err(NoGroup));
    assert_eq!(site.query("SELECT CAST(COUNT(*) AS TEXT) FROM group_members").trim(), "0");
}

#[test]
fn a_group_outlives_an_owner_who_is_deleted_or_banned_or_leaves() {
    let site = Site::start(&[]);
    let [mut ada, bola, chi, dayo] = ["Ada", "Bola", "Chi", "Dayo"].map(|name| site.user(name));
    let group = Group::create(&ada, "Crew", &[&dayo, &bola, &chi]).unwrap();
    Group::create(&ada, "Alone", &[]).unwrap();
    group.set_role(&ada, "Chi", Admin).unwrap();
    ada.post("delete-account", json!({ "password": PASSWORD })).unwrap();
    assert_eq!(group.list_roles(&bola), ["Bola member", "Chi owner", "Dayo member"]);
    assert_eq!(site.query("SELECT name FROM player_groups").trim(), "Crew");

    let alone = Group::create(&chi, "Alone", &[]).unwrap();
    tokio::runtime::Runtime::new().unwrap().block_on(async {
        let account = ManagedAccount::find(&site.get_database(), "Chi").await.unwrap();
        account.set_banned(true).await.unwrap();
        account.close().await;
    });
    assert_eq!(group.list_roles(&bola), ["Bola member", "Dayo owner"]);
    alone.add_member(&bola).unwrap();
    assert_eq!(alone.list_roles(&bola), ["Bola owner"]);

    group.send_change(&dayo, GroupChange::Leave).unwrap();
    assert_eq!(group.list_roles(&bola), ["Bola owner"]);
}

#[test]
fn concurrent_requests_cannot_exceed_the_limits_on_groups_and_members() {
    let site = Site::start(&[]);
    let [ada, bola] = ["Ada", "Bola"].map(|name| site.user(name));
    let nodes = [site.visitor("").address, site.visitor("").address];
    let create = |index: usize, name: &str| Group::create(&ada.at(nodes[index % 2]), name, &[]);
    let retries = run_concurrently(0..4, |index| create(index, "Crew").unwrap().id);
    assert!(retries.iter().all(|id| *id == retries[0]));
    let results = run_concurrently(0..24, |index| create(index, &index.to_string()).err());
    assert_eq!(results.iter().flatten().collect::<Vec<_>>(), [&TooManyGroups; 5]);

    let group = Group::create(&bola, "Large", &[]).unwrap();
    assert_eq!(group.add_member(&ada), Err(TooManyGroups));
    site.query(&format!(
        "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 497)
         INSERT INTO accounts (id, name, likeness, password_hash, recovery_hash, device_key, created_at)
         SELECT n, 'P' || n, 'p' || n, '', '', '', 0 FROM numbers;
         INSERT INTO group_members SELECT {}, id, 'member', 0 FROM accounts WHERE id < 500",
        group.id
    ));
    let users = ["Chi", "Dayo", "Efe", "Funke", "Gbenga"].map(|name| site.user(name));
    let results = run_concurrently(&users, |user| group.add_member(user).err());
    assert_eq!(results.iter().flatten().collect::<Vec<_>>(), [&GroupFull; 3]);
    assert_eq!(group.get_view(&bola).unwrap().ladder.len(), 500);
}

#[test]
fn members_see_who_is_online_and_an_unchanged_page_is_not_sent_again() {
    let site = Site::start(&[]);
    let [ada, bola] = ["Ada", "Bola"].map(|name| site.user(name));
    let group = Group::create(&ada, "Crew", &[&bola]).unwrap();
    let poll = |known: &str| {
        ada.get::<Snapshot<GroupView>>(&format!("groups/{}?known={known}", group.id)).unwrap()
    };
    let first = poll("");
    assert!(!first.value.unwrap().ladder[1].online);
    assert_eq!(poll(&first.digest).value, None);
    let socket = bola.dial("").unwrap();
    group.wait_for_view(&ada, |view| view.ladder[1].online);
    assert!(poll(&first.digest).value.is_some());
    drop(socket);
    group.wait_for_view(&ada, |view| !view.ladder[1].online);
}

#[test]
fn the_ladder_is_the_same_for_all_and_is_rated_from_the_groups_games_alone() {
    let site = Site::start(&[]);
    let [ada, bola, chi] = ["Ada", "Bola", "Chi"].map(|name| site.user(name));
    let group = Group::create(&ada, "Crew", &[&bola, &chi]).unwrap();
    beat(&ada, &chi, Kind::Open);
    let terms = group.get_view(&ada).unwrap().terms;
    let body = json!({ "opponent": "Chi", "terms": terms, "group": group.id });
    let challenge = bola.clone().post("challenges?v=2", body).unwrap();
    let code = accept_challenge(&chi, challenge["id"].as_str().unwrap());
    let games = group.get_view(&ada).unwrap().games;
    assert_eq!(games.iter().map(|game| game.code).collect::<Vec<_>>(), [code]);
    finish_game(code, &chi, &bola);
    wait_for_ratings(&site);

    group.send_change(&bola, GroupChange::Leave).unwrap();
    group.add_member(&bola).unwrap();
    for reader in [&ada, &bola, &chi] {
        let GroupView { ladder, games, results, .. } = group.get_view(reader).unwrap();
        let rows = ladder
            .iter()
            .map(|row| (&*row.name, row.position.map(|it| (it.rank, it.rating.value))));
        let expected = [("Chi", Some((1, 1662))), ("Bola", Some((2, 1338))), ("Ada", None)];
        assert_eq!(rows.collect::<Vec<_>>(), expected);
        let results: Vec<_> = results.iter().map(|it| (&*it.player, it.score)).collect();
        assert_eq!((games, results), (vec![], vec![("Chi", Score::Win)]));
    }
    assert_eq!(ada.get::<Profile>("player?name=Bola").unwrap().ratings, []);
}
