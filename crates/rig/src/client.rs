//! A player over real HTTP and WebSocket. Each call blocks, and panics on anything unexpected.

use std::{
    net::{SocketAddr, TcpStream},
    time::{Duration, Instant},
};

use crowncap_protocol::{client::Replica, *};
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tungstenite::{Message, WebSocket, client::IntoClientRequest};

pub const PASSWORD: &str = "suya by the lagoon";
/// Only a failing test waits this long.
const GIVE_UP: Duration = Duration::from_secs(30);

/// One browser.
#[derive(Clone)]
pub struct User {
    pub name: String,
    pub address: SocketAddr,
    /// `Set-Cookie` lines, the latest first.
    pub cookies: Vec<String>,
    pub headers: Vec<(&'static str, String)>,
}

impl User {
    /// A browser that has not signed in.
    pub fn visitor(address: SocketAddr, name: &str) -> Self {
        Self { name: name.into(), address, cookies: vec![], headers: vec![] }
    }

    /// A browser that has just made an account, with [`PASSWORD`].
    pub fn signed_up(address: SocketAddr, name: &str) -> Self {
        let mut user = Self::visitor(address, name);
        user.enter("sign-up", PASSWORD).unwrap();
        user
    }

    pub fn with(&self, header: &'static str, value: &str) -> Self {
        let mut user = self.clone();
        user.headers.push((header, value.into()));
        user
    }

    /// The same browser, at another server.
    pub fn at(&self, address: SocketAddr) -> Self {
        Self { address, ..self.clone() }
    }

    fn all_headers(&self) -> Vec<(&'static str, String)> {
        let pairs: Vec<_> = self.cookies.iter().filter_map(|it| it.split(';').next()).collect();
        self.headers.iter().cloned().chain([("cookie", pairs.join("; "))]).collect()
    }

    pub fn fetch(&self, path: &str, body: Option<Value>) -> ureq::http::Response<ureq::Body> {
        let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
        let mut request = ureq::http::Request::builder()
            .method(if body.is_some() { "POST" } else { "GET" })
            .uri(format!("http://{}{path}", self.address))
            .header("content-type", "application/json");
        for (name, value) in self.all_headers() {
            request = request.header(name, value);
        }
        let body = body.map(|body| body.to_string()).unwrap_or_default();
        config.build().new_agent().run(request.body(body).unwrap()).unwrap()
    }

    fn call(&mut self, path: &str, body: Option<Value>) -> Result<Value, ApiError> {
        let mut response = self.fetch(&add_version(&format!("/api/{path}")), body);
        for cookie in response.headers().get_all("set-cookie") {
            self.cookies.insert(0, cookie.to_str().unwrap().into());
        }
        let json: Value = serde_json::from_reader(response.body_mut().as_reader()).unwrap();
        if response.status().is_success() { Ok(json) } else { Err(read(json["refused"].clone())) }
    }

    pub fn post(&mut self, path: &str, body: Value) -> Result<Value, ApiError> {
        self.call(path, Some(body))
    }

    pub fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T, ApiError> {
        self.clone().call(path, None).map(read)
    }

    /// Signs up or in.
    pub fn enter(&mut self, path: &str, password: &str) -> Result<Value, ApiError> {
        self.post(path, json!({ "username": self.name, "password": password }))
    }

    pub fn is_signed_in(&self) -> bool {
        self.get::<Option<Me>>("me").unwrap().is_some()
    }

    pub fn open(&self, kind: Kind) -> Result<Code, ApiError> {
        self.clone().post("tables", json!({ "kind": kind })).map(read)
    }

    /// Opens a private table. [`game`] then plays at it, unless `clock` is in days.
    pub fn open_with_clock(&self, clock: Clock) -> Result<Code, ApiError> {
        let terms = GameSettings { clock: Some(clock), ..GameSettings::default_for(Kind::Private) };
        self.clone().post("tables", json!({ "kind": Kind::Private, "terms": terms })).map(read)
    }

    pub fn join(&self, code: impl std::fmt::Display) -> Result<Code, ApiError> {
        self.clone().post(&format!("tables/{code}/join"), json!(null)).map(read)
    }

    /// Takes the seat that `token` offers, as a new anonymous account if not signed in.
    pub fn accept_invitation(&mut self, token: InvitationToken) -> Result<Code, ApiError> {
        let response =
            self.post(&format!("invitations/{token}/join"), json!({ "name": self.name }));
        let AcceptedInvitation { code, me } = read(response?);
        self.name = me.name;
        Ok(code)
    }

    /// Returns nothing if the handshake is refused.
    pub fn dial(&self, query: &str) -> Option<Socket> {
        let url = add_version(&format!("ws://{}/api/socket?{query}", self.address));
        let mut request = url.into_client_request().unwrap();
        for (name, value) in self.all_headers() {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(GIVE_UP)).unwrap();
        stream.set_nodelay(true).unwrap();
        let (socket, _) = tungstenite::client(request, stream).ok()?;
        Some(Socket { socket, name: self.name.clone(), replica: None, spoke: Instant::now() })
    }

    /// A socket for that table, once the table has arrived.
    pub fn attend(&self, code: Code) -> Socket {
        let mut socket = self.dial(&format!("table={code}")).unwrap();
        socket.until(|_| true);
        socket
    }
}

/// `url` with the current protocol version, unless it names one.
fn add_version(url: &str) -> String {
    match url.split_once('?') {
        Some((_, query)) if query.split('&').any(|it| it.starts_with("v=")) => url.to_owned(),
        Some(_) => format!("{url}&v={VERSION}"),
        None => format!("{url}?v={VERSION}"),
    }
}

fn read<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).unwrap()
}

pub struct Socket {
    pub socket: WebSocket<TcpStream>,
    pub name: String,
    replica: Option<Replica>,
    spoke: Instant,
}

impl Socket {
    pub fn send(&mut self, message: &ClientMessage) {
        self.spoke = Instant::now();
        self.socket.send(Message::text(serde_json::to_string(message).unwrap())).ok();
    }

    pub fn command(&mut self, command: Command) {
        self.send(&ClientMessage::Do(command));
    }

    pub fn play(&mut self, play: Play) {
        self.send(&self.table().command(play).unwrap());
    }

    /// Reads until `wanted` finds something, answering as a client should.
    pub fn find<T>(&mut self, mut wanted: impl FnMut(&ServerMessage) -> Option<T>) -> T {
        let started = Instant::now();
        loop {
            assert!(started.elapsed() < GIVE_UP, "{} waited at {:?}", self.name, self.replica);
            let text = self.socket.read().unwrap().into_text().unwrap();
            let message = serde_json::from_str(&text).expect("the server hung up");
            let answer = Replica::receive(&mut self.replica, &message, 0);
            let due = self.spoke.elapsed().as_millis() as u64 >= ANSWER_AFTER_MS;
            if let Some(answer) = answer.or(due.then_some(ClientMessage::Here)) {
                self.send(&answer);
            }
            if let Some(found) = wanted(&message) {
                return found;
            }
        }
    }

    pub fn refusal(&mut self) -> ApiError {
        self.find(|message| if let ServerMessage::Refused(it) = message { Some(*it) } else { None })
    }

    pub fn until(&mut self, wanted: impl Fn(&Replica) -> bool) -> TableView {
        let started = Instant::now();
        while !self.replica.as_ref().is_some_and(&wanted) {
            assert!(started.elapsed() < GIVE_UP, "{} waited at {:?}", self.name, self.replica);
            self.find(|_| Some(()));
        }
        self.table().view().clone()
    }

    pub fn until_phase(&mut self, phase: Phase) -> TableView {
        self.until(|it| it.view().phase == phase)
    }

    pub fn table(&self) -> &Replica {
        self.replica.as_ref().unwrap()
    }

    pub fn plies(&self) -> usize {
        self.table().game().unwrap().history().len()
    }

    /// Waits for the turn, plays the `nth` legal move, and waits for it to be stored.
    pub fn step(&mut self, nth: usize) {
        self.until(Replica::is_my_turn);
        let routes = self.table().game().unwrap().routes();
        let sent = self.replica.as_mut().unwrap().play(routes[nth % routes.len()], 0).unwrap();
        self.send(&sent);
        self.until(|it| !it.is_sending());
    }
}

/// A game at a new table, with the first mover's socket first.
pub fn game(host: &User, guest: &User, kind: Kind) -> [Socket; 2] {
    let code = host.open(kind).unwrap();
    guest.join(code).unwrap();
    let mut sockets = [host.attend(code), guest.attend(code)];
    sockets[0].command(Command::Start);
    for socket in &mut sockets {
        socket.until_phase(Phase::Playing);
    }
    sockets.sort_by_key(|socket| !socket.table().is_my_turn());
    sockets
}

/// The same, after a move by each side.
pub fn begun(host: &User, guest: &User, kind: Kind) -> [Socket; 2] {
    let mut sockets = game(host, guest, kind);
    sockets.iter_mut().for_each(|socket| socket.step(0));
    sockets[0].until(Replica::is_my_turn);
    sockets
}

/// A short game that `loser` gives up.
pub fn beat(winner: &User, loser: &User, kind: Kind) {
    let mut sockets = begun(winner, loser, kind);
    let loser = sockets.iter_mut().find(|socket| socket.name == loser.name).unwrap();
    loser.play(Play::GiveUp);
    loser.play(Play::GiveUp);
    loser.until_phase(Phase::Over);
}

/// Each row of the scoreboard: its rank, name, wins, draws and losses.
pub fn scoreboard(user: &User) -> Vec<String> {
    let rows = user.get::<Vec<Standing>>("scoreboard").unwrap();
    let text = |Standing { rank, name, tally, .. }| {
        format!("{rank} {name} {}-{}-{}", tally.wins, tally.draws, tally.losses)
    };
    rows.into_iter().map(text).collect()
}

pub fn history(user: &User) -> Vec<FinishedGame> {
    user.get::<GameList>("games").unwrap().games
}

/// Calls `request` with each of `inputs` on its own thread, all released at the same instant.
pub fn run_concurrently<I: Send, T: Send>(
    inputs: impl IntoIterator<Item = I>,
    request: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    let inputs: Vec<_> = inputs.into_iter().collect();
    let (barrier, request) = (&std::sync::Barrier::new(inputs.len()), &request);
    std::thread::scope(|scope| {
        let spawn_request = |input| {
            scope.spawn(move || {
                barrier.wait();
                request(input)
            })
        };
        let threads: Vec<_> = inputs.into_iter().map(spawn_request).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
