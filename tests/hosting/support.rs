use std::{
    fs,
    io::{BufRead, BufReader},
    net::SocketAddr,
    path::Path,
    process::{Child, Command, Output, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

pub use crowncap_rig::{Postgres, Redis, client::*, free_port};
use tempfile::{NamedTempFile, TempDir};

/// An empty folder, which is the home and the working directory of the commands run in it.
pub struct Machine(TempDir);

impl Machine {
    pub fn new() -> Self {
        Self(TempDir::with_prefix("crowncap 100% ").unwrap())
    }

    pub fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    pub fn files(&self) -> Vec<String> {
        let entries = fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> =
            entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_crowncap"));
        command.args(arguments).current_dir(&self.0).env_clear().env("HOME", self.0.path());
        // In case a `serve` that should be refused is not.
        command.env("CROWNCAP_LISTEN", "127.0.0.1:0");
        command
    }

    fn output(&self, arguments: &[&str]) -> Output {
        let mut command = self.command(arguments);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        if !soon(|| child.try_wait().unwrap().is_some()) {
            child.kill().unwrap();
        }
        child.wait_with_output().unwrap()
    }

    /// Returns what the command printed.
    #[track_caller]
    pub fn run(&self, arguments: &[&str]) -> String {
        let output = self.output(arguments);
        assert!(output.status.success(), "{arguments:?}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// Returns the error, which must name `cause`.
    #[track_caller]
    pub fn refuses(&self, arguments: &[&str], cause: &str) -> String {
        let output = self.output(arguments);
        assert!(!output.status.success() && output.stdout.is_empty(), "{arguments:?}: {output:?}");
        let error = String::from_utf8(output.stderr).unwrap();
        assert!(error.contains(cause), "{arguments:?}: {error}");
        error
    }

    pub fn serve(&self, database: &str, flags: &[&str]) -> Node {
        Node::start(self.command(&["serve", "--database", database]).args(flags))
    }
}

/// A running server.
pub struct Node {
    pub address: SocketAddr,
    pub greeting: String,
    child: Child,
    log: NamedTempFile,
}

impl Node {
    pub fn start(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let child = command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn();
        let mut child = child.unwrap();
        let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
        let greeting = lines.take(2).map(Result::unwrap).collect::<Vec<_>>().join("\n");
        let address = greeting.split(['/', '\n']).nth(2).and_then(|it| it.parse().ok());
        let address = address.unwrap_or_else(|| panic!("no server: {}", text(log.path())));
        Self { address, greeting, child, log }
    }

    pub fn visitor(&self, name: &str) -> User {
        User::visitor(self.address, name)
    }

    pub fn user(&self, name: &str) -> User {
        User::signed_up(self.address, name)
    }

    pub fn signed_in(&self, name: &str) -> User {
        let mut user = self.visitor(name);
        user.enter("sign-in", PASSWORD).unwrap();
        user
    }

    pub fn terminate(&self) {
        let kill = format!("kill -s TERM {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Asks it to stop, waits until it has, and returns its log.
    pub fn stop(mut self) -> String {
        self.terminate();
        assert!(soon(|| self.child.try_wait().unwrap().is_some()), "it did not stop");
        assert!(self.child.wait().unwrap().success());
        text(self.log.path())
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn text(file: &Path) -> String {
    fs::read_to_string(file).unwrap()
}

pub fn get(address: SocketAddr, path: &str) -> (u16, String) {
    let mut response = User::visitor(address, "").fetch(path, None);
    (response.status().as_u16(), response.body_mut().read_to_string().unwrap())
}

/// Whether `holds` comes true. Only a failing test waits to the end.
pub fn soon(mut holds: impl FnMut() -> bool) -> bool {
    let began = Instant::now();
    while began.elapsed() < Duration::from_secs(60) {
        if holds() {
            return true;
        }
        sleep(Duration::from_millis(20));
    }
    false
}
