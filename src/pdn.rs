//! `crowncap pdn`.

use std::{
    collections::BTreeMap,
    fmt,
    fs::File,
    io::{self, BufWriter, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use clap::Args;
use crowncap_pdn::Reader;
use crowncap_rules::RuleSet;

#[derive(Args)]
pub struct Pdn {
    /// The rule set of games that have no GameType tag, such as english or street.crown-stops
    /// [default: the one they replay under].
    #[arg(long, value_name = "ID")]
    rules: Option<RuleSet>,
    /// PDN files, or - for standard input.
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Pdn {
    /// Writes every game that can be read, and fails afterwards if any could not.
    pub fn run(&self) -> Result<()> {
        let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let mut error_count = 0;
        for path in &self.files {
            error_count += match self.rewrite_file(path, &mut output) {
                Ok(count) => count,
                Err(error) if error.is::<OutputError>() => return Err(error),
                Err(error) => {
                    eprintln!("{}: {error:#}", path.display());
                    1
                }
            };
        }
        output.flush().context(OutputError)?;
        ensure!(error_count == 0, "not everything could be read");
        Ok(())
    }

    /// Returns how many of the file's games could not be read.
    fn rewrite_file(&self, path: &Path, output: &mut impl Write) -> Result<usize> {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let file_name = path.display();
        let (mut game_count, mut error_count) = (0, 0);
        let mut inferred_counts = BTreeMap::<_, usize>::new();
        for entry in Reader::new(source, self.rules)? {
            match entry? {
                Ok(entry) => {
                    writeln!(output, "{}", entry.game).context(OutputError)?;
                    game_count += 1;
                    for warning in entry.warnings {
                        // Formatted first, since standard error makes a system call for each part.
                        let line = format!("{file_name}: warning: {warning}");
                        eprintln!("{line}");
                    }
                    if let Some(others) = entry.also_fits {
                        *inferred_counts.entry((entry.game.rule_set, others)).or_default() += 1;
                    }
                }
                Err(error) => {
                    eprintln!("{file_name}: {error}");
                    error_count += 1;
                }
            }
        }
        ensure!(game_count + error_count > 0, "there is no game in it");
        eprintln!("{file_name}: {game_count} of {} games read", game_count + error_count);
        for ((rule_set, others), count) in inferred_counts {
            let alternatives = match others.iter().map(RuleSet::to_string).collect::<Vec<_>>() {
                ids if ids.is_empty() => String::new(),
                ids => format!(" (the same moves fit {}: --rules chooses)", ids.join(", ")),
            };
            eprintln!("  {count} with no GameType read as {rule_set}{alternatives}");
        }
        Ok(error_count)
    }
}

#[derive(Debug)]
struct OutputError;

impl fmt::Display for OutputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("cannot write the games")
    }
}
