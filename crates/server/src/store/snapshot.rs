//! Writing a SQLite file so that it appears complete or not at all.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use sqlx::AnyConnection;
use tempfile::TempPath;

use super::{Result, StoreError, file_guard::append_suffix};

/// An empty temporary file that only its owner can read. Dropping it deletes the file.
pub struct PendingFile {
    temporary: TempPath,
    destination: PathBuf,
}

impl PendingFile {
    /// Fails if `destination` exists, or its directory does not.
    pub fn create(destination: &Path) -> Result<Self> {
        // SQLite would replay another database's leftover journal into the new file.
        let paths = ["", "-wal", "-journal"].map(|suffix| append_suffix(destination, suffix));
        if let Some(existing) = paths.into_iter().find(|path| fs::symlink_metadata(path).is_ok()) {
            return Err(StoreError::FileExists(existing));
        }
        let directory = destination.parent().unwrap_or(destination);
        if !directory.is_dir() {
            return Err(StoreError::NoDirectory(directory.to_owned()));
        }
        let file = tempfile::Builder::new().prefix("crowncap-partial-").tempfile_in(directory)?;
        Ok(Self { temporary: file.into_temp_path(), destination: destination.to_owned() })
    }

    pub fn get_path(&self) -> &Path {
        &self.temporary
    }

    /// Fills the file with a consistent snapshot of the SQLite database `source`.
    pub async fn copy_from(&self, source: &mut AnyConnection) -> Result<()> {
        let query =
            sqlx::query("VACUUM INTO $1").bind(self.temporary.to_string_lossy().into_owned());
        Ok(query.execute(source).await.map(drop)?)
    }

    /// Flushes the file and renames it to its destination.
    pub fn persist(self) -> io::Result<()> {
        fs::File::options().write(true).open(&self.temporary)?.sync_all()?;
        self.temporary.persist_noclobber(&self.destination).map_err(|failure| failure.error)?;
        #[cfg(unix)]
        self.destination
            .parent()
            .map(|directory| fs::File::open(directory)?.sync_all())
            .transpose()?;
        Ok(())
    }
}
