use std::{
    env,
    fs::{self, File},
    io::{self, BufRead, BufReader, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener},
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread::sleep,
    time::{Duration, Instant},
};

use tempfile::TempDir;

const START_TIME: Duration = Duration::from_secs(60);
/// PostgreSQL will not run as root.
const NOBODY: u32 = 65_534;
/// Runs its arguments, and sends them the signal that it reads. Its input also closes when the
/// test dies, so no service outlives one.
const KEEPER: &str = r#""$@" >&2 & echo $!; read -r signal; kill -s "${signal:-$0}" $!; wait $!"#;

/// A loopback port that is free. It is below those that the system hands out, so that no outgoing
/// connection takes it while its service is stopped.
pub fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| fastrand::u16(10_000..32_000)).take(1_000);
    ports.find(|&port| TcpListener::bind((Ipv4Addr::LOCALHOST, port)).is_ok()).expect("a free port")
}

/// How to run one kind of service.
pub(crate) struct Recipe {
    pub stop_signal: &'static str,
    pub crash_signal: &'static str,
    pub is_ready: fn(&Service) -> bool,
}

/// A program that can be stopped, and resumed on the same port and data.
pub struct Service {
    recipe: Recipe,
    address: SocketAddr,
    line: Vec<String>,
    /// The keeper, and the program's own process id.
    running: Option<(Child, u32)>,
    folder: TempDir,
    user: Option<u32>,
}

impl Service {
    pub(crate) fn new(recipe: Recipe) -> io::Result<Self> {
        let folder = TempDir::with_prefix("crowncap-rig-")?;
        let user = (folder.path().metadata()?.uid() == 0).then_some(NOBODY);
        chown(folder.path(), user, user)?;
        let address = (Ipv4Addr::LOCALHOST, free_port()).into();
        Ok(Self { recipe, address, line: Vec::new(), running: None, folder, user })
    }

    pub(crate) fn run(mut self, program: &Path, arguments: &[&str]) -> io::Result<Self> {
        self.line.push(program.display().to_string());
        self.line.extend(arguments.iter().map(|&it| it.to_owned()));
        self.resume().map(|()| self)
    }

    /// A command that runs in the service's folder, as its user.
    pub(crate) fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.folder()).env_clear();
        if let Some(user) = self.user {
            command.uid(user).gid(user);
        }
        command
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The first process of the service, while it runs.
    pub fn pid(&self) -> Option<u32> {
        self.running.as_ref().map(|&(_, pid)| pid)
    }

    /// Starts the service if it is stopped, and waits until it answers.
    pub fn resume(&mut self) -> io::Result<()> {
        if self.running.is_none() {
            let log = File::options().create(true).append(true).open(self.folder().join("log"))?;
            let mut keeper = self.command(Path::new("/bin/sh"));
            keeper.args(["-c", KEEPER, self.recipe.crash_signal]).args(&self.line);
            // In a group of its own, so that Ctrl-C leaves the keeper to do its job.
            keeper.process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log);
            let (mut keeper, mut pid) = (keeper.spawn()?, String::new());
            BufReader::new(keeper.stdout.take().expect("it is piped")).read_line(&mut pid)?;
            self.running = Some((keeper, pid.trim().parse().map_err(io::Error::other)?));
        }
        let started = Instant::now();
        while !(self.recipe.is_ready)(self) {
            if started.elapsed() > START_TIME {
                let log = fs::read_to_string(self.folder().join("log"))?;
                return Err(io::Error::other(format!("{} did not start:\n{log}", self.line[0])));
            }
            sleep(Duration::from_millis(20));
        }
        Ok(())
    }

    /// Shuts the service down in good order.
    pub fn stop(&mut self) -> io::Result<()> {
        self.end(self.recipe.stop_signal)
    }

    /// Ends the service at once, with nothing saved.
    pub fn crash(&mut self) -> io::Result<()> {
        self.end(self.recipe.crash_signal)
    }

    fn end(&mut self, signal: &str) -> io::Result<()> {
        let Some((mut keeper, _)) = self.running.take() else { return Ok(()) };
        writeln!(keeper.stdin.take().expect("it is piped"), "{signal}")?;
        keeper.wait().map(drop)
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        self.crash().ok();
    }
}

/// Finds a program on the path, or where Debian puts servers.
pub(crate) fn find(program: &str, package: &str) -> io::Result<PathBuf> {
    let releases = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = releases.map(|release| release.path().join("bin"));
    let folders = folders.chain(env::split_paths(&path)).chain([PathBuf::from("/usr/sbin")]);
    let found = folders.map(|folder| folder.join(program)).find(|file| file.is_file());
    found.ok_or_else(|| io::Error::other(format!("{program} is missing: install {package}")))
}

/// Makes a wrapper usable as the [`Service`] inside it.
macro_rules! is_service {
    ($wrapper:ty) => {
        impl std::ops::Deref for $wrapper {
            type Target = Service;

            fn deref(&self) -> &Service {
                &self.0
            }
        }

        impl std::ops::DerefMut for $wrapper {
            fn deref_mut(&mut self) -> &mut Service {
                &mut self.0
            }
        }
    };
}
pub(crate) use is_service;
