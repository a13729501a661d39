//! Detecting that a SQLite database has been moved, deleted or replaced while it is open.
//!
//! On Unix the open descriptors keep working, so commits would succeed, be acknowledged, and be
//! absent after the next start. Windows does not allow an open database to be moved or deleted.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
};

use super::{Result, StoreError};

/// A file's device and inode numbers.
type FileId = (u64, u64);

/// The files that the store opened. The default value guards none, as PostgreSQL needs.
#[derive(Clone, Default)]
pub(super) struct FileGuard(Arc<[(PathBuf, FileId)]>);

impl FileGuard {
    /// A connection must stay open from now on, or SQLite would itself delete the WAL.
    pub(super) fn watch_database(path: &Path) -> io::Result<Self> {
        let paths = [path.to_owned(), append_suffix(&path.canonicalize()?, "-wal")];
        let files = paths.into_iter().map(|path| get_file_id(&path).map(|id| (path, id)));
        files.collect::<io::Result<_>>().map(Self)
    }

    /// Fails unless each path still names the file that was opened.
    pub(super) fn verify(&self) -> Result<()> {
        match self.0.iter().find(|(path, id)| get_file_id(path).ok() != Some(*id)) {
            Some((path, _)) => Err(StoreError::FileMoved(path.clone())),
            None => Ok(()),
        }
    }
}

/// Returns the path of one of SQLite's auxiliary files, such as `crowncap.db-wal`.
pub fn append_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// It must not open the file: closing any descriptor releases the process's POSIX locks on it.
fn get_file_id(path: &Path) -> io::Result<FileId> {
    let metadata = fs::metadata(path);
    cfg_select! {
        unix => {
            use std::os::unix::fs::MetadataExt;
            metadata.map(|it| (it.dev(), it.ino()))
        }
        _ => metadata.map(|_| (0, 0)),
    }
}
