//! Runs `crowncap engine` as a child process.

use std::{
    io::Write,
    process::{Child, Command, Stdio},
    thread,
};

/// `arguments` are a rule set, and then any flags.
pub fn start(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_crowncap"));
    command.args(["engine", "--rules"]).args(arguments.split(' '));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub struct Run {
    pub out: String,
    pub errors: String,
    pub succeeded: bool,
}

impl Run {
    pub fn of(arguments: &str, script: impl Into<Vec<u8>>) -> Self {
        let (mut child, script) = (start(arguments), script.into());
        let mut input = child.stdin.take().unwrap();
        let writer = thread::spawn(move || input.write_all(&script));
        let output = child.wait_with_output().unwrap();
        writer.join().unwrap().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            succeeded: output.status.success(),
            out: text(output.stdout),
            errors: text(output.stderr),
        }
    }
}
