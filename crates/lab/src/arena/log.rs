//! A match's games on disk, from which it can be carried on.

use std::{
    fs::File,
    io::{Write, read_to_string},
    path::Path,
};

use anyhow::{Context, Result, ensure};
use crowncap_rules::Game;

use super::{position_command, tally::Points};

pub struct Log(File);

impl Log {
    /// Also returns the results of the pairs that it holds, which must have been played on the same
    /// `terms`, given in one line, and from `openings`.
    pub fn open<'a>(
        path: &Path,
        terms: &str,
        openings: impl Iterator<Item = &'a Game>,
    ) -> Result<(Self, Vec<[Points; 2]>)> {
        let open = || {
            let mut file = File::options().read(true).append(true).create(true).open(path)?;
            let text = read_to_string(&file)?;
            match text.lines().next() {
                Some(first) => ensure!(first == terms, "it holds another match: {first}"),
                None => writeln!(file, "{terms}")?,
            }
            let lines: Vec<_> = text.lines().skip(1).collect();
            let (pairs, rest) = lines.as_chunks::<2>();
            ensure!(rest.is_empty(), "it does not hold whole pairs of games");
            let read = |line: &str, opening| {
                let written = |points: &Points| line.starts_with(&entry(opening, *points));
                let points = [Points::Loss, Points::Draw, Points::Win].into_iter().find(written);
                points.context("it holds a game from another opening than this match's")
            };
            let pairs = pairs.iter().zip(openings).map(|([first, second], opening)| {
                anyhow::Ok([read(first, opening)?, read(second, opening)?])
            });
            anyhow::Ok((Self(file), pairs.collect::<Result<_>>()?))
        };
        open().with_context(|| format!("opening {}", path.display()))
    }

    pub fn add(&mut self, pair: &[(Game, Points); 2]) -> Result<()> {
        let lines = pair.each_ref().map(|(game, points)| entry(game, *points) + "\n");
        Ok(self.0.write_all(lines.concat().as_bytes())?)
    }
}

fn entry(game: &Game, points: Points) -> String {
    format!("{points:?}\t{}", position_command(game))
}

#[cfg(test)]
mod tests {
    use crowncap_rules::RuleSet;

    use super::{super::openings, *};

    #[test]
    fn a_log_gives_back_its_results_but_only_to_the_same_match() {
        let folder = tempfile::tempdir().unwrap();
        let (path, openings) = (folder.path().join("log"), openings::random(RuleSet::NAIJA, 2, 1));
        let (mut log, earlier) = Log::open(&path, "a v b", openings.iter()).unwrap();
        assert!(earlier.is_empty());
        let results = [Points::Win, Points::Draw];
        log.add(&results.map(|points| (openings[0].clone(), points))).unwrap();

        assert_eq!(Log::open(&path, "a v b", openings.iter()).unwrap().1, [results]);
        let error = Log::open(&path, "a v b", openings.iter().rev()).err().unwrap();
        assert!(format!("{error:#}").contains("another opening"));
        let error = Log::open(&path, "b v a", openings.iter()).err().unwrap();
        assert!(format!("{error:#}").contains("another match: a v b"));
    }
}
