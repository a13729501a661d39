//! One server process.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader},
    net::SocketAddr,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};
use tokio::{net::TcpStream, sync::oneshot, time::timeout};

use crate::client::exchange;

const START_TIME: Duration = Duration::from_secs(60);
const GREETING: &str = "Crowncap is at http://";

/// Dropping it is `kill -9`.
pub struct Node {
    process: Child,
    pub address: SocketAddr,
}

impl Node {
    /// Returns once the node has answered a request.
    pub async fn start(server: &Path, flags: &[String], log: &Log) -> Result<Self> {
        // The node dies with this process, however that ends. It ignores SIGXFSZ, so that a write
        // past its limit on file size fails as on a full disk, instead of killing it.
        let mut command = Command::new("setpriv");
        command.args(["--pdeathsig", "KILL", "sh", "-c", r#"trap '' XFSZ; exec "$@""#, "sh"]);
        command.arg(server).args(["serve", "--listen", "127.0.0.1:0"]).args(flags);
        // The shell's own settings may name a real site's Redis or ports.
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let process = command.spawn().context("cannot run setpriv, which is part of util-linux")?;
        let mut node = Self { process, address: ([0; 4], 0).into() };

        // Through a pipe, which the limit on file size does not touch.
        let (mut errors, mut file) = (node.process.stderr.take().unwrap(), log.file.try_clone()?);
        std::thread::spawn(move || io::copy(&mut errors, &mut file));
        let (output, (greet, greeting)) = (node.process.stdout.take().unwrap(), oneshot::channel());
        std::thread::spawn(move || {
            let mut lines = BufReader::new(output).lines().map_while(Result::ok);
            greet.send(lines.find_map(|line| line.strip_prefix(GREETING)?.parse().ok())).ok();
            lines.for_each(drop);
        });
        let answer = async {
            node.address = greeting.await?.context("the server stopped before it listened")?;
            let stream = TcpStream::connect(node.address).await?;
            anyhow::Ok(exchange(stream, "GET /api/ping HTTP/1.0\r\n\r\n").await?)
        };
        timeout(START_TIME, answer).await.context("the server did not start in a minute")??;
        Ok(node)
    }

    pub fn pid(&self) -> u32 {
        self.process.id()
    }

    pub fn check_alive(&mut self) -> Result<()> {
        match self.process.try_wait()? {
            Some(status) => bail!("a node stopped by itself, with {status}"),
            None => Ok(()),
        }
    }

    pub fn signal(&self, name: &str) -> Result<()> {
        let kill = format!("kill -s {name} {}", self.pid());
        ensure!(Command::new("sh").args(["-c", &kill]).status()?.success(), "{kill} failed");
        Ok(())
    }

    pub fn limit_files(&self, bytes: Option<u64>) -> Result<()> {
        let limit = bytes.map_or("unlimited".into(), |bytes| bytes.to_string());
        let flags = [format!("--pid={}", self.pid()), format!("--fsize={limit}:")];
        ensure!(Command::new("prlimit").args(flags).status()?.success(), "prlimit failed");
        Ok(())
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

/// What every node has written to standard error.
pub struct Log {
    path: PathBuf,
    file: File,
}

impl Log {
    pub fn create(path: &Path) -> io::Result<Self> {
        Ok(Self { path: path.into(), file: File::options().create(true).append(true).open(path)? })
    }

    fn lines(&self) -> Vec<String> {
        let bytes = fs::read(&self.path).unwrap_or_default();
        String::from_utf8_lossy(&bytes).lines().map(str::to_owned).collect()
    }

    pub fn last_words(&self) -> String {
        let lines = self.lines();
        format!("the servers' log ends:\n{}\n", lines[lines.len().saturating_sub(5)..].join("\n"))
    }

    pub fn panics(&self) -> Vec<String> {
        self.lines().into_iter().filter(|line| line.contains("panicked at")).collect()
    }
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// User and system time so far.
    pub cpu: Duration,
    pub resident_bytes: u64,
}

impl Usage {
    pub fn with_children(pid: u32) -> Self {
        let (mut system, names) = (
            System::new().expect("Linux is supported"),
            ProcessRefreshKind::nothing().without_tasks(),
        );
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, names);
        let children =
            system.processes().values().filter(|it| it.parent() == Some(Pid::from_u32(pid)));
        Self::of(&children.map(|child| child.pid().as_u32()).chain([pid]).collect::<Vec<_>>())
    }

    pub fn of(pids: &[u32]) -> Self {
        let pids: Vec<_> = pids.iter().copied().map(Pid::from_u32).collect();
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory();
        let mut system = System::new().expect("Linux is supported");
        system.refresh_processes_specifics(ProcessesToUpdate::Some(&pids), true, wanted);
        let processes = || pids.iter().filter_map(|&pid| system.process(pid));
        Self {
            cpu: Duration::from_millis(processes().map(|it| it.accumulated_cpu_time()).sum()),
            resident_bytes: processes().map(|it| it.memory()).sum(),
        }
    }
}
